import { isSameCurrency } from '../../../quantities/compare';
import { convertRate, TIMES_A_YEAR } from '../../../quantities/convert';
import { showQuantity } from '../../../quantities/display';
import type { Money } from '../../../quantities/quantity';
import { bareNumber } from './format';
import type { Inquiry } from './inquiry';
import { mentionsIn, tie, type Mention } from './labelled';
import type { Request } from './request';
import { sumsFor, totalOf } from './schedule';
import type { Reading } from './statements';
import { LIMIT_ASKED, MONEY_LINKS, sumsIn, type Sum } from './sums';
import { termSet } from './topic';

const TOTAL = /\b(?:total|altogether|in all)\b/i;
const WHOLE_TERM =
  /\b(?:over|for|during|across) the (?:(?:entire|whole|full|fixed|initial|lease) )*(?:term|tenancy|lease)\b/i;

/** A sum of money, or what stands for one: "two months' rent", "5% of the rent". */
export function readAmounts(inquiry: Inquiry): Reading[] {
  const { request, topic, isFocused } = inquiry;
  // A contract has many fees, and "the fee" may be any of them.
  if (topic.needs.length === 1 && topic.head.includes('fee') && !isFocused) return [];
  const sums = sumsIn(inquiry);
  const stated = sumsFor(inquiry, sums);
  // Where the lease gives the rate that was asked for, it needs no converting from another.
  const direct = stated.filter(({ money }) => money.per === request.per);
  const isOneSum = new Set(stated.map(({ row }) => row)).size === 1 && direct.length > 0;
  const readings = (isOneSum ? direct : stated).flatMap((sum) => show(request, sum));
  return readings.length > 0 || request.stretch ? readings : readShares(inquiry);
}

/** The question without its wish for a total over the term, where it has one. */
export function partOfTotal(subject: string): string | undefined {
  const isTotal = TOTAL.test(subject) && WHOLE_TERM.test(subject);
  return isTotal ? subject.replace(TOTAL, '').replace(WHOLE_TERM, '') : undefined;
}

export function readTotal(inquiry: Inquiry): Reading[] {
  const total = totalOf(inquiry, sumsIn(inquiry));
  return total ? show(inquiry.request, total) : [];
}

function show({ per, format }: Request, sum: Sum): Reading[] {
  const { money, quotes, doubtful, written, tax, calculations = [] } = sum;
  if (format.currency && !isSameCurrency(format.currency, money.currency)) return [];
  if (per && !money.per) return [];
  const asked: Money =
    per && money.per ? { ...money, per, amount: convertRate(money.amount, money.per, per) } : money;
  const conversion =
    per && money.per && per !== money.per
      ? [
          `${showQuantity(money)} × ${TIMES_A_YEAR[money.per]} ÷ ${TIMES_A_YEAR[per]} = ${showQuantity(asked)}`.replace(
            / [×÷] 1(?= )/,
            '',
          ),
        ]
      : [];
  const words = format.asWritten && conversion.length === 0 ? written : showQuantity(asked);
  const answer = format.numberOnly ? bareNumber(asked) : words + tax;
  return [
    { answer, key: sum.key, quotes, doubtful, calculations: [...calculations, ...conversion] },
  ];
}

export const OF_RENT = /^(?:['’]s?|s['’])? (?:of )?(?:the )?(?:(?:base|monthly) )*rent\b/i;
/** What a percentage is of, or is added to. It is a part of the value. */
const BASIS =
  /^ (?:above|over|below|plus|in excess of) [^,;(]*?\brate\b(?: of (?:the )?\p{Lu}\p{L}*(?: (?:of )?\p{Lu}\p{L}*)*)?|^ of (?:[^\s,;(]+ ){0,5}?(?:[Rr]ent|amounts?|[Pp]rice|[Ss]ales|payments?|sums?|balance|install?ments?|[Rr]evenues?)\b|^ (?:above|over|below|plus|in excess of|of)\b[^,;(]*?(?=[,;(]|\.?$)/u;
const MAY_HOLD_A_SHARE = /%|per ?cent|(?:week|month|year)s?['’]?s? (?:\w+ ){0,3}rent/i;
const MAX_BASIS_CHARACTERS = 80;
const RATE_LINKS = new Set([...MONEY_LINKS, ...termSet('bear accrue carry simple')]);

function readShares(inquiry: Inquiry): Reading[] {
  if (inquiry.request.per) return [];
  return readWorded(inquiry, false, ({ figure, bound, after }) => {
    if (bound && !LIMIT_ASKED.test(inquiry.request.subject)) return undefined;
    if (figure.kind === 'period') return OF_RENT.exec(after)?.[0];
    return figure.kind === 'percentage' && after.startsWith(' of ')
      ? BASIS.exec(after)?.[0]
      : undefined;
  });
}

export function readPercentages(inquiry: Inquiry): Reading[] {
  if (inquiry.request.stretch) return [];
  return readWorded(inquiry, true, ({ figure, after }) =>
    figure.kind === 'percentage' ? (BASIS.exec(after)?.[0] ?? '') : undefined,
  );
}

/** Values that are given in the document's own words: a figure, and the `tailOf` it. */
function readWorded(
  { document, request, topic, statements }: Inquiry,
  wholeSentence: boolean,
  tailOf: (mention: Mention) => string | undefined,
): Reading[] {
  return statements
    .filter(({ text }) => MAY_HOLD_A_SHARE.test(text))
    .flatMap((statement) => mentionsIn(document, statement))
    .flatMap((mention) => {
      const { figure, bound, after } = mention;
      const tail = tailOf(mention);
      if (tail === undefined) return [];
      const tied = tie(document, { ...mention, after: after.slice(tail.length) }, topic, {
        links: RATE_LINKS,
        wholeSentence,
        endsAtArticle: true,
      });
      if (!tied) return [];
      const isBare = request.format.numberOnly && figure.kind === 'percentage' && !tail;
      const answer = isBare ? bareNumber(figure) : `${bound}${figure.text}${tail}`;
      const doubtful = tied.doubtful || tail.length > MAX_BASIS_CHARACTERS;
      return [{ answer, key: showQuantity(figure), quotes: tied.quotes, doubtful }];
    });
}
