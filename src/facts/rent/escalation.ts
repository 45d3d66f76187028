import type { Document } from '../../document/document';
import { showQuantity } from '../../quantities/display';
import { addTo } from '../calendar';
import { derived, uncertain, type Fact } from '../fact';
import { rentOf } from './schedule';

const FEWEST_STEPS = 3;
/** Each year's rent is rounded to a cent, or its rate to a cent a foot. */
const PLACES = 1;

/** The percentage by which a schedule rises, where it rises by the same each year. */
export function steadyRiseOf(document: Document): Fact<string> {
  const { value: steps = [], quotes } = rentOf(document);
  const rises = steps.slice(1).map(({ sums: [sum], from, firstMonth }, at) => {
    const before = steps[at];
    const [last] = before?.sums ?? [];
    const isYearOn =
      from && before?.from
        ? addTo(before.from, { months: 12 }) === from
        : firstMonth === (before?.firstMonth ?? NaN) + 12;
    return sum && last?.amount.gt(0) && sum.per === last.per && isYearOn
      ? sum.amount.div(last.amount).sub(1).mul(100)
      : undefined;
  });
  const amount = rises[0]?.round(PLACES);
  const isSteady = amount?.gt(0) && rises.every((rise) => rise?.sub(amount).abs().lt(0.02));
  if (!amount || !isSteady || steps.length < FEWEST_STEPS)
    return uncertain(steps.length > 1 ? quotes : []);
  const words = showQuantity({ kind: 'percentage', amount, per: 'year' });
  const rise = showQuantity({ kind: 'percentage', amount });
  const working = `Each rent in the schedule is ${rise} more than the one before.`;
  return derived({ value: words, words }, quotes, working);
}
