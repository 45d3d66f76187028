import type { Document, Rect, Span } from './document';
import { characterRect, unionOf } from './places';

export interface Word extends Span {
  text: string;
  rect: Rect;
}

/** The words of a page in reading order. One that breaks across printed lines comes in two parts. */
export function wordsOnPage(document: Document, page: number): Word[] {
  const { start: pageStart = 0, end: pageEnd = 0 } = document.pages[page - 1] ?? {};
  const breaks = new Set(document.hyphenBreaks);
  const words: Word[] = [];
  for (let start = pageStart; start < pageEnd; start++) {
    const text = document.text.charAt(start);
    if (/\s/.test(text)) continue;
    const rect = characterRect(document, start);
    const word = words.at(-1);
    if (word?.end === start && !breaks.has(start)) {
      word.text += text;
      word.end++;
      word.rect = unionOf(word.rect, rect);
    } else {
      words.push({ start, end: start + 1, text, rect });
    }
  }
  return words;
}
