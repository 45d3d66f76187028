import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { ColumnView, RowView } from '../../vscode/grid/messages';
import { useFocusMemory } from '../use-focus-memory';
import type { Sort } from './arrange';
import { cellId, HeaderRow, TableRow } from './cells';
import { placeOf, toggled, type GridLine } from './fold';
import { CELL_KEYS, moveFor, type GridPosition } from './keys';
import { noteInView, post, type ChangeArrangement, type CellCursor } from './state';
import { CELL_WIDTH, ROW_HEIGHT, useVisibleCells } from './use-visible-cells';

interface TableProps {
  title: string;
  columns: ColumnView[];
  rows: GridLine[];
  unfolded: string[];
  sort: Sort;
  cursor: CellCursor;
  arrange: ChangeArrangement;
}

export function Table(props: TableProps): JSX.Element {
  const { title, columns, rows, unfolded, sort, cursor, arrange } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const { hasRow, hasColumn, rowsOnPage, columnsOnPage } = useVisibleCells(scroller);
  const active = usePosition(rows, columns, cursor, arrange);
  const cursorAt = ({ row, column }: GridPosition): CellCursor => ({
    name: rows[row - 1]?.name,
    columnId: columns[column - 1]?.id,
  });

  // Also when the view shrinks, as it does when a document opens beside it.
  useLayoutEffect(() => {
    const cell = document.getElementById(cellId(active));
    cell?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [cursor.name, cursor.columnId, rowsOnPage, columnsOnPage]);

  useFocusMemory('#table');
  useNewColumn(columns, ({ id }) => arrange({ cursor: { ...cursor, columnId: id } }));

  const activate = (position: GridPosition): void => {
    const { name, columnId } = cursorAt(position);
    arrange({ cursor: { name, columnId } });
    if (name === undefined) {
      arrange({ sort: { columnId, descending: sort.columnId === columnId && !sort.descending } });
      return;
    }
    const { file, ...place } = placeOf(name, columnId);
    post({ type: 'open', place, file });
  };
  const fold = (line: string): void => {
    const { name } = placeOf(line, undefined);
    arrange({ unfolded: toggled(unfolded, name), cursor: { ...cursor, name } });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const last = { row: rows.length, column: columns.length };
    const target = moveFor(event, active, last, rowsOnPage);
    if (target) arrange({ cursor: cursorAt(target) });
    else if (event.ctrlKey || event.metaKey || event.altKey) return;
    else if (event.key === 'Enter' || event.key === ' ') activate(active);
    else if (event.key.toLowerCase() === 'f' && cursor.name !== undefined) fold(cursor.name);
    else if (!actOnLetter(event.key.toLowerCase(), cursorAt(active))) return;
    event.preventDefault();
  };

  // The active cell is drawn even out of view: a screen reader follows it.
  const drawnRows = [...rows.entries()].filter(([at]) => hasRow(at) || at + 1 === active.row);
  const inView = drawnRows.map(([, { name }]) => name);
  useEffect(() => noteInView(inView), [inView.join('\n')]);
  const isDrawn = (at: number): boolean => hasColumn(at) || at + 1 === active.column;
  return (
    <div
      ref={scroller}
      id="table"
      class="table"
      role="grid"
      tabIndex={0}
      aria-label={`Review of ${title}`}
      aria-describedby="keys"
      aria-rowcount={rows.length + 1}
      aria-colcount={columns.length + 1}
      aria-activedescendant={cellId(active)}
      style={{
        '--row-height': `${ROW_HEIGHT}px`,
        '--cell-width': `${CELL_WIDTH}px`,
        '--columns': columns.length,
        '--rows': rows.length + 1,
      }}
      onKeyDown={onKeyDown}
    >
      <div class="rows" role="rowgroup">
        <HeaderRow {...{ columns, sort, active, activate }} />
        {drawnRows.map(([at, row]) => (
          <TableRow
            key={row.name}
            {...{ row, isDrawn, active, activate }}
            number={at + 1}
            isUnfolded={unfolded.includes(row.name)}
            onFold={() => fold(row.name)}
          />
        ))}
      </div>
    </div>
  );
}

/**
 * The cursor follows its document through sorting. Where a filter drops the document, as when it
 * has just been signed off, the cursor passes to the one that takes its place.
 */
function usePosition(
  rows: RowView[],
  columns: ColumnView[],
  cursor: CellCursor,
  arrange: ChangeArrangement,
): GridPosition {
  const lastRow = useRef(0);
  const found = rows.findIndex(({ name }) => name === cursor.name) + 1;
  const isLost = cursor.name !== undefined && found === 0;
  const row = isLost ? Math.min(lastRow.current, rows.length) : found;
  lastRow.current = row;
  useLayoutEffect(() => {
    if (isLost) arrange({ cursor: { ...cursor, name: rows[row - 1]?.name } });
  });
  return { row, column: columns.findIndex(({ id }) => id === cursor.columnId) + 1 };
}

/** Tells of a column that was added, which may lie far out of view. */
function useNewColumn(columns: ColumnView[], onAdded: (column: ColumnView) => void): void {
  const known = useRef(columns);
  useLayoutEffect(() => {
    const added = columns.find(({ id }) => !known.current.some((column) => column.id === id));
    if (added && columns.length > known.current.length) onAdded(added);
    known.current = columns;
  }, [columns]);
}

/** Says whether the key meant anything here. */
function actOnLetter(key: string, { name: line, columnId }: CellCursor): boolean {
  const action = CELL_KEYS[key];
  const { name, file } = line === undefined ? {} : placeOf(line, columnId);
  if (key === '/') document.getElementById('filter')?.focus();
  else if (key === 'g' && name !== undefined) post({ type: 'regroup', file: file ?? name });
  else if (columnId === undefined) return false;
  else if (key === 'e') post({ type: 'column', action: 'edit', columnId });
  else if (key === 'm') post({ type: 'column', action: 'menu', columnId });
  else if (action && name !== undefined) post({ type: 'cell', action, place: { name, columnId } });
  else return false;
  return true;
}
