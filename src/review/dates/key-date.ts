import type { Evidence } from '../../evidence/evidence';

/** An event that the documents may leave undated, and that the user can then enter. */
export type TermEvent = 'start' | 'end';

/** As YYYY-MM-DD. Each counts only where the documents do not fix it. */
export type EnteredDates = Partial<Record<TermEvent, string>>;

export const KEY_DATE_TITLES = {
  start: 'The term starts',
  end: 'The term ends',
  'rent-change': 'The rent changes',
  'renewal-notice-opens': 'First day to give notice to renew',
  'renewal-notice': 'Last day to give notice to renew',
  'break-notice-opens': 'First day to give notice to break',
  'break-notice': 'Last day to give notice to break',
  break: 'Break date',
};

export interface KeyDate {
  /** The same for this event in every run, wherever the lease is kept and however it is amended. */
  id: string;
  kind: keyof typeof KEY_DATE_TITLES;
  title: string;
  /** YYYY-MM-DD, or null where it is not certain. */
  date: string | null;
  /** Every input to the date or, where there is none, the clauses to read. */
  evidence: [Evidence, ...Evidence[]];
  calculations: string[];
  /** Why there is no date. Empty where there is one. */
  reason: string;
  /** The undated event that it hangs on. */
  waitsOn?: TermEvent;
  /** Whether it is, or follows from, a date that the user entered. */
  entered: boolean;
  /** Set where it is that date itself. */
  enteredAs?: TermEvent;
  /** Clauses on when a notice counts as served, or on business days. They are not applied. */
  noticeRules: Evidence[];
  warnings: string[];
}

export function bySoonest(a: KeyDate, b: KeyDate): number {
  if (a.date === null || b.date === null) return Number(a.date === null) - Number(b.date === null);
  return a.date.localeCompare(b.date);
}
