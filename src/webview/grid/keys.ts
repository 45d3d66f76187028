import type { CellAction } from '../../vscode/grid/messages';

/** Row 0 is the header, and column 0 the documents' names. */
export interface GridPosition {
  row: number;
  column: number;
}

/** Where a key takes the cursor, as in a spreadsheet. `last` is the bottom right cell. */
export function moveFor(
  { key, ctrlKey, metaKey, altKey }: KeyboardEvent,
  { row, column }: GridPosition,
  last: GridPosition,
  rowsOnPage: number,
): GridPosition | undefined {
  const isLeap = ctrlKey || metaKey;
  // These switch tabs and go back, in the editor.
  if (altKey || (isLeap && key.startsWith('Page'))) return undefined;
  const step = isLeap ? Infinity : 1;
  const moves: Record<string, GridPosition> = {
    ArrowUp: { row: row - step, column },
    ArrowDown: { row: row + step, column },
    ArrowLeft: { row, column: column - step },
    ArrowRight: { row, column: column + step },
    PageUp: { row: row - rowsOnPage, column },
    PageDown: { row: row + rowsOnPage, column },
    Home: { row: isLeap ? 0 : row, column: 0 },
    End: { row: isLeap ? last.row : row, column: last.column },
  };
  const target = moves[key];
  const within = (value: number, most: number): number => Math.min(most, Math.max(0, value));
  return (
    target && { row: within(target.row, last.row), column: within(target.column, last.column) }
  );
}

export const CELL_KEYS: Record<string, CellAction> = {
  c: 'confirm',
  o: 'override',
  w: 'withdraw',
  n: 'comment',
  r: 'run-again',
};
