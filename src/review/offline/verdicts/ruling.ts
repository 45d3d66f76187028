import type { Span } from '../../../document/document';
import type { Outcome } from '../../../rules/rule';
import type { Paragraph } from './reading';

/** What one place in the document comes to, under a rule's test. */
export interface Ruling {
  outcome: Outcome;
  reason: string;
  paragraph: Paragraph;
  /** Every stretch relied on, the operative one first. */
  quotes: Span[];
  calculations: string[];
  /** Whether its own words tie it to the subject, rather than those round about. */
  isSure: boolean;
  /** Set where it is known to take the place of an earlier clause. */
  amends?: true;
}
