import { BoxIndex } from '../box-index';
import { boxAround, sharedWidth, widthOf } from '../boxes';
import type { Box } from '../page-content';
import { WORD_GAP, type PrintedWord } from './word';

/** A line to write on, made of underscores or dots. */
interface Blank extends Box {
  /** Indexes into the page's words. */
  first: number;
  last: number;
  size: number;
  value: PrintedWord[];
}

/** All as shares of the font's size. A value may float well above its line. */
const HIGHEST_VALUE = 0.7;
const LOWEST_VALUE = 0.4;
const WIDEST_GAP = 0.9;
const SHORTEST_BLANK = 0.9;
const SHARE_OVER_BLANK = 0.6;
const FEWEST_SPACED_DOTS = 4;

const STROKES = /^(?:_+|[.…]+)$/;
const CLOSES = /^[.,;:)%]/;
const CARRIES_ON = /^[\p{Ll}(.,;:)%]/u;

/** Puts what was typed on a blank in the place of that blank, as if it had been printed there. */
export function withBlanksFilled(words: PrintedWord[]): PrintedWord[] {
  const blanks = blanksAmong(words);
  if (blanks.length === 0) return words;
  const index = new BoxIndex(blanks, (blank) => blank);
  const moved = new Set<PrintedWord>();
  let open: Blank | undefined;
  words.forEach((word, at) => {
    const under = STROKES.test(word.text)
      ? undefined
      : index.touching(word).find((blank) => isTypedOn(blank, word, at, words));
    open = under ?? (open && runsOn(open, word) ? open : undefined);
    if (!open) return;
    open.value.push(word);
    moved.add(word);
  });

  const filled = new Map<number, PrintedWord[]>();
  for (const blank of blanks.filter(({ value }) => value.length > 0)) {
    for (let at = blank.first; at <= blank.last; at++) filled.set(at, []);
    filled.set(blank.first, fitted(blank, words[blank.first - 1], words[blank.last + 1]));
  }
  return words.flatMap((word, at) => filled.get(at) ?? (moved.has(word) ? [] : word));
}

function blanksAmong(words: PrintedWord[]): Blank[] {
  const blanks: Blank[] = [];
  for (let first = 0; first < words.length; first++) {
    const word = words[first];
    if (!word || !STROKES.test(word.text)) continue;
    let last = first;
    while (continuesBlank(words[last], words[last + 1])) last++;
    const strokes = words.slice(first, last + 1);
    const blank = { ...boxAround(strokes), first, last, size: word.run.size, value: [] };
    const isLine = word.text !== '.' || strokes.length >= FEWEST_SPACED_DOTS;
    if (isLine && widthOf(blank) >= SHORTEST_BLANK * blank.size) blanks.push(blank);
    first = last;
  }
  return blanks;
}

/** The full stop after a row of underscores is the sentence's own. */
function continuesBlank(last: PrintedWord | undefined, next: PrintedWord | undefined): boolean {
  if (!last || !next || !STROKES.test(next.text)) return false;
  return last.text.startsWith('_') === next.text.startsWith('_') && isNextTo(last, next, 0.5);
}

function isNextTo(last: PrintedWord, next: PrintedWord, widestGap = WIDEST_GAP): boolean {
  const { size } = last.run;
  const gap = (next.left - last.right) / size;
  return gap < widestGap && gap > -0.5 && Math.abs(next.bottom - last.bottom) < size / 4;
}

function isTypedOn(blank: Blank, word: PrintedWord, at: number, words: PrintedWord[]): boolean {
  const rise = (blank.bottom - word.bottom) / blank.size;
  return (
    word.text !== '' &&
    at > blank.last &&
    word.run !== words[blank.last]?.run &&
    rise < HIGHEST_VALUE &&
    rise > -LOWEST_VALUE &&
    sharedWidth(blank, word) > SHARE_OVER_BLANK * Math.min(widthOf(blank), widthOf(word))
  );
}

/** A long value runs on past the end of its blank. */
function runsOn({ value }: Blank, word: PrintedWord): boolean {
  const last = value.at(-1);
  return last?.run === word.run && isNextTo(last, word);
}

/** The value's words, laid out on the blank's own line. Their glyphs stay where they are painted. */
function fitted(
  blank: Blank,
  before: PrintedWord | undefined,
  after: PrintedWord | undefined,
): PrintedWord[] {
  const value = blank.value.toSorted((a, b) => a.left - b.left);
  const gapAfter = after ? (after.left - blank.right) / blank.size : Infinity;
  const isFollowed = !!after && gapAfter > -0.5 && gapAfter < WIDEST_GAP;
  if (isFollowed) after.spaced = !CLOSES.test(after.text);
  // The rest of a blank still parts its value from the next label.
  const keepsGap = isFollowed && !CARRIES_ON.test(after.text);
  const right = keepsGap ? Math.min(blank.right, boxAround(value).right) : blank.right;
  const step = (right - blank.left) / value.length;
  const isAttached = /[\p{Sc}(]$/u.test(before?.text ?? '');
  return value.map((word, at) => {
    const last = value[at - 1];
    const gap = last ? (word.left - last.right) / word.run.size : 0;
    return {
      ...word,
      run: { ...word.run, size: blank.size },
      left: blank.left + at * step,
      right: blank.left + (at + 1) * step,
      top: blank.top,
      bottom: blank.bottom,
      spaced: last ? word.spaced || gap > WORD_GAP : !isAttached,
    };
  });
}
