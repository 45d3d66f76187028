import type { Document, Span } from '../../document/document';
import { rectsOf } from '../../document/places';
import type { ToViewer } from './messages';

export function wordsMessage(document: Document, page: number): ToViewer {
  const { start = 0, end = 0 } = document.pages[page - 1] ?? {};
  const words = [...document.text.slice(start, end).matchAll(/\S+/g)].flatMap((match) => {
    const span = { start: start + match.index, end: start + match.index + match[0].length };
    return rectsOf(document, span)
      .slice(0, 1)
      .map((rect) => ({ ...span, rect }));
  });
  return { type: 'words', page, words };
}

export function matchesMessage(document: Document, query: string): ToViewer {
  const start = document.text.indexOf(query);
  const matches = start < 0 ? [] : [rectsOf(document, { start, end: start + query.length })];
  return { type: 'matches', query, matches, more: false };
}

/** Grows a selection to whole words, as a quote never starts or ends inside a word or number. */
export function wholeWords(text: string, selected: Span): Span | undefined {
  const isInk = (offset: number): boolean => /\S/.test(text.charAt(offset));
  let { start, end } = selected;
  while (start < end && !isInk(start)) start++;
  while (end > start && !isInk(end - 1)) end--;
  if (start >= end) return undefined;
  while (isInk(start - 1)) start--;
  while (isInk(end)) end++;
  return { start, end };
}
