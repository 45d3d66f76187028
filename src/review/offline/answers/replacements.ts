import type { Span } from '../../../document/document';
import { overlaps, textOf } from '../../../document/places';
import type { IndexedDocument } from '../../../search/passage';
import { termsOf } from '../../../search/words';
import { lineAt } from './statements';
import { either } from './topic';

const CHANGED =
  'replaced amended modified varied superseded deleted struck stricken changed reduced increased lowered raised shortened waived';
const TERMS = [
  termsOf(`${CHANGED} apply read void`),
  termsOf('clause section paragraph article item'),
];
const IS_CHANGED = new RegExp(
  String.raw`\b(?:is|are|(?<!may )be) (?:hereby )?(?:${either(CHANGED)})\b|\b(?:no longer appl|does not apply(?=[,.;])|shall read|is void)`,
  'i',
);

/** For labels such as "B3" and "02", which are not read as clause numbers. */
const CITED_LABEL = /\b(?:[Cc]lause|[Ss]ection|[Pp]aragraph|[Ii]tem) ([A-Z]-?\d+|0\d)\b/g;
const OWN_LABEL = /^(?:[A-Z]-?\d+|0\d)\b/;

/** Later passages that change, by its number, a clause in which one of the quotes stands. */
export function replacementsOf({ document, index }: IndexedDocument, quotes: Span[]): Span[] {
  return index.holding(TERMS).filter((passage) => {
    const text = textOf(document, passage);
    const change = text.search(IS_CHANGED);
    const earlier = quotes.filter((quote) => quote.end <= passage.start + change);
    if (change < 0 || earlier.length === 0) return false;
    const opened = earlier.flatMap((quote) => {
      const { start } = lineAt(document.text, quote.start);
      const above = lineAt(document.text, Math.max(0, start - 1));
      return [textOf(document, above), textOf(document, { start, end: quote.end })];
    });
    return (
      index.cited(text).some((cited) => earlier.some((quote) => overlaps(quote, cited))) ||
      [...text.matchAll(CITED_LABEL)].some(([, label]) =>
        opened.some((line) => OWN_LABEL.exec(line)?.[0] === label),
      )
    );
  });
}
