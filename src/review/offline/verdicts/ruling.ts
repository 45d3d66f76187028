import type { Span } from '../../../document/document';
import type { Outcome } from '../../../rules/rule';
import type { OffendingFigure } from '../../results';
import type { Sentence } from './language/sentence';
import type { SentenceWord } from './language/words';

/** What one place in the document comes to, under a rule's test. */
export interface Ruling {
  outcome: Outcome;
  reason: string;
  sentence: Sentence;
  /** Every stretch relied on, the operative one first. */
  quotes: Span[];
  calculations: string[];
  /** The figures, or the words of the provision, that it accounts for. */
  read: SentenceWord[];
  /** Whether the place may be about something else. It then decides nothing, but stops a pass. */
  isStray?: boolean;
  /** For a stray: a word in it that the rule does not know. */
  unknown?: SentenceWord;
  offending?: OffendingFigure;
}

/** The ruling, held back by a doubt and the places that raise it. */
export function doubted(ruling: Ruling, doubt: string, ...places: Span[]): Ruling {
  return {
    ...ruling,
    outcome: 'unclear',
    reason: `${ruling.reason} But ${doubt}.`,
    quotes: [...ruling.quotes, ...places],
  };
}
