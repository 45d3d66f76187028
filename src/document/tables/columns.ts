import type { HorizontalExtent } from '../clauses/paragraph';

/** Where each cell of a row stands. A row with no such measure has one tab for each column. */
type Extents = readonly HorizontalExtent[];

/** The column of each cell of each row, by where the cells of the fullest rows stand. */
export function columnsOf(rows: Extents[]): number[][] {
  const most = rows.reduce((count, cells) => Math.max(count, cells.length), 0);
  const full = rows.filter((cells) => cells.length === most);
  // The last is a row of values, and no heading that spans several.
  const columns = full.at(-1) ?? [];
  return rows.map((cells) => {
    let next = 0;
    return cells.map((cell, at) => {
      const possible = columns.slice(next, most - (cells.length - at) + 1);
      const gaps = possible.map((column) => gapBetween(column, cell));
      next += gaps.indexOf(Math.min(...gaps)) + 1;
      return next - 1;
    });
  });
}

function gapBetween(a: HorizontalExtent, b: HorizontalExtent): number {
  return Math.max(0, Math.max(a.left, b.left) - Math.min(a.right, b.right));
}
