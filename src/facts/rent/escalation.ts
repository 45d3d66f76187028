import type { Document } from '../../document/document';
import { overlaps, textOf } from '../../document/places';
import { convertPeriod } from '../../quantities/convert';
import { showQuantity } from '../../quantities/display';
import { addTo } from '../calendar';
import { derived, uncertain, type Fact } from '../fact';
import { escalationOf } from '../terms/charges';
import { termLengthOf } from '../terms/term-length';
import { rentRisesIn } from './rent-during';
import { rentOf } from './schedule';
import { showStep, type RentStep } from './step';
import type { TermStretch } from './stretch';

const FEWEST_STEPS = 3;
/** Each year's rent is rounded to a cent, or its rate to a cent a foot. */
const PLACES = 1;

const EACH_LEASE_YEAR =
  /\b(?:each|every) (?:\w+ )?(?:anniversary(?: of the (?:\w+ )?commencement date|\.)|lease year)/i;
/** It starts late, or may be a share of the first rent and not of the last. */
const IRREGULAR = /\d{4}|\b(?:initial|original|second|third|fourth|fifth|round\w*)\b|\byear \d/i;

/** The rent in a later lease year, where one sentence states it and another how it rises each year. */
export function risenRentOf(
  document: Document,
  { firstMonth = 0, lastMonth = 0 }: TermStretch,
): Fact<RentStep> | undefined {
  const [rent, rise] = [rentOf(document), escalationOf(document)];
  const [step, later] = rent.value ?? [];
  const [quote] = rise.quotes;
  const years = Math.floor((firstMonth - 1) / 12);
  const words = quote ? textOf(document, quote).replace(/^.*[$£€]/, '') : '';
  if (!step || !quote || later || rent.history.length > 1 || typeof rise.value !== 'object')
    return undefined;
  const term = termLengthOf(document).value;
  if (
    years < 1 ||
    lastMonth > (years + 1) * 12 ||
    !term ||
    convertPeriod(term, 'month').least.lt(lastMonth) ||
    (step.lastMonth ?? 12) !== 12 ||
    !EACH_LEASE_YEAR.test(textOf(document, quote)) ||
    IRREGULAR.test(words) ||
    rentRisesIn(document).some((other) => !overlaps(other, quote) && !overlaps(other, step.quote))
  )
    return undefined;
  const factor = rise.value.amount.div(100).add(1);
  const sums = step.sums.map((sum) => ({
    ...sum,
    amount: sum.amount.mul(factor.pow(years)).round(2),
  }));
  const risen = { ...step, sums, byArea: undefined };
  const working = `${showStep(step)}${` × ${factor.toString()}`.repeat(years)} = ${showStep(risen)}`;
  return sums.length > 0
    ? derived({ value: risen, words: showStep(risen) }, [step.quote, quote], working)
    : undefined;
}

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
