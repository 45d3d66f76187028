import type { Span } from '../../document/document';
import { indexAt } from '../../document/places';

/** A cell of a table, or a whole paragraph. */
export interface TextCell extends Span {
  text: string;
  left?: TextCell;
  above?: TextCell;
  below?: TextCell;
  /** The first cell of its column, where it is in a table. */
  heading?: TextCell;
}

/** A text as rows of cells, to find what labels a value and what goes on under it. */
export class TextAsCells {
  readonly all: TextCell[] = [];

  constructor(readonly text: string) {
    let start = 0;
    let last: TextCell[] = [];
    for (const line of text.split('\n')) {
      const row = line.split('\t').map((words): TextCell => {
        const cell = { start, end: start + words.length, text: words };
        start = cell.end + 1;
        return cell;
      });
      for (const [at, cell] of row.entries()) {
        cell.left = row[at - 1];
        // Rows of unequal length are matched from the right: a label's value may go on under it.
        cell.above = last[at + last.length - row.length];
        if (cell.above) cell.above.below = cell;
        if (row.length > 1 && last.length > 1) cell.heading = last[at]?.heading ?? last[at];
        this.all.push(cell);
      }
      last = row;
    }
  }

  at(offset: number): TextCell {
    return this.all[indexAt(this.all, offset)] ?? { start: 0, end: 0, text: '' };
  }

  /** The ends of the texts that may label what starts at `offset`: before it, or over it. */
  labelsOf(offset: number, length = 48): string[] {
    const cell = this.at(offset);
    const before = this.text.slice(Math.max(cell.start, offset - length), offset);
    if (/\p{L}/u.test(before)) return [before];
    const around = [cell.left, cell.heading, cell.above];
    return around.flatMap((each) => each?.text.slice(-length) ?? []);
  }
}
