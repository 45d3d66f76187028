import { boxAround, middleOf, widthOf } from '../boxes';
import type { Box } from '../page-content';
import { carriesOn, linesOf, type PrintedLine } from './lines';
import type { PaintedPhrase } from './phrases';
import { underSideHeadings } from './side-headings';

interface Sides {
  left: PaintedPhrase[];
  right: PaintedPhrase[];
}

/** As multiples of the font's size. */
const NARROWEST_GUTTER = 0.6;
const NARROWEST_COLUMN = 9;
/** The narrower of two columns is at least this share of the wider. */
const COLUMN_BALANCE = 0.6;
/** In points. */
const SAME_MARGIN = 3;
const GUTTERS_TRIED = 5;
const DEEPEST_NESTING = 8;
const FEWEST_PROSE_LINES = 4;
const LEAST_WRAPPED_SHARE = 0.35;
/** Taller than the row of a table usually is. */
const FEWEST_LINES_IN_BLOCK = 10;
/** How often, for each line, the painting crosses from left to right. A table lies in between. */
const CROSSINGS = { inColumns: 0.12, lineByLine: 0.7 };

/** Splits lines that run across columns. Returns each column or full-width stretch in reading order. */
export function splitColumns(lines: PrintedLine[], rules: Box[], depth = 0): PrintedLine[][] {
  if (lines.length === 0) return [];
  const phrases = lines.flatMap((line) => line.phrases);
  const sizeOf = ({ left, right }: Sides): number => Math.min(left.length, right.length);
  const columns = (depth < DEEPEST_NESTING ? likelyGutters(phrases) : [])
    .flatMap((gutter) => stretchesClearOf(gutter, lines).map((stretch) => sidesOf(stretch, gutter)))
    .filter((sides) => sizeOf(sides) > 0)
    .sort((a, b) => sizeOf(b) - sizeOf(a))
    .find((sides) => areColumns(sides, rules));
  if (!columns) return [lines];

  const inside = new Set([...columns.left, ...columns.right]);
  const { top } = boxAround([...inside]);
  const outside = phrases.filter((phrase) => !inside.has(phrase));
  const above = outside.filter((phrase) => middleOf(phrase) < top);
  const below = outside.filter((phrase) => middleOf(phrase) >= top);
  const sides = underSideHeadings(columns.left, columns.right) ?? [columns.left, columns.right];
  return [above, ...sides, below].flatMap((part) => splitColumns(linesOf(part), rules, depth + 1));
}

/** Just left of where the most text starts, well inside the page's text. */
function likelyGutters(phrases: PaintedPhrase[]): number[] {
  const { left, right } = boxAround(phrases);
  const inside = phrases.filter((phrase) => {
    const margin = NARROWEST_COLUMN * phrase.size;
    return phrase.left > left + margin && phrase.left < right - margin;
  });
  const totalWidth = (group: PaintedPhrase[]): number =>
    group.reduce((sum, each) => sum + widthOf(each), 0);
  return [...Map.groupBy(inside, (phrase) => Math.round(phrase.left / SAME_MARGIN)).values()]
    .sort((a, b) => totalWidth(b) - totalWidth(a))
    .slice(0, GUTTERS_TRIED)
    .map((group) =>
      Math.max(...group.map((phrase) => phrase.left - NARROWEST_GUTTER * phrase.size)),
    );
}

/** Each run of lines that leave the gutter clear, and the tall blocks in it that were painted in one go. */
function stretchesClearOf(gutter: number, lines: PrintedLine[]): PrintedLine[][] {
  const stretches: PrintedLine[][] = [[]];
  for (const line of lines) {
    if (line.phrases.some(({ left, right }) => left < gutter && right > gutter)) stretches.push([]);
    else stretches.at(-1)?.push(line);
  }
  const isTall = (block: PrintedLine[]): boolean => block.length >= FEWEST_LINES_IN_BLOCK;
  return stretches
    .filter((stretch) => stretch.length > 1)
    .flatMap((stretch) => [stretch, ...paintedBlocks(stretch).filter(isTall)]);
}

/** Cuts wherever everything above was painted before everything below. */
function paintedBlocks(lines: PrintedLine[]): PrintedLine[][] {
  const ordersOf = ({ phrases }: PrintedLine): number[] => phrases.map(({ order }) => order);
  let earliest = Infinity;
  const earliestFrom = lines
    .toReversed()
    .map((line) => (earliest = Math.min(earliest, ...ordersOf(line))));
  const blocks: PrintedLine[][] = [];
  let latest = -Infinity;
  for (const line of lines) {
    if (latest < (earliestFrom.pop() ?? 0)) blocks.push([]);
    blocks.at(-1)?.push(line);
    latest = Math.max(latest, ...ordersOf(line));
  }
  return blocks;
}

/** A short line under the columns is no part of the left one if it was painted after the right. */
function sidesOf(stretch: PrintedLine[], gutter: number): Sides {
  const phrases = stretch.flatMap((line) => line.phrases);
  const left = phrases.filter((phrase) => phrase.left < gutter);
  const right = phrases.filter((phrase) => phrase.left >= gutter);
  if (crossings({ left, right }) > 1) return { left, right };
  const { bottom } = boxAround(right);
  const lastPainted = right.reduce((last, { order }) => Math.max(last, order), 0);
  return { left: left.filter(({ top, order }) => top < bottom || order < lastPainted), right };
}

/** A table is painted row by row, and columns one after the other, or by OCR line by line. */
function areColumns(sides: Sides, rules: Box[]): boolean {
  const { left, right } = sides;
  const widths = [left, right].map((side) =>
    side.reduce((widest, each) => Math.max(widest, widthOf(each)), 0),
  );
  if (crossings(sides) <= 1 && underSideHeadings(left, right)) return true;
  if (Math.min(...widths) < NARROWEST_COLUMN * (left[0]?.size ?? 0)) return false;
  if (isRuledAcross(sides, rules)) return false;
  const [leftLines, rightLines] = [linesOf(left), linesOf(right)];
  const isBalanced = Math.min(...widths) >= COLUMN_BALANCE * Math.max(...widths);
  const isProse = readsAsProse(leftLines) && readsAsProse(rightLines);
  const crossed = crossings(sides);
  const wraps = leftLines.slice(1).some(({ text }) => carriesOn(text));
  if (crossed <= 1) return isProse || (isBalanced && wraps);
  const rate = crossed / Math.min(leftLines.length, rightLines.length);
  return isBalanced && isProse && (rate <= CROSSINGS.inColumns || rate >= CROSSINGS.lineByLine);
}

function readsAsProse(lines: PrintedLine[]): boolean {
  const wrapped = lines.filter(({ text }) => carriesOn(text));
  return lines.length >= FEWEST_PROSE_LINES && wrapped.length >= LEAST_WRAPPED_SHARE * lines.length;
}

/** How often the painting goes from the left side to the right. */
function crossings({ left, right }: Sides): number {
  const onRight = new Set(right);
  const painted = [...left, ...right].sort((a, b) => a.order - b.order);
  return painted.filter((phrase, at) => {
    const before = painted[at - 1];
    return before && onRight.has(phrase) && !onRight.has(before);
  }).length;
}

/** Whether a rule parts the rows on both sides at the same height. */
function isRuledAcross({ left, right }: Sides, rules: Box[]): boolean {
  const [leftBox, rightBox] = [boxAround(left), boxAround(right)];
  const under = (side: Box): number[] =>
    rules
      .filter((rule) => rule.top > Math.max(leftBox.top, rightBox.top))
      .filter((rule) => rule.bottom < Math.min(leftBox.bottom, rightBox.bottom))
      .filter((rule) => rule.left <= side.left + 1 && rule.right >= side.right - 1)
      .map(middleOf);
  const rightRules = under(rightBox);
  return under(leftBox).some((y) => rightRules.some((other) => Math.abs(other - y) < 1));
}
