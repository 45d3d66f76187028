import type { Span } from '../../../../document/document';
import type { Facts } from '../../../../facts/facts';
import { isSameRent } from '../../../../facts/rent/step';
import type { Money, TimeUnit } from '../../../../quantities/quantity';

export interface Rent {
  money: Money & { per: TimeUnit };
  quote: Span;
}

/** Each rent that is or has been payable, or none unless all are certain. */
export function rentsOf({ rent }: Facts): Rent[] {
  const steps = rent.value ? [...rent.value, ...rent.history.flatMap(({ value }) => value)] : [];
  const rents: Rent[] = [];
  for (const { sums, quote } of steps) {
    const sum = sums.find(({ per }) => per === 'month') ?? sums[0];
    if (!sum?.per) return [];
    const isNew = !sum.amount.equals(0) && !rents.some(({ money }) => isSameRent(money, sum));
    if (isNew) rents.push({ money: { ...sum, per: sum.per }, quote });
  }
  return rents;
}
