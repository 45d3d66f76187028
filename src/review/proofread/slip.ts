import type { Span } from '../../document/document';

/** An inconsistency before its quotes are verified. */
export interface UnverifiedInconsistency {
  kind: 'words-and-digits' | 'term-and-dates' | 'annual-and-monthly' | 'missing-clause' | 'blank';
  detail: string;
  quotes: Span[];
}
