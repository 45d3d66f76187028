import { add } from 'date-fns/add';
import { differenceInCalendarMonths } from 'date-fns/differenceInCalendarMonths';
import { lightFormat } from 'date-fns/lightFormat';
import { parseISO } from 'date-fns/parseISO';
import Fraction from 'fraction.js';
import { showQuantity } from '../quantities/display';
import type { Period } from '../quantities/quantity';

// Dates are YYYY-MM-DD throughout, so that they compare as text.

export function addTo(iso: string, span: { months?: number; days?: number }): string {
  return lightFormat(add(parseISO(iso), span), 'yyyy-MM-dd');
}

/** Undefined for a period that the calendar alone cannot count, such as business days. */
export function shiftBy(
  iso: string,
  { amount, unit }: Period,
  direction: 1 | -1,
): string | undefined {
  const size = { year: 12, month: 1, week: 7, day: 1, hour: 0, 'business-day': 0 }[unit];
  const count = amount.valueOf() * size * direction;
  if (count === 0 || !Number.isInteger(count)) return undefined;
  return addTo(iso, unit === 'year' || unit === 'month' ? { months: count } : { days: count });
}

/** The last day of a period whose first day is `start`. */
export function lastDayOf(start: string, period: Period): string | undefined {
  const after = shiftBy(start, period, 1);
  return after && addTo(after, { days: -1 });
}

/** A part month at a term's start may move its end by up to a month; more than that is a conflict. */
export function isOverAMonthFrom(date: string, due: string): boolean {
  return date < addTo(due, { months: -1 }) || date > addTo(due, { months: 1 });
}

/** The length from `start` to `end`, both counted, where that is a whole number of months. */
export function monthsFrom(start: string, end: string): Period | undefined {
  const count = differenceInCalendarMonths(parseISO(addTo(end, { days: 1 })), parseISO(start));
  const period: Period = { kind: 'period', amount: new Fraction(count), unit: 'month' };
  return count > 0 && lastDayOf(start, period) === end ? period : undefined;
}

/** As it was written, where that is plain: "May 1, 2026", "1 May 2026". */
export function showDate(iso: string, written = ''): string {
  const isPlain = /^(?:[A-Z][a-z]+ \d\d?, |\d\d? [A-Z][a-z]+ )\d{4}$/.test(written);
  return isPlain ? written : showQuantity({ kind: 'date', readings: [iso] });
}
