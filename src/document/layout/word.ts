import { glyphBox } from '../boxes';
import type { Box, TextRun } from '../page-content';
import { median } from '../statistics';
import { OVERPRINT_OFFSET } from './overprints';

/**
 * Glyphs of one run with no space between them. Its box is on the page turned so that it is upright.
 * A word with no text stands for something left out.
 */
export interface PrintedWord extends Box {
  text: string;
  run: TextRun;
  /** Indexes into the run's glyphs. */
  from: number;
  to: number;
  /** The file has a space just before it. */
  spaced: boolean;
  /** It is a part of the word before it, however far from that it stands. */
  joins?: boolean;
  /** A cell ends with it, however close the next word stands. */
  endsCell?: boolean;
}

export interface PageSize {
  width: number;
  height: number;
}

/** A wider gap, as a share of the font's size, parts two words. */
export const WORD_GAP = 0.13;
const NO_ROOM = 0.02;
const DOTTED_LINE = /^(?:[.…] ?){4}/;
const DOTS_LOOKED_AT = 7;
const WIDEST_LETTER_SPACING = 0.6;
const FEWEST_LETTER_GAPS = 4;

/** The nearest of 0, 90, 180 and 270 degrees. */
export function quarterTurn(angle: number): number {
  return (Math.round(angle / 90) * 90) % 360;
}

/** Where a box stands once the page is turned so that writing at `turn` degrees is upright. */
export function upright(box: Box, turn: number, { width, height }: PageSize): Box {
  const { left, top, right, bottom } = box;
  if (turn === 90) return { left: top, top: width - right, right: bottom, bottom: width - left };
  if (turn === 270) return { left: height - bottom, top: left, right: height - top, bottom: right };
  if (turn === 0) return box;
  return { left: width - right, top: height - bottom, right: width - left, bottom: height - top };
}

/** The words of the runs, in the order of painting. */
export function wordsOf(runs: readonly TextRun[], page: PageSize): PrintedWord[] {
  const words: PrintedWord[] = [];
  let spaced = false;
  for (const run of runs) {
    const boxes = uprightBoxes(run, page);
    let parts = splitRun(run, boxes, WORD_GAP * run.size);
    const spacing = letterSpacing(run, parts);
    if (spacing) parts = splitRun(run, boxes, spacing + WORD_GAP * run.size);
    if (spaced && parts[0]) parts[0].spaced = true;
    for (const part of parts) words.push(part);
    spaced = run.glyphs.at(-1) === ' ';
  }
  return words;
}

function uprightBoxes(run: TextRun, page: PageSize): TextRun['boxes'] {
  const turn = quarterTurn(run.angle);
  if (turn === 0) return run.boxes;
  return run.glyphs.flatMap((_, at) => {
    const { left, top, right, bottom } = upright(glyphBox(run, at), turn, page);
    return [left, top, right, bottom];
  });
}

function splitRun(run: TextRun, boxes: TextRun['boxes'], widestGap: number): PrintedWord[] {
  const { glyphs } = run;
  const words: PrintedWord[] = [];
  let word: PrintedWord | undefined;
  let kept = 0;
  let spaced = false;
  for (let at = 0; at < glyphs.length; at++) {
    const text = glyphs[at] ?? '';
    const left = boxes[4 * at] ?? 0;
    const right = boxes[4 * at + 2] ?? 0;
    if (text === ' ') {
      // A space under the next glyph, or inside a ligature, takes no room.
      const next = (boxes[4 * at + 4] ?? Infinity) - NO_ROOM * run.size;
      const isInside = !!word && (left + right) / 2 < word.right && next <= word.right;
      spaced ||= !isInside && (next > left || isSqueezed(run, at));
    } else if (word && !spaced && left - word.right <= widestGap && !startsBlank(glyphs, at)) {
      // Some programs make bold by painting each glyph several times.
      const reach = Math.min(OVERPRINT_OFFSET * run.size, (right - left) / 2);
      const isRepeat = text === glyphs[kept] && Math.abs(left - (boxes[4 * kept] ?? 0)) < reach;
      if (isRepeat) glyphs[at] = '';
      else if (text) {
        word.text += text;
        kept = at;
      }
      word.right = Math.max(word.right, right);
      word.to = at + 1;
    } else if (text) {
      const top = boxes[4 * at + 1] ?? 0;
      const bottom = boxes[4 * at + 3] ?? 0;
      word = { left, top, right, bottom, text, run, from: at, to: at + 1, spaced };
      words.push(word);
      kept = at;
      spaced = false;
    }
  }
  return words;
}

/** A line to write on is a word of its own, because a value may be typed over it. */
function startsBlank(glyphs: string[], at: number): boolean {
  const [last, next] = [glyphs[at - 1], glyphs[at]];
  if (last === next) return false;
  if (last === '_' || next === '_') return true;
  if (isDot(last) === isDot(next)) return false;
  const outwards = isDot(next)
    ? glyphs.slice(at, at + DOTS_LOOKED_AT)
    : glyphs.slice(Math.max(0, at - DOTS_LOOKED_AT), at).reverse();
  return DOTTED_LINE.test(outwards.join(''));
}

function isDot(glyph: string | undefined): boolean {
  return glyph === '.' || glyph === '…';
}

/** Type that is set so tight that its letters overlap may leave no room for real spaces either. */
function isSqueezed({ boxes, size }: TextRun, space: number): boolean {
  const [before, own] = [boxes[4 * space - 2] ?? -Infinity, boxes[4 * space] ?? 0];
  return before - own > NO_ROOM * size;
}

/** The gap between widely spaced letters, or 0. Without real spaces, short words look the same. */
function letterSpacing({ glyphs, size }: TextRun, words: PrintedWord[]): number {
  const gaps: number[] = [];
  words.forEach((word, at) => {
    const last = words[at - 1];
    if (last && !word.spaced && last.text.length + word.text.length <= 3)
      gaps.push(word.left - last.right);
  });
  if (gaps.length < FEWEST_LETTER_GAPS) return 0;
  const usual = median(gaps);
  const isSure = gaps.length === words.length - 1 || glyphs.includes(' ');
  return isSure && usual < WIDEST_LETTER_SPACING * size ? usual : 0;
}
