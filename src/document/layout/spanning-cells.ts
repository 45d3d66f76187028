import { boxAround, heightOf, middleOf, sharedWidth, widthOf } from '../boxes';
import type { Box } from '../page-content';
import { linesOf, type PrintedLine } from './lines';
import type { PaintedPhrase } from './phrases';

/** As a multiple of the font's size. */
const WIDEST_LEADING = 0.6;

/** Moves the rest of a cell that runs on past its neighbours' border up to the row where it starts. */
export function gatherSpanningCells(rows: PrintedLine[][], rules: Box[]): PrintedLine[][] {
  const uprights = rules.filter((rule) => heightOf(rule) > widthOf(rule));
  if (uprights.length === 0) return rows;
  const phrasesOf = (row: PrintedLine[]): PaintedPhrase[] => row.flatMap(({ phrases }) => phrases);
  const placed = rows
    .flatMap((row, at) => phrasesOf(row).map((phrase) => ({ phrase, row: at })))
    .sort((a, b) => a.phrase.order - b.phrase.order);
  const changed = new Set<number>();
  placed.forEach((next, at) => {
    const last = placed[at - 1];
    if (!last || last.row >= next.row || !isInSameCell(last.phrase, next.phrase, rules)) return;
    const [row = [], below = []] = rows.slice(last.row, last.row + 2);
    const { left, right } = boxAround(row);
    const y = middleOf(next.phrase);
    const isDivided = uprights.some(
      (rule) => rule.left > left && rule.right < right && rule.top < y && rule.bottom > y,
    );
    if (!isDivided || !below[0] || !hasBorderUnder(row, below[0], rules)) return;
    changed.add(last.row).add(next.row);
    next.row = last.row;
  });
  const byRow = Map.groupBy(placed, ({ row }) => row);
  return rows.map((row, at) =>
    changed.has(at) ? linesOf((byRow.get(at) ?? []).map(({ phrase }) => phrase)) : row,
  );
}

/** Whether any cell of the row ends here, although another may span the next row too. */
export function hasBorderUnder(row: PrintedLine[], next: PrintedLine, rules: Box[]): boolean {
  const top = middleOf(row.at(-1) ?? next);
  const borders = rules.filter((rule) => rule.top > top && rule.top <= middleOf(next));
  const isUnder = (rule: Box, { left, right, bottom }: PaintedPhrase): boolean =>
    rule.top >= bottom && rule.left < left && rule.right > right;
  return borders.some((rule) =>
    row.some(({ phrases }) => phrases.some((phrase) => isUnder(rule, phrase))),
  );
}

function isInSameCell(above: PaintedPhrase, below: PaintedPhrase, rules: Box[]): boolean {
  const isBetween = (rule: Box): boolean =>
    rule.top > middleOf(above) && rule.bottom < middleOf(below) && sharedWidth(rule, below) > 0;
  return (
    sharedWidth(above, below) > 0 &&
    below.top - above.bottom < WIDEST_LEADING * below.size &&
    !rules.some(isBetween)
  );
}
