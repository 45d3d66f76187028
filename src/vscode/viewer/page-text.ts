import type { Document, Rect } from '../../document/document';
import { rectsOf, spansOnPage, textOf } from '../../document/places';
import type { PageWord } from './messages';

const MAX_MATCHES = 1000;
const MAX_QUERY_LENGTH = 1000;
/** What nobody tells apart when typing. */
const ALIKE = ["'‘’", '"“”', '‐‑–—-'];

/** In reading order. A word that breaks across lines comes as single characters. */
export function wordsOnPage(document: Document, page: number): PageWord[] {
  const placed = (start: number, end: number): PageWord[] =>
    rectsOf(document, { start, end }).map((rect) => ({ start, end, rect }));
  const words = spansOnPage(document, page).flatMap((span) =>
    [...textOf(document, span).matchAll(/\S+/g)].map((match) => ({ match, span })),
  );
  return words.flatMap(({ match, span }) => {
    const start = span.start + match.index;
    const whole = placed(start, start + match[0].length);
    if (whole.length === 1) return whole;
    return match[0].split('').flatMap((_, index) => placed(start + index, start + index + 1));
  });
}

/** The lines of each match, whatever its letter case, spacing, quotation marks and dashes. */
export function findOnPages(
  document: Document,
  query: string,
): { matches: Rect[][]; more: boolean } {
  const matches: Rect[][] = [];
  if (!query.trim() || query.length > MAX_QUERY_LENGTH) return { matches, more: false };
  const pattern = new RegExp(query.normalize().replace(/\s+|[^\p{L}\p{N}]/gu, patternOf), 'giu');
  for (const { index: start, 0: text } of document.text.matchAll(pattern)) {
    if (matches.length === MAX_MATCHES) return { matches, more: true };
    matches.push(rectsOf(document, { start, end: start + text.length }));
  }
  return { matches, more: false };
}

function patternOf(symbol: string): string {
  if (/\s/.test(symbol)) return String.raw`\s+`;
  const alike = ALIKE.find((group) => group.includes(symbol));
  return `[${alike ?? symbol.replace(/[\\\]^]/, '\\$&')}]`;
}
