import type Fraction from 'fraction.js';

export type TimeUnit = 'hour' | 'day' | 'business-day' | 'week' | 'month' | 'year';

/** Amounts are exact fractions, rounded only for display. */
export type Quantity =
  /** `currency` is an ISO code, or `$` where the text does not say which dollar. */
  | { kind: 'money'; amount: Fraction; currency: string; per?: TimeUnit }
  | { kind: 'period'; amount: Fraction; unit: TimeUnit }
  /** 5% has the amount 5. */
  | { kind: 'percentage'; amount: Fraction }
  /** ISO dates. `05/09/2022` has two readings, day first and then month first. */
  | { kind: 'date'; readings: [string, ...string[]] }
  /** Any other number or ordinal. */
  | { kind: 'number'; amount: Fraction };

/** A quantity, and where it stands in the text that was searched. */
export type Figure = Quantity & { start: number; end: number; text: string };
