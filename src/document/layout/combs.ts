import { centreOf } from '../boxes';
import { median } from '../statistics';
import type { PrintedWord } from './word';

/** As multiples of the font's size. */
const WIDEST_PITCH = 2.6;
const NARROWEST_GAP = 0.3;
/** A typed space is narrower than this, even on a typewriter. */
const WIDEST_SPACE = 0.7;
/** Boxes that stand further apart than most, by this factor, start another group. */
const SAME_PITCH = 1.25;
const FEWEST = { digits: 3, afterCurrency: 2, letters: 4 };

const CHARACTER = /^[\p{L}\d.,/-]$/u;
const POINT = /^[.,]$/;

/** The words of a line that carry on the word before them, written one character to a box. */
export function combedWords(words: PrintedWord[]): Set<PrintedWord> | undefined {
  let combed: Set<PrintedWord> | undefined;
  for (let first = 0; first < words.length; first++) {
    if (words[first]?.text.length !== 1) continue;
    let last = first;
    while (isNextBox(words[last], words[last + 1])) last++;
    if (last === first) continue;
    const comb = words.slice(first, last + 1);
    if (comb.length >= fewestFor(comb, words[first - 1])) {
      for (const word of inOneGroup(comb)) (combed ??= new Set()).add(word);
    }
    first = last;
  }
  return combed;
}

function isNextBox(last: PrintedWord | undefined, next: PrintedWord | undefined): boolean {
  if (!last || !next || !CHARACTER.test(last.text) || !CHARACTER.test(next.text)) return false;
  const size = Math.max(last.run.size, next.run.size);
  const gap = (next.left - last.right) / size;
  const isApart = gap > (next.spaced ? WIDEST_SPACE : NARROWEST_GAP);
  const isAtPoint = POINT.test(last.text) || POINT.test(next.text);
  return (isApart || isAtPoint) && centreOf(next) - centreOf(last) <= WIDEST_PITCH * size;
}

function fewestFor(comb: PrintedWord[], before: PrintedWord | undefined): number {
  const text = comb.map((word) => word.text).join('');
  if (/^\d[\d.,/-]*\d$/.test(text)) {
    return /\p{Sc}$/u.test(before?.text ?? '') ? FEWEST.afterCurrency : FEWEST.digits;
  }
  // A row of crosses or dots is no word.
  return new Set(text).size > 2 && !/^\W|\p{L}[.,]/u.test(text) ? FEWEST.letters : Infinity;
}

function inOneGroup(comb: PrintedWord[]): PrintedWord[] {
  const pitches = comb.slice(1).map((word, at) => centreOf(word) - centreOf(comb[at] ?? word));
  const widest = SAME_PITCH * median(pitches);
  return comb.slice(1).filter(({ text }, at) => {
    const isAtPoint = POINT.test(text) || POINT.test(comb[at]?.text ?? '');
    return isAtPoint || (pitches[at] ?? 0) <= widest;
  });
}
