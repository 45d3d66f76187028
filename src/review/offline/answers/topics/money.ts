import type { Document } from '../../../../document/document';
import { uncertain, type Fact } from '../../../../facts/fact';
import { steadyRiseOf } from '../../../../facts/rent/escalation';
import { rentFreeTimeOf } from '../../../../facts/rent/relief';
import {
  allowanceOf,
  escalationOf,
  expenseCapOf,
  lateFeeOf,
  lateInterestOf,
  returnedPaymentFeeOf,
  tenantsShareOf,
} from '../../../../facts/terms/charges';
import { holdoverOf } from '../../../../facts/terms/holdover';
import { depositOf, letterOfCreditOf } from '../../../../facts/terms/security';
import { depositReturnOf, rentDayOf } from '../../../../facts/terms/time-limits';
import type { Question } from '../question';
import { rentAnswer } from '../rent';
import { all, orElse, TENANT, TERM, type FactTopic } from './topic';

const PAYS = `${TENANT} pay payable paid owe due charge charged`;
const RENT =
  'rent rental base basic minimum fixed monthly annual annually yearly weekly month year annum week each every calendar';

export const MONEY_TOPICS: FactTopic[] = [
  {
    asks: /\bholdover/,
    words: `${PAYS} ${RENT} holdover rate premium percentage percent multiple multiplier penalty during if happens it`,
    shapes: ['sum'],
    raisedBy:
      /hold(?:s|ing)?[ -]?over|overhold|sufferance|mesne|month[ -]to[ -]month|periodic|\b(?:remain|stay|continue|retain)\w* (?:\w+ ){0,2}(?:possession|occup|in the|on\b)|(?:fails? to|not) (?:surrender|vacate|leave|move out)/i,
    read: holdoverOf,
    clause: { under: /hold(?:ing)?[ -]?over|overhold/i, says: /\b(?:rent|rental|month)\b/i },
  },
  {
    asks: all(/\brent\b/, /^(?:by )?when\b|\b(?:what|which) day\b|\bdate\b/),
    words: `${PAYS} ${RENT} date day`,
    shapes: ['time'],
    read: rentDayOf,
  },
  {
    asks: /\b(?:escalat|increase(?!d (?:\w+ )?rent)|go up|rise)/,
    words: `${RENT} ${TERM} escalation escalator escalate increase go up rise rate percentage percent during`,
    shapes: ['sum'],
    read: (document) => orElse(escalationOf(document), steadyRiseOf(document)),
  },
  {
    asks: /\b(?:abate|free)/,
    words: `${TENANT} ${RENT} abatement abated free period get receive any initial`,
    shapes: ['sum', 'period', 'time'],
    read: (document, { shape }) => {
      const time = rentFreeTimeOf(document);
      return shape === 'sum' ? uncertain(time.quotes) : time;
    },
  },
  {
    asks: /\brent(?:al)?\b/,
    words: `${PAYS} ${RENT} premises ${TERM} reserved schedule installment payment starting total over whole entire during square foot rentable rate extension extended effect`,
    shapes: ['sum'],
    isTimed: true,
    isAmendable: true,
    read: rentAnswer,
    clause: {
      under: /^(?:(?:base|basic|minimum|fixed|annual|monthly|payment of|the) )*rent(?:al)?$/i,
      says: /[$£€]|\b(?:pay|rent (?:amount )?is)\b/i,
    },
  },
  {
    asks: all(/\bdeposit/, /return|refund|repa|back/),
    words: `${TENANT} landlord security deposit return refund repay repaid get back within days after once soon quickly deadline time term ends move out leaves vacates`,
    shapes: ['period', 'time'],
    read: depositReturnOf,
    clause: { under: /deposit|security/i, says: /\b(?:return|refund|repa[iy]|remit)/i },
  },
  {
    asks: /\bletter of credit/,
    words: `${TENANT} letter credit security post deliver face value initial`,
    shapes: ['sum'],
    read: letterOfCreditOf,
  },
  {
    asks: /\b(?:(?<!holding )deposit|security|bond)\b/,
    words: `${PAYS} landlord security deposit bond cash total size large big hold holding held put down up post give original initial`,
    shapes: ['sum'],
    raisedBy:
      /\bdeposits?\b(?! (?:in|into|with) (?:the |a |an )?(?:united|u\.s|mail|post|national|reputable|overnight))|\bas security\b|letter of credit|\b(?:rental|security) bond/i,
    isAmendable: true,
    read: security,
    clause: { under: /^(?:(?:security|tenancy|the) ?)?(?:deposit)?$/i, says: /\bdeposit/i },
  },
  {
    asks: all(/\binterest/, /late|overdue|arrears|default|unpaid|past due/),
    words: `${PAYS} interest rate late overdue arrears default unpaid past rent payment sums accrues bear`,
    shapes: ['sum'],
    read: lateInterestOf,
  },
  {
    asks: all(/\b(?:late|overdue)\b/, /fee|charge|penalty|\bpay/),
    words: `${PAYS} late overdue fee penalty rent payment percentage percent monthly base extra if`,
    shapes: ['sum'],
    raisedBy:
      /\b(?:late|overdue|delinquen\w+|past due|arrears|when due|behind|penalty|interest (?:on|at)|not (?:been )?(?:paid|received)|paid after)\b/i,
    read: lateFeeOf,
    clause: { says: /\blate (?:payment )?(?:charge|fee)\b.*\d|\d.*\blate (?:charge|fee)/i },
  },
  {
    asks: /\b(?:bounce|returned|dishono|nsf)/,
    words: `${PAYS} bounced returned dishonored nsf check cheque payment fee`,
    shapes: ['sum'],
    read: returnedPaymentFeeOf,
  },
  {
    asks: /\bshare\b/,
    words: `${TENANT} share pro rata prorata proportionate percentage operating expenses costs building pay`,
    shapes: ['sum'],
    raisedBy: /\bshare\b|pro[ -]?rata|proportion|percentage/i,
    isAmendable: true,
    read: tenantsShareOf,
  },
  {
    asks: all(/\bcap\b/, /expense|cam\b|cost|service/),
    words:
      'cap controllable operating expenses costs cam common area maintenance charges service increases annual',
    shapes: ['sum'],
    raisedBy: /operating|service charge|\bCAM\b|common area|\bexpenses\b|outgoings/i,
    read: expenseCapOf,
  },
  {
    asks: /\ballowance/,
    words: `${TENANT} landlord allowance improvement ti total fit out construction give get receive`,
    shapes: ['sum'],
    raisedBy: /allowance|contribut|reimburs|inducement/i,
    read: allowanceOf,
  },
];

/** A letter of credit often stands in the place of a deposit. */
function security(document: Document, { subject }: Question): Fact<unknown> {
  const [deposit, credit] = [depositOf(document), letterOfCreditOf(document)];
  if (/\blandlord (?:pay|paid|owe|give|put|post)/.test(subject)) return uncertain([]);
  if (subject.includes('cash')) return deposit;
  if (deposit.words.startsWith('None') && credit.quotes.length > 0) {
    const words = `${deposit.words}, but a letter of credit for ${credit.words}`;
    const quotes = [...deposit.quotes, ...credit.quotes];
    return credit.value ? { ...deposit, value: words, words, quotes } : uncertain(quotes);
  }
  return deposit.quotes.length > 0
    ? deposit
    : { ...credit, words: `a letter of credit for ${credit.words}` };
}
