import type { Span } from '../../../document/document';
import type { Outcome } from '../../../rules/rule';
import type { Sentence } from './language/sentence';

/** How surely a passage is about the subject. */
export const WEIGHT = {
  /** It has none of the rule's words, and only stands under or after them. */
  guessed: 1,
  /** It has the words that a figure belongs to, but the subject is named elsewhere. */
  implied: 2,
  named: 3,
  /** Named by the longer of two phrases: "security deposit", against a bare "deposit". */
  namedInFull: 4,
} as const;

/** What one place in the document comes to, under a rule's test. */
export interface Ruling {
  outcome: Outcome;
  reason: string;
  sentence: Sentence;
  /** Every stretch relied on, the operative one first. */
  quotes: Span[];
  calculations: string[];
  weight: number;
  /** Whether it is unclear only for want of something that a pass in its sentence does not need. */
  isIncomplete?: boolean;
  /** Whether it takes the place of an earlier clause, where that is already known. */
  amends?: boolean;
}
