import { boxAround, sharedWidth } from '../boxes';
import type { Box } from '../page-content';
import type { FlowLine } from './flow-line';
import { endsSentence } from './joints';
import { carriesOn, linesOf, splitAtTabs } from './lines';

type CellLines = FlowLine[];

const boxOf = (cell: CellLines): Box => boxAround(cell.map(({ line }) => line));

/**
 * A table's row with the rest of its cells from the top of the next page, where `rest` is that.
 * Each cell is then whole, so the lines of the two pages take turns.
 */
export function mendRow(row: FlowLine[], rest: FlowLine[]): FlowLine[] | undefined {
  const cells = cellsOf(row);
  if (cells.length < 2) return undefined;
  const pieces = inColumns(rest, cells.map(boxOf));
  if (!pieces) return undefined;
  const goesOn = ([column, piece]: [number, CellLines]): boolean => {
    const above = cells[column]?.at(-1)?.line.text ?? '';
    const isUnfinished = !endsSentence(above) && /\p{L} /u.test(above);
    return (
      isUnfinished && (carriesOn(piece[0]?.line.text ?? '') || / (?:the|of|and|or|to)$/.test(above))
    );
  };
  // A new row has a first cell of its own.
  const first = pieces.get(0);
  if (first ? !goesOn([0, first]) : ![...pieces].some(goesOn)) return undefined;
  return cells.flatMap((cell, column) =>
    [...cell, ...(pieces.get(column) ?? [])].map((entry, at): FlowLine => {
      const start = column === 0 ? 'paragraph' : 'cell';
      return { ...entry, joint: at === 0 ? start : 'wrap' };
    }),
  );
}

/** The lines' words by the column that they stand in, unless some run across several. */
function inColumns(lines: FlowLine[], columns: Box[]): Map<number, CellLines> | undefined {
  const columnOf = (phrase: Box): number => {
    const met = columns.flatMap((column, at) => (sharedWidth(column, phrase) > 0 ? at : []));
    return met.length === 1 ? (met[0] ?? -1) : -1;
  };
  const pieces = new Map<number, CellLines>();
  for (const entry of lines) {
    for (const [column, phrases] of Map.groupBy(entry.line.phrases, columnOf)) {
      const own = linesOf(phrases).map((line) => ({ ...entry, line }));
      pieces.set(column, [...(pieces.get(column) ?? []), ...own]);
    }
  }
  return pieces.has(-1) ? undefined : pieces;
}

function cellsOf(paragraph: FlowLine[]): CellLines[] {
  const cells: CellLines[] = [];
  for (const entry of paragraph) {
    splitAtTabs(entry.line).forEach((line, at) => {
      if (at > 0 || entry.joint === 'cell' || cells.length === 0) cells.push([]);
      cells.at(-1)?.push({ ...entry, line });
    });
  }
  return cells;
}
