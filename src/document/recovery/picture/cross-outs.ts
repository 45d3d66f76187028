import { boxAround, centreOf, heightOf, sharedWidth, touches, widthOf } from '../../boxes';
import type { Box } from '../../page-content';
import type { RenderedImage } from '../../pdfium/render';
import type { SeenWord } from '../ocr/tesseract';
import { inkStreaks } from './marks';
import { erase, INK_LEVEL, rowsIn, WHITE } from './pixels';

/** A slanted stroke, from left to right. */
export interface SlantedStroke {
  x0: number;
  y0: number;
  x1: number;
  y1: number;
}

/** In pixels. */
const SMALLEST_MARK = { width: 130, height: 14 };
const THICKEST_STROKE = 14;
const LEAST_RISE = 10;
/** The letters that a stroke touches widen its box, so its ends are looked for this far inside. */
const INSET = 0.12;
const MOST_ENDS = 100;
/** How far a hand may stray from a straight line, as a share of its length. */
const WOBBLE = 0.012;
const LEAST_INKED = 0.97;
const LEAST_THIN = 0.4;
/** In line heights, above the baseline. */
const LETTERS = { low: 0.12, high: 0.5 };
const TALLEST_SLASH = 1.3;
const NARROWEST_SCRIBBLE = 3;
/** A cross runs through this share of its paragraph's width. A signature does not. */
const LEAST_WIDTH_CROSSED = 0.4;
const FEWEST_WORDS_CROSSED = 8;

/** Finds the long slanted strokes, and erases them where they touch no letter. */
export function liftSlants(picture: RenderedImage, marks: Box[]): SlantedStroke[] {
  const slants = marks
    .filter(
      (mark) => widthOf(mark) >= SMALLEST_MARK.width && heightOf(mark) >= SMALLEST_MARK.height,
    )
    .flatMap((mark) => slantsIn(picture, mark));
  for (const slant of slants) {
    for (let x = Math.ceil(slant.x0); x < slant.x1; x++) {
      const stroke = strokeAt(picture, slant, x);
      if (stroke && heightOf(stroke) <= THICKEST_STROKE / 2) erase(picture, stroke);
    }
  }
  return slants;
}

/** At most one that rises and one that falls. */
function slantsIn(picture: RenderedImage, mark: Box): SlantedStroke[] {
  const inset = Math.round(INSET * widthOf(mark));
  const [x0, x1] = [mark.left + inset, mark.right - inset];
  const endsAt = (x: number): number[] => {
    const column = rowsIn(picture, { ...mark, left: x, right: x + 1 });
    const streaks = inkStreaks(Uint8Array.from(column, ([level = WHITE]) => level));
    return streaks.slice(0, MOST_ENDS).map(([from, to]) => mark.top + (from + to) / 2);
  };
  const rightEnds = endsAt(x1);
  const lines = endsAt(x0)
    .flatMap((y0) => rightEnds.map((y1) => ({ x0, y0, x1, y1 })))
    .filter(({ y0, y1 }) => Math.abs(y1 - y0) >= Math.max(LEAST_RISE, heightOf(mark) / 4));
  return [1, -1].flatMap((way) => {
    const line = lines.find((each) => (each.y1 - each.y0) * way > 0 && isDrawn(picture, each));
    if (!line) return [];
    const more = (inset * (line.y1 - line.y0)) / (x1 - x0);
    return { x0: mark.left, y0: line.y0 - more, x1: mark.right, y1: line.y1 + more };
  });
}

function isDrawn(picture: RenderedImage, slant: SlantedStroke): boolean {
  const length = slant.x1 - slant.x0;
  let [missed, thin] = [0, 0];
  for (let x = slant.x0; x < slant.x1; x++) {
    const stroke = strokeAt(picture, slant, x);
    if (!stroke && ++missed > (1 - LEAST_INKED) * length) return false;
    if (stroke && heightOf(stroke) <= THICKEST_STROKE) thin++;
  }
  return thin >= LEAST_THIN * length;
}

/** The ink of one column that is nearest to the line. */
function strokeAt(
  { width, data }: RenderedImage,
  slant: SlantedStroke,
  x: number,
): Box | undefined {
  const isInk = (row: number): boolean => (data[row * width + x] ?? WHITE) < INK_LEVEL;
  const y = Math.round(heightAt(slant, x));
  const reach = Math.min(
    1 + WOBBLE * (slant.x1 - slant.x0),
    1 + Math.abs(slant.y1 - slant.y0) / 12,
    12,
  );
  for (let away = 0; away <= reach; away++) {
    const found = isInk(y - away) ? y - away : isInk(y + away) ? y + away : undefined;
    if (found === undefined) continue;
    let [top, bottom] = [found, found + 1];
    while (isInk(top - 1) && found - top <= THICKEST_STROKE) top--;
    while (isInk(bottom) && bottom - found <= THICKEST_STROKE) bottom++;
    return { left: x, right: x + 1, top, bottom };
  }
  return undefined;
}

function heightAt({ x0, y0, x1, y1 }: SlantedStroke, x: number): number {
  return y0 + ((x - x0) * (y1 - y0)) / (x1 - x0);
}

/** The words that a slash runs through, and all those of the lines that a cross passes. */
export function crossedWords(lines: SeenWord[][], slants: SlantedStroke[]): Set<SeenWord> {
  const words = lines.flat();
  return new Set(
    slants.flatMap((slant) => {
      const { x0: left, x1: right, y0, y1 } = slant;
      const box = { left, right, top: Math.min(y0, y1), bottom: Math.max(y0, y1) };
      const isSlashed = (word: SeenWord): boolean =>
        heightOf(box) <= TALLEST_SLASH * word.lineHeight &&
        isThroughLetters((y0 + y1) / 2, word) &&
        centreOf(word.box) > left &&
        centreOf(word.box) < right;
      const isPassed = ({ box: own, baseline, lineHeight }: SeenWord): boolean =>
        heightOf(box) > TALLEST_SLASH * lineHeight &&
        sharedWidth(own, box) > 0 &&
        baseline - LETTERS.low * lineHeight > box.top &&
        baseline - LETTERS.high * lineHeight < box.bottom;
      const passed = lines.filter((line) => line.some(isPassed)).flat();
      const isParagraph =
        passed.length >= FEWEST_WORDS_CROSSED &&
        widthOf(box) >= LEAST_WIDTH_CROSSED * widthOf(boxAround(passed.map((word) => word.box)));
      return isParagraph ? passed : words.filter(isSlashed);
    }),
  );
}

function isThroughLetters(y: number, { baseline, lineHeight }: SeenWord): boolean {
  const above = (baseline - y) / lineHeight;
  return above >= LETTERS.low && above <= LETTERS.high;
}

/**
 * Whether one unbroken mark, such as a wave or a scribble, runs through all the letters of the word.
 * Heavy print may look the same, so this is only a doubt.
 */
export function isScribbledOver(word: SeenWord, marks: Box[], picture: RenderedImage): boolean {
  const { box, baseline, lineHeight } = word;
  const isLong = (mark: Box): boolean =>
    widthOf(mark) >= NARROWEST_SCRIBBLE * lineHeight &&
    sharedWidth(mark, box) >= 0.9 * widthOf(box) &&
    touches(mark, box);
  if (!marks.some(isLong)) return false;
  const [top, bottom] = [baseline - 0.7 * lineHeight, baseline - LETTERS.low * lineHeight];
  const rows = rowsIn(picture, { ...box, top, bottom });
  const inked = rows[0]?.filter((_, x) => rows.some((row) => (row[x] ?? WHITE) < INK_LEVEL));
  return (inked?.length ?? 0) >= LEAST_INKED * widthOf(box);
}
