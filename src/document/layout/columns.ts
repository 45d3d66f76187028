import { boxAround, middleOf, widthOf } from '../boxes';
import type { Box } from '../page-content';
import { carriesOn, linesOf, type Line } from './lines';
import type { Phrase } from './phrases';

/** As multiples of the font's size. */
const NARROWEST_GUTTER = 0.6;
const NARROWEST_COLUMN = 9;
/** The narrower of two columns is at least this share of the wider. */
const COLUMN_BALANCE = 0.6;
const GUTTERS_TRIED = 5;
const DEEPEST_NESTING = 12;
/** What it takes to tell columns from a table when they were painted line by line, as OCR does. */
const FEWEST_PROSE_LINES = 4;
const LEAST_WRAPPED_SHARE = 0.35;

/** Splits lines that run across columns. Returns each column or full-width stretch in reading order. */
export function splitColumns(lines: Line[], rules: Box[], depth = 0): Line[][] {
  if (lines.length === 0) return [];
  const phrases = lines.flatMap((line) => line.phrases);
  const gutters = depth < DEEPEST_NESTING ? likelyGutters(phrases) : [];
  for (const gutter of gutters) {
    for (const stretch of stretchesClearOf(gutter, lines)) {
      const { left, right } = sidesOf(stretch, gutter);
      if (!areColumns(left, right, rules)) continue;
      const inside = new Set([...left, ...right]);
      const { top } = boxAround([...inside]);
      const outside = phrases.filter((phrase) => !inside.has(phrase));
      const above = outside.filter((phrase) => middleOf(phrase) < top);
      const below = outside.filter((phrase) => middleOf(phrase) >= top);
      return [above, left, right, below].flatMap((part) =>
        splitColumns(linesOf(part), rules, depth + 1),
      );
    }
  }
  return [lines];
}

/** Just left of where several phrases start, well inside the text. */
function likelyGutters(phrases: Phrase[]): number[] {
  const { left, right } = boxAround(phrases);
  const starts = new Map<number, { gutter: number; weight: number }>();
  for (const phrase of phrases) {
    const margin = NARROWEST_COLUMN * phrase.size;
    if (phrase.left < left + margin || phrase.left > right - margin) continue;
    const key = Math.round(phrase.left / 3);
    const start = starts.get(key) ?? {
      gutter: phrase.left - NARROWEST_GUTTER * phrase.size,
      weight: 0,
    };
    start.weight += widthOf(phrase);
    starts.set(key, start);
  }
  return [...starts.values()]
    .sort((a, b) => b.weight - a.weight)
    .slice(0, GUTTERS_TRIED)
    .map(({ gutter }) => gutter)
    .sort((a, b) => a - b);
}

function stretchesClearOf(gutter: number, lines: Line[]): Phrase[][] {
  const stretches: Phrase[][] = [[]];
  for (const { phrases } of lines) {
    if (phrases.some(({ left, right }) => left < gutter && right > gutter)) stretches.push([]);
    else stretches.at(-1)?.push(...phrases);
  }
  return stretches.filter((stretch) => stretch.length >= 3);
}

/** A short line under the columns is no part of the left one if it was painted after the right. */
function sidesOf(stretch: Phrase[], gutter: number): { left: Phrase[]; right: Phrase[] } {
  const right = stretch.filter((phrase) => phrase.left >= gutter);
  const { bottom } = boxAround(right);
  const lastPainted = right.reduce((last, { order }) => Math.max(last, order), 0);
  const isAfter = (phrase: Phrase): boolean => phrase.top > bottom && phrase.order > lastPainted;
  const left = stretch.filter((phrase) => phrase.left < gutter);
  return { left: crossings(left, right) > 1 ? left : left.filter((each) => !isAfter(each)), right };
}

function areColumns(left: Phrase[], right: Phrase[], rules: Box[]): boolean {
  if (left.length === 0 || right.length === 0) return false;
  const widths = [left, right].map((side) => Math.max(...side.map(widthOf)));
  const size = left[0]?.size ?? 0;
  if (Math.min(...widths) < NARROWEST_COLUMN * size) return false;
  const sides = [linesOf(left), linesOf(right)];
  const wrapped = sides.map((lines) => lines.filter(({ text }) => carriesOn(text)).length);
  const isBalanced = Math.min(...widths) >= COLUMN_BALANCE * Math.max(...widths);
  const isProse = sides.every(
    (lines, side) =>
      lines.length >= FEWEST_PROSE_LINES &&
      (wrapped[side] ?? 0) >= LEAST_WRAPPED_SHARE * lines.length,
  );
  if (isRuledAcross(left, right, rules)) return false;

  // A table is painted row by row, and columns one after the other.
  const crossed = crossings(left, right);
  const shorter = Math.min(...sides.map((lines) => lines.length));
  if (crossed <= 1) return isProse || (isBalanced && (wrapped[0] ?? 0) > 0);
  const isLineByLine = crossed >= 0.7 * shorter;
  const isMostlyInColumns = crossed <= 0.12 * shorter;
  return isBalanced && isProse && (isLineByLine || isMostlyInColumns);
}

/** How often the painting goes from the left side to the right. */
function crossings(left: Phrase[], right: Phrase[]): number {
  const onRight = new Set(right);
  const painted = [...left, ...right].sort((a, b) => a.order - b.order);
  return painted.filter((phrase, at) => {
    const before = painted[at - 1];
    return before && onRight.has(phrase) && !onRight.has(before);
  }).length;
}

/** Whether rules part the rows on both sides at the same heights. */
function isRuledAcross(left: Phrase[], right: Phrase[], rules: Box[]): boolean {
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
