import type { Document, Span } from '../document/document';
import { wholeWords } from '../document/places';
import type { Evidence } from '../evidence/evidence';
import { quoteAt, verifyQuote } from '../evidence/verify';
import { factsOf } from '../facts/facts';
import { LIMITS } from '../input/limits';

/** Words that a later instrument has changed, and the words that change them. */
export interface SupersededWords {
  old: Evidence;
  by: Evidence;
  /** "First Amendment". */
  instrument: string;
}

export function replacementsIn(document: Document): SupersededWords[] {
  const facts = factsOf(document);
  if (facts.instruments.filter(({ attachedTo }) => !attachedTo).length < 2) return [];
  const quote = ({ start, end }: Span): Evidence | undefined => {
    const span = wholeWords(document.text, {
      start,
      end: Math.min(end, start + LIMITS.quoteCharacters / 2),
    });
    const result = span && verifyQuote(document, quoteAt(document, span));
    return result?.verified ? result.evidence : undefined;
  };
  return facts.superseded.flatMap((words) => {
    const [old, by] = [quote(words), quote(words.by)];
    return old && by ? [{ old, by, instrument: words.instrument.name }] : [];
  });
}
