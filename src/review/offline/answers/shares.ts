import { isSameCurrency } from '../../../quantities/compare';
import { showNumber, showQuantity } from '../../../quantities/display';
import type { Figure, Money } from '../../../quantities/quantity';
import { bareNumber } from './format';
import type { Inquiry } from './inquiry';
import { mentionsIn, tie, type Mention } from './labelled';
import { rateIn } from './request';
import type { Reading } from './statements';
import { isBoundAsked, MONEY_LINKS, QUALIFIED } from './sums';
import { termSet } from './topic';

export const OF_RENT = /^(?:['’]s?|s['’])? (?:of )?(?:the )?(?:(?:base|monthly) )*rent\b/i;
/** What a percentage is of, or is added to. It is a part of the value. */
const BASIS =
  /^ (?:above|over|below|plus|in excess of) [^,;(]*?\brate\b(?: of (?:the )?\p{Lu}\p{L}*(?: (?:of )?\p{Lu}\p{L}*)*)?|^ of (?:[^\s,;(]+ ){0,5}?(?:[Rr]ent|amounts?|[Pp]rice|[Ss]ales|payments?|sums?|balance|install?ments?|[Rr]evenues?)\b|^ (?:above|over|below|plus|in excess of|of)\b[^,;(]*?(?=[,;(]|\.?$)/u;
const MAY_HOLD_A_SHARE = /%|per ?cent|(?:week|month|year)s?['’]?s? (?:\w+ ){0,3}rent/i;
const MAX_BASIS_CHARACTERS = 80;
const RATE_LINKS = new Set([...MONEY_LINKS, ...termSet('bear accrue carry simple')]);

/** An amount that the document gives as a share of another: "two months' rent". */
export function readShares(inquiry: Inquiry): Reading[] {
  const { per, subject, format } = inquiry.request;
  if (per) return [];
  return mentionsOfShares(inquiry).flatMap((mention) => {
    const { figure, bound, after } = mention;
    const isOfSomething = figure.kind === 'percentage' && after.startsWith(' of ');
    const basis =
      figure.kind === 'period' ? OF_RENT.exec(after) : isOfSomething && BASIS.exec(after);
    if (!basis || (bound && !isBoundAsked(subject, bound))) return [];
    const share = inOwnWords(inquiry, mention, basis[0], false);
    const wantsMoney = format.currency !== undefined || format.numberOnly;
    return share && wantsMoney ? workedOut(inquiry, share, figure, basis[0]) : (share ?? []);
  });
}

export function readPercentages(inquiry: Inquiry): Reading[] {
  return mentionsOfShares(inquiry).flatMap((mention) => {
    const { figure, after } = mention;
    if (figure.kind !== 'percentage') return [];
    const basis = BASIS.exec(after)?.[0] ?? '';
    const reading = inOwnWords(inquiry, mention, basis, true);
    const isBare = inquiry.request.format.numberOnly && (!basis || basis.startsWith(' of '));
    return reading && isBare ? { ...reading, answer: bareNumber(figure) } : (reading ?? []);
  });
}

function mentionsOfShares({ document, statements }: Inquiry): Mention[] {
  return statements
    .filter(({ text }) => MAY_HOLD_A_SHARE.test(text))
    .flatMap((statement) => mentionsIn(document, statement));
}

function inOwnWords(
  inquiry: Inquiry,
  mention: Mention,
  basis: string,
  wholeSentence: boolean,
): Reading | undefined {
  const { figure, bound, after } = mention;
  const options = { links: RATE_LINKS, wholeSentence, endsAtArticle: true };
  const tied = tie(
    inquiry,
    { ...mention, after: after.slice(basis.length) },
    inquiry.topic,
    options,
  );
  return (
    tied && {
      answer: `${bound}${figure.text}${basis}`,
      key: showQuantity(figure),
      quotes: tied.quotes,
      doubtful: tied.doubtful || basis.length > MAX_BASIS_CHARACTERS || QUALIFIED.test(after),
    }
  );
}

/** "Two months' rent" or "5% of the monthly rent" as money, where the lease has one rent. */
function workedOut(
  { request, ask }: Inquiry,
  share: Reading,
  figure: Figure,
  basis: string,
): Reading {
  const per = figure.kind === 'period' ? figure.unit : /\brent$/i.test(basis) && rateIn(basis);
  const rent = per ? ask(`How much is the rent per ${per}?`) : undefined;
  const { currency = '', numberOnly } = request.format;
  const isCurrencyAsked = !currency || isSameCurrency(currency, rent?.money?.currency ?? '');
  if (!rent?.money || !isCurrencyAsked || figure.kind === 'date')
    return { ...share, doubtful: true };
  const times = figure.kind === 'percentage' ? figure.amount.div(100) : figure.amount;
  const money: Money = {
    kind: 'money',
    currency: rent.money.currency,
    amount: rent.money.amount.mul(times),
  };
  const factor = figure.kind === 'percentage' ? showQuantity(figure) : showNumber(times);
  return {
    ...share,
    answer: numberOnly ? bareNumber(money) : showQuantity(money),
    quotes: [...share.quotes, ...rent.quotes],
    calculations: [
      ...(rent.calculations ?? []),
      `${factor} × ${showQuantity(rent.money)} = ${showQuantity(money)}`,
    ],
  };
}
