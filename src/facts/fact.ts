import type { Span } from '../document/document';
import type { Instrument } from './instruments/instrument';

/** A value with its wording for people: `$2,400`, `May 1, 2021`. */
export interface Worded<T> {
  value: T;
  words: string;
}

/** What one instrument made of a term. */
export interface HistoryStep<T> extends Worded<T> {
  instrument: Instrument;
  quote: Span;
  /** How it came from the step before: "topped up to", "extended to". Empty for the first. */
  how: string;
}

/** A term of the contract, as amended. */
export interface Fact<T> {
  /** Undefined unless it is certain. */
  value: T | undefined;
  words: string;
  /** What shows the value or, where there is none, the clauses to read. Empty where it is silent. */
  quotes: Span[];
  /** The arithmetic, one step a line. */
  calculations: string[];
  /** Oldest first. Where there is a value, it is the last. */
  history: HistoryStep<T>[];
}

/** One place that speaks of a term. With neither `stated` nor `derive`, it could not be read. */
export interface Statement<T> {
  /** The first is the place itself, and the others are what it relies on. */
  quotes: [Span, ...Span[]];
  stated?: Worded<T> & { calculations?: string[] };
  /** For words that build on the value before them: "an additional $500". */
  derive?: (previous: T) => Statement<T>['stated'];
  how?: string;
  /** Whether it tells how things stood before its instrument: "Landlord now holds $900". */
  isPrior?: boolean;
}

export function uncertain<T>(quotes: Span[], history: HistoryStep<T>[] = []): Fact<T> {
  return { value: undefined, words: '', quotes, calculations: [], history };
}

/** A value that is worked out from others, and so has no history of its own. */
export function derived<T>(
  { value, words }: Worded<T>,
  quotes: Span[],
  ...calculations: string[]
): Fact<T> {
  return { value, words, quotes, calculations, history: [] };
}
