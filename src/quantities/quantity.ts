import type Fraction from 'fraction.js';

export type TimeUnit = 'hour' | 'day' | 'business-day' | 'week' | 'month' | 'year';

/** `currency` is an ISO code, or `$` where the text does not say which dollar. */
export interface Money {
  kind: 'money';
  amount: Fraction;
  currency: string;
  per?: TimeUnit;
}

export interface Period {
  kind: 'period';
  amount: Fraction;
  unit: TimeUnit;
}

/** 5% has the amount 5. */
interface Percentage {
  kind: 'percentage';
  amount: Fraction;
  per?: TimeUnit;
}

/** ISO dates. `05/09/2022` has two readings, day first and then month first. */
export interface CalendarDate {
  kind: 'date';
  readings: [string, ...string[]];
}

/** Any other number or ordinal. */
interface PlainNumber {
  kind: 'number';
  amount: Fraction;
  ordinal?: boolean;
}

/** Amounts are exact fractions, rounded only for display. */
export type Quantity = Money | Period | Percentage | CalendarDate | PlainNumber;

/** A quantity, and where it stands in the text that was searched. */
export type Figure = Quantity & {
  start: number;
  end: number;
  text: string;
  /**
   * Another amount that it may mean, so that it gives no value: the 90 of "sixty (90) days", or the
   * 1.25 of "€1.250" where the document's other sums do not tell.
   */
  conflict?: Fraction;
};
