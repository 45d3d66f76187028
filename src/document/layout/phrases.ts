import { BoxIndex } from '../box-index';
import { heightOf, middleOf, sharedHeight } from '../boxes';
import { isMarker } from '../clauses/labels';
import type { Box } from '../page-content';
import type { PrintedWord } from './word';

/** Words that were painted one after another on a line, with no wide gap between them. */
export interface PaintedPhrase extends Box {
  words: PrintedWord[];
  size: number;
  /** Its place in the order of painting. */
  order: number;
}

/** All as shares of the font's size. */
const PHRASE_GAP = 0.9;
const OVERLAP_ALLOWED = 0.5;
const WIDEST_HANGING_INDENT = 7;
const CLEAR_BEFORE_MARKER = 1.5;

export function phrasesOf(words: PrintedWord[]): PaintedPhrase[] {
  const groups: PrintedWord[][] = [];
  let group: PrintedWord[] = [];
  for (const word of words) {
    const last = group[group.length - 1];
    if (!last || !follows(last, word)) groups.push((group = []));
    group.push(word);
  }
  return attachMarkers(groups.map(phraseOf));
}

export function onOneLine(a: Box, b: Box): boolean {
  return sharedHeight(a, b) >= Math.min(heightOf(a), heightOf(b)) / 2;
}

function follows(last: PrintedWord, word: PrintedWord): boolean {
  const gap = (word.left - last.right) / Math.max(last.run.size, word.run.size);
  // An accountant's table sets the currency's sign far from its figure.
  const isNear = gap < PHRASE_GAP || (/^\p{Sc}$/u.test(last.text) && /^[\d(]/.test(word.text));
  return isNear && gap > -OVERLAP_ALLOWED && onOneLine(last, word);
}

/** Its height is that of its longest word, whatever superscripts or tall symbols it has. */
function phraseOf(words: PrintedWord[], order: number): PaintedPhrase {
  const main = words.reduce((a, b) => (b.text.length > a.text.length ? b : a));
  const left = words[0]?.left ?? 0;
  const right = words[words.length - 1]?.right ?? 0;
  return { left, top: main.top, right, bottom: main.bottom, words, size: main.run.size, order };
}

/** A number or bullet in a hanging indent belongs to the words beside it, and is no column. */
function attachMarkers(phrases: PaintedPhrase[]): PaintedPhrase[] {
  const markers = phrases.filter(({ words }) => words.length <= 2 && isMarker(spell(words)));
  if (markers.length === 0) return phrases;
  const index = new BoxIndex(phrases, (phrase) => phrase);
  const attached = new Set<PaintedPhrase>();
  for (const marker of markers) {
    const middle = middleOf(marker);
    const left = marker.left - CLEAR_BEFORE_MARKER * marker.size;
    const right = marker.right + WIDEST_HANGING_INDENT * marker.size;
    const [first, next] = index
      .touching({ left, right, top: middle, bottom: middle })
      .filter((phrase) => !attached.has(phrase))
      .sort((a, b) => a.left - b.left);
    if (first !== marker || !next || next.left < marker.right) continue;
    next.words = [...marker.words, ...next.words];
    next.left = marker.left;
    attached.add(marker);
  }
  return phrases.filter((phrase) => !attached.has(phrase));
}

function spell(words: PrintedWord[]): string {
  return words.map(({ text }) => text).join(' ');
}
