import type { Span } from '../../document/document';
import { spansOf } from '../phrases';

const TABLE = /(?:^[^\n\t]*\t.*\n?){2,}/gm;

/** The cells of a table that match `value`, in a column whose heading matches `heading`. */
export function cellsUnder(text: string, heading: RegExp, value: RegExp): Span[] {
  return spansOf(text, TABLE).flatMap((table) => {
    const found: Span[] = [];
    let columns: number[] = [];
    let start = table.start;
    for (const row of text.slice(table.start, table.end).split('\n')) {
      const cells = row.split('\t');
      for (const [at, cell] of cells.entries()) {
        if (columns.includes(at) && value.test(cell))
          found.push({ start, end: start + cell.length });
        start += cell.length + 1;
      }
      if (columns.length === 0)
        columns = cells.flatMap((cell, at) => (heading.test(cell) ? at : []));
    }
    return found;
  });
}
