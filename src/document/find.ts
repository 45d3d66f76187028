import type { Document, Span } from './document';

const MOST_MATCHES = 1000;
const LOOK_ALIKES = ['\'‘’', '"“”', '-–—'];

/** Where the query stands in the text, whatever its case, white space, quotation marks and dashes. */
export function findText(document: Document, query: string, limit = MOST_MATCHES): Span[] {
  const words = query.trim().split(/\s+/);
  const pattern = words.map((word) => Array.from(word, patternOf).join('')).join(String.raw`\s+`);
  if (!pattern) return [];
  const matches: Span[] = [];
  for (const { 0: match, index } of document.text.matchAll(new RegExp(pattern, 'giu'))) {
    if (matches.push({ start: index, end: index + match.length }) >= limit) break;
  }
  return matches;
}

function patternOf(character: string): string {
  const alike = LOOK_ALIKES.find((group) => group.includes(character));
  return alike ? `[${alike}]` : character.replace(/[\\^$.*+?()[\]{}|/]/, String.raw`\$&`);
}
