import { boxAround, heightOf, middleOf, sharedHeight, widthOf } from '../boxes';
import { parseLabel } from '../clauses/labels';
import type { Box } from '../page-content';
import { carriesOn, linesOf, type PrintedLine } from './lines';
import type { PaintedPhrase } from './phrases';
import { gatherSpanningCells, hasBorderUnder } from './spanning-cells';

/** As multiples of the font's size. */
const WIDEST_GAP_IN_CELL = 1.6;
const NARROWEST_CELL_GAP = 0.5;
const ALIGNED = 1;
const WIDEST_INDENT = 4;
const WIDEST_JUSTIFIED_GAP = 2;
const WIDEST_SHORT_CELL = 12;
const WIDEST_STEP = 0.7;
const WIDEST_LEADING = 0.25;
const WIDEST_PADDING = 5;

const MOST_LINES_ABOVE_CENTRED = 3;
const MOST_LINES_IN_SHORT_CELL = 4;
const MOST_LINES_IN_RULED_ROW = 14;

/** The first and last index of the lines that make one row of a table. */
type IndexRange = [first: number, last: number];

/** Puts the lines of a table's rows in the order of their cells, so that each cell stays whole. */
export function arrangeRows(lines: PrintedLine[], rules: Box[]): PrintedLine[] {
  const stacks = stacksOf(lines);
  const ranges = [
    ...ruledRows(lines, rules),
    ...bandedRows(lines, rules),
    ...paintedRows(stacks, lines),
    ...shortCells(stacks, lines),
    ...wrappedRows(lines),
    ...steppedRows(lines),
    ...wrappedLabels(lines),
  ];
  const joinsNext = new Set<number>();
  for (const [first, last] of ranges) {
    for (let at = first; at < last; at++) joinsNext.add(at);
  }
  const rows: PrintedLine[][] = [];
  lines.forEach((line, at) => {
    const row = rows.at(-1);
    if (row && joinsNext.has(at - 1) && !hasBorderUnder(row, line, rules)) row.push(line);
    else rows.push([line]);
  });
  return gatherSpanningCells(rows, rules).flatMap((row) =>
    row.length > 1 ? inCellOrder(row) : row,
  );
}

function isRuledBetween(above: PrintedLine, below: PrintedLine, rules: Box[]): boolean {
  const between = rules.filter(
    (rule) => rule.top > above.bottom - 0.05 * above.size && rule.bottom < middleOf(below),
  );
  const isUnder = (phrase: PaintedPhrase): boolean => runsPast(between, phrase);
  return above.phrases.every(isUnder) && below.phrases.every(isUnder);
}

/** Lines between two rules, with an upright rule through them. */
function ruledRows(lines: PrintedLine[], rules: Box[]): IndexRange[] {
  const uprights = rules.filter((rule) => heightOf(rule) > widthOf(rule));
  if (uprights.length === 0) return [];
  const ranges: IndexRange[] = [];
  let first = 0;
  lines.forEach((line, last) => {
    const next = lines[last + 1];
    if (next && isNear(line, next) && !isRuledBetween(line, next, rules)) return;
    const row = lines.slice(first, last + 1);
    const left = Math.min(...row.map((each) => each.left));
    const right = Math.max(...row.map((each) => each.right));
    const isDivided = (each: PrintedLine): boolean =>
      uprights.some(
        (rule) =>
          rule.left > left &&
          rule.right < right &&
          rule.top < each.top + each.size / 2 &&
          rule.bottom > middleOf(each),
      );
    const isOpen = first === 0 && !next;
    if (!isOpen && row.length <= MOST_LINES_IN_RULED_ROW && row.every(isDivided))
      ranges.push([first, last]);
    first = last + 1;
  });
  return ranges;
}

/** A short label and its value between two level rules, where either may be set higher than the other. */
function bandedRows(lines: PrintedLine[], rules: Box[]): IndexRange[] {
  const ranges: IndexRange[] = [];
  let first = 0;
  lines.forEach((line, last) => {
    const next = lines[last + 1];
    if (next && !isRuledBetween(line, next, rules)) return;
    const row = lines.slice(first, last + 1);
    if (row.length > 1 && row.length <= MOST_LINES_IN_RULED_ROW && isLabelAndValue(row)) {
      const { top, bottom } = boxAround(row);
      const isRuledWithin = (from: number, to: number): boolean => {
        const there = rules.filter((rule) => rule.top > from && rule.bottom < to);
        return row.every(({ phrases }) => phrases.every((phrase) => runsPast(there, phrase)));
      };
      const padding = WIDEST_PADDING * line.size;
      const above = Math.max(lines[first - 1]?.bottom ?? -Infinity, top - padding);
      const below = Math.min(next?.top ?? Infinity, bottom + padding);
      if (isRuledWithin(above, top + line.size / 2) && isRuledWithin(bottom - line.size / 2, below))
        ranges.push([first, last]);
    }
    first = last + 1;
  });
  return ranges;
}

/** The label is one stretch of lines, and is painted before all of its value. */
function isLabelAndValue(row: PrintedLine[]): boolean {
  const [label, value, ...others] = cellsOf(row.flatMap(({ phrases }) => phrases));
  if (!label || !value || others.length > 0) return false;
  const labelLines = linesOf(label);
  const orders = (cell: PaintedPhrase[]): number[] => cell.map(({ order }) => order);
  return (
    labelLines.length <= MOST_LINES_IN_SHORT_CELL &&
    labelLines.some(({ text }) => /\p{L}{3}/u.test(text)) &&
    labelLines.slice(1).every((line, at) => line.top - (labelLines[at]?.bottom ?? 0) < line.size) &&
    Math.max(...orders(label)) < Math.min(...orders(value))
  );
}

function runsPast(rules: Box[], phrase: PaintedPhrase): boolean {
  return rules.some((rule) => rule.left <= phrase.left && rule.right >= phrase.right);
}

function isNear(above: Box & { size: number }, below: Box): boolean {
  return below.top - above.bottom < WIDEST_GAP_IN_CELL * above.size;
}

/** Phrases painted one under another, with the indexes of their first and last lines. */
interface Stack {
  first: number;
  last: number;
  start: PaintedPhrase;
  end: PaintedPhrase;
}

/** Where the painting goes back up and to the right, it has finished one cell and starts the next. */
function paintedRows(stacks: Stack[], lines: PrintedLine[]): IndexRange[] {
  return stacks.flatMap((cell, at): IndexRange[] => {
    const next = stacks[at + 1];
    if (!next || next.start.left <= cell.end.right) return [];
    const isAlongside = next.first <= cell.last && next.end.bottom > cell.start.top;
    if (!isAlongside) return [];
    const isStaggered =
      next.first - cell.first <= MOST_LINES_ABOVE_CENTRED && overlapsAbove(lines, next.first);
    return [[isStaggered ? Math.min(cell.first, next.first) : next.first, cell.last]];
  });
}

/** A few words that wrap beside other text stay together, even if they were painted apart from it. */
function shortCells(stacks: Stack[], lines: PrintedLine[]): IndexRange[] {
  return stacks.flatMap(({ first, last, start, end }): IndexRange[] => {
    const isShort = last > first && last - first < MOST_LINES_IN_SHORT_CELL;
    if (!isShort || !carriesOn(end.words[0]?.text ?? '')) return [];
    const edge = Math.max(start.right, end.right);
    const isNarrow = edge - Math.min(start.left, end.left) < WIDEST_SHORT_CELL * start.size;
    const isBeside = (other: PaintedPhrase): boolean =>
      other.left > edge && sharedHeight(other, start) > 0;
    const hasNeighbour = lines.slice(first, last + 1).some(({ phrases }) => phrases.some(isBeside));
    return isNarrow && hasNeighbour ? [[first, last]] : [];
  });
}

function stacksOf(lines: PrintedLine[]): Stack[] {
  const painted = lines
    .flatMap((line, index) => line.phrases.map((phrase) => ({ phrase, index })))
    .sort((a, b) => a.phrase.order - b.phrase.order);
  const stacks: Stack[] = [];
  for (const { phrase, index } of painted) {
    const stack = stacks.at(-1);
    const gap = stack ? (phrase.left - stack.end.right) / phrase.size : Infinity;
    const isUnder = stack && index > stack.last && isNear(stack.end, phrase) && gap < WIDEST_INDENT;
    if (stack && (isUnder || (index === stack.last && gap < WIDEST_JUSTIFIED_GAP))) {
      stack.last = index;
      stack.end = phrase;
    } else {
      stacks.push({ first: index, last: index, start: phrase, end: phrase });
    }
  }
  return stacks;
}

/** The lines of cells that are centred on each other are staggered. */
function overlapsAbove(lines: PrintedLine[], index: number): boolean {
  const [above, line] = [lines[index - 1], lines[index]];
  return !!above && !!line && line.top < above.bottom - line.size / 10;
}

/** A line whose cells each carry on the cell above, where the painting gives no sign of it. */
function wrappedRows(lines: PrintedLine[]): IndexRange[] {
  return lines.flatMap((line, at): IndexRange[] => {
    const above = lines[at - 1];
    if (!above?.text.includes('\t') || line.top - above.bottom > 0.6 * line.size) return [];
    const isUnderCell = (phrase: PaintedPhrase): boolean =>
      carriesOn(phrase.words[0]?.text ?? '') &&
      above.phrases.some(({ left }) => Math.abs(left - phrase.left) < ALIGNED * line.size);
    return line.phrases.every(isUnderCell) ? [[at - 1, at]] : [];
  });
}

/** A first cell that is set at the top of its row, and the others at the foot. */
function steppedRows(lines: PrintedLine[]): IndexRange[] {
  return lines.flatMap((line, last): IndexRange[] => {
    const cell = lines[last - 1];
    if (!cell || line.top - cell.bottom > WIDEST_STEP * line.size) return [];
    const isBeside = (other: PrintedLine | undefined): other is PrintedLine =>
      !!other && other.right < line.left - NARROWEST_CELL_GAP * line.size;
    const isLabel = cell.text.endsWith(':') && line.left - cell.right > WIDEST_INDENT * line.size;
    if (!isBeside(cell) || !(line.text.includes('\t') || isLabel)) return [];
    let first = last - 1;
    while (isBeside(lines[first - 1]) && wrapsTo(lines[first - 1], lines[first])) first--;
    const isEndOfProse =
      wrapsTo(lines[first - 1], lines[first]) && carriesOn(lines[first]?.text ?? '');
    return isEndOfProse || last - first > MOST_LINES_IN_SHORT_CELL ? [] : [[first, last]];
  });
}

/** A row whose value stands beside the second line of its label. */
function wrappedLabels(lines: PrintedLine[]): IndexRange[] {
  return lines.flatMap((line, at): IndexRange[] => {
    const above = lines[at - 1];
    const value = line.words[line.separators.indexOf('\t')];
    if (!above || !value || above.right > value.left || !wrapsTo(above, line)) return [];
    if (/\t|[.:;]$/.test(above.text) || carriesOn(above.text) || parseLabel(line.text)) return [];
    const isIndented = parseLabel(above.text) !== undefined && line.left > above.left + line.size;
    if (!isIndented && !/ (?:and|of|or|for|per)$/.test(above.text)) return [];
    const isInValue = (next: PrintedLine | undefined): boolean =>
      !!next && next.left > value.left - line.size;
    let last = at;
    while (isInValue(lines[last + 1]) && wrapsTo(lines[last], lines[last + 1])) last++;
    return [[at - 1, last]];
  });
}

function wrapsTo(above: PrintedLine | undefined, line: PrintedLine | undefined): boolean {
  return !!above && !!line && line.top - above.bottom < WIDEST_LEADING * line.size;
}

function inCellOrder(row: PrintedLine[]): PrintedLine[] {
  const cells = cellsOf(row.flatMap((line) => line.phrases)).map(linesOf);
  if (cells.length < 2 || isListOfValues(cells)) return row;
  return cells.flatMap((lines, cell) =>
    lines.map((line, at): PrintedLine => {
      const start = cell === 0 ? 'first-cell' : 'next-cell';
      return { ...line, inRow: at === 0 ? start : 'same-cell' };
    }),
  );
}

/** Groups the phrases between the gutters that run through all of them. */
function cellsOf(phrases: PaintedPhrase[]): PaintedPhrase[][] {
  const cells: PaintedPhrase[][] = [];
  let right = -Infinity;
  for (const phrase of phrases.toSorted((a, b) => a.left - b.left)) {
    if (phrase.left > right + NARROWEST_CELL_GAP * phrase.size) cells.push([]);
    cells.at(-1)?.push(phrase);
    right = Math.max(right, phrase.right);
  }
  return cells;
}

/** Labels painted first and their values later look like two tall cells, but each line is a row. */
function isListOfValues([labels = [], values = []]: PrintedLine[][]): boolean {
  if (labels.length < 2 || values.length < 2 || labels.some(({ text }) => carriesOn(text)))
    return false;
  const labelOf = (value: PrintedLine): PrintedLine | undefined =>
    labels.find((label) => Math.abs(middleOf(label) - middleOf(value)) < value.size / 2);
  return values.every((value) => {
    const label = labelOf(value);
    return label && (label.text.endsWith(':') || /^[\p{Sc}\d]/u.test(value.text));
  });
}
