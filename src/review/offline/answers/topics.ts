import type { Document } from '../../../document/document';
import { uncertain, type Fact } from '../../../facts/fact';
import { dateOfInstrument } from '../../../facts/instruments/dates';
import { isOriginal } from '../../../facts/instruments/instrument';
import { inOrderOfEffect } from '../../../facts/instruments/order';
import type { PartyRole } from '../../../facts/parties/named-parties';
import { partyOf } from '../../../facts/parties/party';
import { steadyRiseOf } from '../../../facts/rent/escalation';
import { reliefsOf } from '../../../facts/rent/relief';
import { addressOf } from '../../../facts/terms/address';
import { areaOf } from '../../../facts/terms/area';
import {
  allowanceOf,
  escalationOf,
  expenseCapOf,
  lateFeeFormulaOf,
  lateFeeOf,
  lateInterestOf,
  returnedPaymentFeeOf,
  tenantsShareOf,
} from '../../../facts/terms/charges';
import { covenantOf, type Covenant } from '../../../facts/terms/covenants';
import { endOf } from '../../../facts/terms/end';
import { holdoverOf } from '../../../facts/terms/holdover';
import { governingLawOf } from '../../../facts/terms/law';
import {
  breakDateOf,
  breakNoticeOf,
  lastDayForNotice,
  renewalLengthOf,
  renewalNoticeOf,
} from '../../../facts/terms/options';
import { letterOfCreditOf } from '../../../facts/terms/security';
import { startOf } from '../../../facts/terms/start';
import {
  depositReturnOf,
  entryNoticeOf,
  rentDayOf,
  terminationNoticeOf,
} from '../../../facts/terms/time-limits';
import { permittedUseOf } from '../../../facts/terms/use';
import { termsOf } from '../../../search/words';
import type { Question, AnswerShape } from './question';
import { lengthOfTerm, orElse, security } from './readings';
import { rentAnswer } from './rent';

/** A fact, and the questions that ask for it. */
export interface FactTopic {
  /** What the question must say. */
  asks: RegExp;
  /** Every word that it may have, beyond those that frame any question. */
  words: string;
  shapes: AnswerShape[];
  /** A contract with no such words is silent on it. */
  raisedBy?: RegExp;
  read: (document: Document, question: Question) => Fact<unknown>;
}

const TENANT = 'tenant lessee subtenant i we my me us you';
const PREMISES =
  'premises property leased demised subleased rented space unit flat apartment home house dwelling';
const TERM = 'term sublease fixed initial original primary occupancy';
const NOTICE =
  'notice give given serve written required need needed period advance prior before ahead far early minimum';
const DEADLINE = 'last latest day date deadline can';
const RENEW =
  'renew renewal renewing extend extension option right exercise exercised term expiry expiration window';
const BREAK =
  'break terminate termination cancel cancellation early option right clause exercise exercised end window';
const RENT = `rent rental base basic minimum fixed monthly annual yearly weekly month year annum week each every calendar`;
const REPAIR = 'repair maintain maintenance obligations responsible';
const ANY_CONTRACT = /\b(?:term|tenancy|lease|agreement|commenc)/i;
const RENEWAL = /\b(?:renew|extend|extension|option term)/;
const EARLY_END =
  /\bbreak\b(?! the)|\bearly\b.*\b(?:terminat|cancel)|\b(?:terminat|cancel|end).*\bearly\b|\b(?:termination|cancellation) (?:option|right)/;
const LAST_DAY = /\b(?:last|latest) (?:day|date)|\bby (?:when|what date)|\bdeadline/;

const all = (...patterns: RegExp[]): RegExp =>
  new RegExp(`^${patterns.map(({ source }) => `(?=.*(?:${source}))`).join('')}`);

/** In a sublease, the landlord and the tenant of the question are the parties to it. */
function party(role: PartyRole, asks: RegExp, words: string, inSublease?: PartyRole): FactTopic {
  const read = (document: Document): Fact<string> => {
    const isSublease = inOrderOfEffect(document).find(isOriginal)?.kind !== 'lease';
    const inner = inSublease && isSublease ? partyOf(document, inSublease) : undefined;
    return inner?.quotes.length
      ? { ...inner, words: `${inner.words} (${inSublease ?? ''})` }
      : partyOf(document, role);
  };
  return {
    asks,
    words: `${words} company entity party legal original sublease`,
    shapes: ['name'],
    read,
  };
}

function clause(covenant: Covenant, asks: RegExp, words: string): FactTopic {
  const read = (document: Document): Fact<unknown> => uncertain(covenantOf(document, covenant));
  return { asks, words: `${words} ${PREMISES} may can`, shapes: [], read };
}

/** The first that takes every word of the question answers it. */
const TOPICS: FactTopic[] = [
  clause(
    'changeOfControl',
    /\bchange (?:of|in) control/,
    `${TENANT} change control assignment treated`,
  ),
  clause(
    'assignment',
    /\b(?:assign|sublet)/,
    `${TENANT} assign assignment sublet subletting sublease or`,
  ),
  clause('tenantsRepairs', all(/\btenant/, /repair|maint/), `${TENANT} ${REPAIR}`),
  clause('landlordsRepairs', all(/\blandlord/, /repair|maint/), `landlord ${REPAIR}`),
  party(
    'head landlord',
    /\b(?:head|prime|master|superior) ?(?:landlord|lessor)/,
    'head prime master superior landlord lessor',
  ),
  party('sublandlord', /\bsub-?(?:landlord|lessor)/, 'sublandlord sublessor sub landlord lessor'),
  party('subtenant', /\bsub-?(?:tenant|lessee)/, 'subtenant sublessee sub tenant lessee'),
  party(
    'landlord',
    /\b(?:landlord|lessor|owner|who owns)/,
    `${PREMISES} landlord lessor owner owns my`,
    'sublandlord',
  ),
  party(
    'tenant',
    /\b(?:tenant|lessee|renter|resident)/,
    'tenant lessee renter resident',
    'subtenant',
  ),
  {
    ...party(
      'guarantor',
      /\b(?:guarant|surety)/,
      'guarantor guarantees guaranteed guaranty surety',
    ),
    raisedBy:
      /\bguarant(?:or|y|ie|ee[sd]? (?:by|of|the|this|agreement))|\bsuret|\bco-?sign|\bindemnifier/i,
  },
  {
    asks: /\b(?:address|where|located|location)\b|\b(?:premises|property)\b/,
    words: `${PREMISES} address street located location situated commonly known`,
    shapes: ['place'],
    read: addressOf,
  },
  {
    asks: /\b(?:area|square f|sq|rsf|size|how (?:big|large))/,
    words: `${PREMISES} ${TENANT} area rentable floor square feet foot footage sq ft rsf size big large total contain cover occupy comprise original`,
    shapes: ['sum'],
    raisedBy: /square (?:f|met)|\bsq\b|\br?sf\b|\bacres?\b|\b(?:rentable|floor) area/i,
    read: areaOf,
  },
  {
    asks: all(RENEWAL, LAST_DAY),
    words: `${TENANT} ${NOTICE} ${RENEW} ${DEADLINE}`,
    shapes: ['time'],
    read: (document, { format }) =>
      orElse(
        lastDayForNotice(renewalNoticeOf(document), endOf(document)),
        !format.date && renewalNoticeOf(document),
      ),
  },
  {
    asks: all(EARLY_END, LAST_DAY),
    words: `${TENANT} ${NOTICE} ${BREAK} ${DEADLINE}`,
    shapes: ['time'],
    read: (document, { format }) =>
      orElse(
        lastDayForNotice(breakNoticeOf(document), breakDateOf(document)),
        !format.date && breakNoticeOf(document),
      ),
  },
  {
    asks: all(RENEWAL, /notice|exercis|window/),
    words: `${TENANT} ${NOTICE} ${RENEW} latest can stop prevent`,
    shapes: ['period', 'time'],
    read: renewalNoticeOf,
  },
  {
    asks: all(EARLY_END, /notice|exercis|window/),
    words: `${TENANT} ${NOTICE} ${BREAK}`,
    shapes: ['period', 'time'],
    read: breakNoticeOf,
  },
  {
    asks: /\brenew|\bextension (?:option|right)|\b(?:option|right)s? to extend|\boption (?:term|period)|\bcan .* extend/,
    words: `${TENANT} ${RENEW} each length period duration can years months`,
    shapes: ['period'],
    raisedBy: /renew|\bexten(?:d|sion)/i,
    read: renewalLengthOf,
  },
  { asks: EARLY_END, words: `${TENANT} ${BREAK} date can`, shapes: ['time'], read: breakDateOf },
  {
    asks: /\b(?:start|begin|commence)/,
    words: `${TERM} start begin commence commencement date day`,
    shapes: ['time'],
    raisedBy: ANY_CONTRACT,
    read: startOf,
  },
  {
    asks: /\b(?:end|expir|last day|run until|until when|termination date)/,
    words: `${TERM} end expire expiry expiration last day date run until termination scheduled due`,
    shapes: ['time'],
    read: endOf,
  },
  {
    asks: /\b(?:how long|how many (?:months|years)|length|duration)|\bterm(?: of the \w+)?\??$/,
    words: `${TERM} length duration last run months years`,
    shapes: ['period'],
    read: lengthOfTerm,
  },
  {
    asks: /\b(?:date|dated|made|signed|entered)\b/,
    words:
      'date dated made signed entered into executed original sublease amendment first second third fourth fifth sixth seventh eighth ninth tenth',
    shapes: ['time'],
    raisedBy: ANY_CONTRACT,
    read: (document, { subject }) => dateOfInstrument(document, subject),
  },
  {
    asks: /\bhold(?:ing|s)?[ -]?over/,
    words: `${TENANT} holdover hold holding over rent rate premium percentage pay payable charge during if`,
    shapes: ['sum'],
    raisedBy:
      /hold(?:s|ing)?[ -]?over|overhold|sufferance|mesne|month[ -]to[ -]month|periodic|\b(?:remain|stay|continue|retain)\w* (?:\w+ ){0,2}(?:possession|occup|in the|on\b)|fails? to (?:surrender|vacate)/i,
    read: holdoverOf,
  },
  {
    asks: all(/\brent\b/, /\bdue\b|\b(?:when|day)\b/),
    words: `${TENANT} ${RENT} due date day pay payable paid`,
    shapes: ['time'],
    read: (document, { shape, subject }) =>
      shape === 'time' || subject.includes('date') ? rentDayOf(document) : uncertain([]),
  },
  {
    asks: /\b(?:escalat|increase|go up|rise)/,
    words: `${RENT} ${TERM} escalation escalator escalate increase go up rise rate percentage percent during`,
    shapes: ['sum'],
    read: (document) => orElse(escalationOf(document), steadyRiseOf(document)),
  },
  {
    asks: /\b(?:abate|free)/,
    words: `${TENANT} ${RENT} abatement abated free period get receive any`,
    shapes: [],
    read: (document) => uncertain(reliefsOf(document).map(({ provision }) => provision)),
  },
  {
    asks: /\brent(?:al)?\b/,
    words: `${TENANT} ${RENT} ${PREMISES} ${TERM} pay payable paid owe due reserved schedule starting total over whole entire during square foot rentable rate extension extended effect`,
    shapes: ['sum'],
    read: rentAnswer,
  },
  {
    asks: all(/\bdeposit/, /return|refund|repa|back/),
    words: `${TENANT} landlord security deposit return refund repay repaid get back within days after soon quickly deadline time ends move out`,
    shapes: ['period', 'time'],
    read: depositReturnOf,
  },
  {
    asks: /\bletter of credit/,
    words: `${TENANT} letter credit security required provide`,
    shapes: ['sum'],
    read: letterOfCreditOf,
  },
  {
    asks: /\b(?:(?<!holding )deposit|security|bond)\b/,
    words: `${TENANT} landlord security deposit bond total hold holding held pay paid payable required original initial`,
    shapes: ['sum'],
    raisedBy:
      /\bdeposits?\b(?! (?:in|into|with) (?:the |a |an )?(?:united|u\.s|mail|post|national|reputable|overnight))|\bas security\b|letter of credit|\b(?:rental|security) bond/i,
    read: security,
  },
  {
    asks: all(/\binterest/, /late|overdue|arrears|default|unpaid/),
    words: 'interest rate late overdue arrears default unpaid rent payment charged payable',
    shapes: ['sum'],
    read: lateInterestOf,
  },
  {
    asks: /\blate\b/,
    words: `${TENANT} late fee charge charged penalty rent payment pay paying percentage percent monthly base`,
    shapes: ['sum'],
    read: (document) =>
      (lateFeeFormulaOf(document).quotes.length > 0 ? lateFeeFormulaOf : lateFeeOf)(document),
  },
  {
    asks: /\b(?:bounce|returned|dishono|nsf)/,
    words: 'bounced returned dishonored dishonoured nsf check cheque payment fee charge charged',
    shapes: ['sum'],
    read: returnedPaymentFeeOf,
  },
  {
    asks: /\bshare\b/,
    words: `${TENANT} share pro rata prorata proportionate percentage operating expenses costs building`,
    shapes: ['sum'],
    read: tenantsShareOf,
  },
  {
    asks: all(/\bcap\b/, /expense|cam\b|cost|service/),
    words: 'cap controllable operating expenses costs cam charges service increases annual',
    shapes: ['sum'],
    raisedBy: /operating|service charge|\bCAM\b|common area|\bexpenses\b|outgoings/i,
    read: expenseCapOf,
  },
  {
    asks: /\ballowance/,
    words: `${TENANT} landlord allowance improvement ti total fit out construction`,
    shapes: ['sum'],
    raisedBy: /allowance|contribut|reimburs|inducement/i,
    read: allowanceOf,
  },
  {
    asks: /\buse[ds]?\b/,
    words: `${TENANT} ${PREMISES} use used permitted allowed authorized purpose can may`,
    shapes: [],
    read: permittedUseOf,
  },
  {
    asks: /\blaws?\b/,
    words: 'law governing governs governed state whose jurisdiction sublease',
    shapes: [],
    read: governingLawOf,
  },
  {
    asks: /\b(?:enter|entry|access)/,
    words: `${NOTICE} ${PREMISES} landlord lessor owner enter entering entry access warning hours days may can`,
    shapes: ['period'],
    read: entryNoticeOf,
  },
  {
    asks: all(/\b(?:landlord|lessor|owner)/, /notice/, /terminat|\bend\b/),
    words: `${NOTICE} landlord lessor owner terminate end days without cause`,
    shapes: ['period'],
    read: (document) => terminationNoticeOf(document, 'landlord'),
  },
  {
    asks: all(/\b(?:tenant|lessee|renter|i)\b/, /notice/, /terminat|\bend\b|move out|leave|vacate/),
    words: `${NOTICE} ${TENANT} renter terminate end move out leave vacate days`,
    shapes: ['period'],
    read: (document) => terminationNoticeOf(document, 'tenant'),
  },
];

const termsOfTopic = new Map(TOPICS.map((topic) => [topic, new Set(termsOf(topic.words))]));

/** The topic that accounts for every word of a question. */
export function topicOf({ subject, terms, shape, stretch }: Question): FactTopic | undefined {
  return TOPICS.find(
    (topic) =>
      topic.asks.test(subject) &&
      terms.every((term) => termsOfTopic.get(topic)?.has(term)) &&
      (shape === 'any' || shape === 'judgement' || topic.shapes.includes(shape)) &&
      (!stretch || topic.read === rentAnswer),
  );
}
