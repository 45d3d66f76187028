import type { Span } from '../../../document/document';
import { overlaps, textOf } from '../../../document/places';
import type { IndexedDocument } from '../../../search/passage';
import { termsOf } from '../../../search/words';

const CHANGED = 'replaced amended modified varied superseded deleted struck';
const TERMS = [termsOf(CHANGED), termsOf('clause section paragraph article item')];
const IS_CHANGED = new RegExp(
  String.raw`\b(?:is|are|be) (?:hereby )?(?:${CHANGED.replaceAll(' ', '|')})\b`,
  'i',
);

/** Later passages that change, by its number, a clause in which one of the quotes stands. */
export function replacementsOf({ document, index }: IndexedDocument, quotes: Span[]): Span[] {
  return index.holding(TERMS).filter((passage) => {
    const text = textOf(document, passage);
    const earlier = quotes.filter((quote) => quote.end <= passage.start);
    if (earlier.length === 0 || !IS_CHANGED.test(text)) return false;
    return index.cited(text).some((cited) => earlier.some((quote) => overlaps(quote, cited)));
  });
}
