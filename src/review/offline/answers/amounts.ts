import { isSameCurrency } from '../../../quantities/compare';
import { convertRate, TIMES_A_YEAR } from '../../../quantities/convert';
import { showQuantity } from '../../../quantities/display';
import type { Money } from '../../../quantities/quantity';
import { bareNumber } from './format';
import type { Inquiry } from './inquiry';

import type { Request } from './request';
import { sumsFor, totalOf } from './schedule';
import type { Reading } from './statements';
import { readShares } from './shares';
import { sumsIn, type Sum } from './sums';

const TOTAL = /\b(?:total|altogether|in all)\b/i;
const WHOLE_TERM =
  /\b(?:over|for|during|across) the (?:(?:entire|whole|full|fixed|initial|lease) )*(?:term|tenancy|lease)\b/i;

/** A sum of money, or what stands for one: "two months' rent", "5% of the rent". */
export function readAmounts(inquiry: Inquiry): Reading[] {
  const { request, topic, isFocused } = inquiry;
  // A contract has many fees, and "the fee" may be any of them.
  if (topic.needs.length === 1 && topic.head.includes('fee') && !isFocused) return [];
  const sums = sumsIn(inquiry);
  const stated = withoutEchoes(sumsFor(inquiry, sums));
  // Where the lease gives the rate that was asked for, it needs no converting from another.
  const direct = stated.filter(({ money }) => money.per === request.per);
  const isOneSum = new Set(stated.map(({ row }) => row)).size === 1 && direct.length > 0;
  const readings = (isOneSum ? direct : stated).flatMap((sum) => show(request, sum));
  return readings.length > 0 || request.stretch ? readings : readShares(inquiry);
}

/** "$900" beside "$900 a month" says the same less fully, and is no rival. */
function withoutEchoes(sums: Sum[]): Sum[] {
  const isEcho = ({ money, doubtful }: Sum): boolean =>
    !money.per &&
    !doubtful &&
    sums.some(
      ({ money: other }) =>
        other.per && other.currency === money.currency && other.amount.equals(money.amount),
    );
  return sums.filter((sum) => !isEcho(sum));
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
    {
      answer,
      money: asked,
      key: sum.key,
      quotes,
      doubtful,
      calculations: [...calculations, ...conversion],
    },
  ];
}
