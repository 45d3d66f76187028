import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { CellView, ColumnView } from '../../vscode/grid/messages';
import { count } from '../../runtime/wording';
import { Icon } from '../components/icon';
import type { Sort } from './arrange';
import type { GridLine } from './fold';
import type { GridPosition } from './keys';
import { Headline } from './headline';
import { post } from './state';
import { ROW_HEIGHT } from './use-visible-cells';

const SIGN_OFF_ICONS = {
  confirmed: 'verified-filled',
  overridden: 'edit',
  stale: 'history',
  unchecked: 'lock',
};

export function cellId({ row, column }: GridPosition): string {
  return `cell-${row}-${column}`;
}

interface Steering {
  active: GridPosition;
  activate: (position: GridPosition) => void;
}

interface BoxProps extends Steering {
  at: GridPosition;
  role: 'gridcell' | 'rowheader' | 'columnheader';
  title: string;
  sorted?: 'ascending' | 'descending';
  children: ComponentChildren;
}

function Box({ at, active, activate, sorted, ...rest }: BoxProps): JSX.Element {
  return (
    <div
      id={cellId(at)}
      class="cell"
      style={{ gridColumn: at.column + 1 }}
      aria-colindex={at.column + 1}
      aria-selected={at.row === active.row && at.column === active.column}
      aria-sort={sorted}
      onClick={() => activate(at)}
      {...rest}
    />
  );
}

export function HeaderRow(props: Steering & { columns: ColumnView[]; sort: Sort }): JSX.Element {
  const { columns, sort, ...steering } = props;
  const direction = sort.descending ? 'descending' : 'ascending';
  return (
    <div class="line header" role="row" aria-rowindex={1}>
      {[undefined, ...columns].map((column, at) => (
        <Box
          key={column?.id ?? ''}
          {...steering}
          at={{ row: 0, column: at }}
          role="columnheader"
          title={column?.text ?? 'Sort by name'}
          sorted={sort.columnId === column?.id ? direction : undefined}
        >
          <span class="column-title">{column?.title ?? 'Document'}</span>
          {sort.columnId === column?.id && (
            <Icon name={sort.descending ? 'arrow-down' : 'arrow-up'} />
          )}
          {column && <MenuButton columnId={column.id} />}
        </Box>
      ))}
    </div>
  );
}

/** For the mouse. The keyboard has M, so the grid stays one tab stop. */
function MenuButton({ columnId }: { columnId: string }): JSX.Element {
  const open = (event: Event): void => {
    event.stopPropagation();
    post({ type: 'column', action: 'menu', columnId });
  };
  return (
    <span class="icon-button" title="Edit, run or remove (M)" aria-hidden="true" onClick={open}>
      <Icon name="ellipsis" />
    </span>
  );
}

interface RowProps extends Steering {
  row: GridLine;
  number: number;
  isUnfolded: boolean;
  onFold: () => void;
  isDrawn: (cell: number) => boolean;
}

export function TableRow(props: RowProps): JSX.Element {
  const { row, number, isDrawn, isUnfolded, onFold, ...steering } = props;
  // Preact passes over an element that it has seen before, so scrolling draws only new rows.
  const contents = useMemo(() => row.cells.map((cell) => <CellContent cell={cell} />), [row]);
  return (
    <div
      class={row.file ? 'line later' : 'line'}
      role="row"
      aria-rowindex={number + 1}
      style={{ top: `${number * ROW_HEIGHT}px` }}
    >
      <Box
        {...steering}
        at={{ row: number, column: 0 }}
        role="rowheader"
        title={(row.file ?? row).name}
      >
        <RowName {...{ row, isUnfolded, onFold }} />
      </Box>
      {[...row.cells.entries()]
        .filter(([at]) => isDrawn(at))
        .map(([at, cell]) => (
          <Box
            key={at}
            {...steering}
            at={{ row: number, column: at + 1 }}
            role="gridcell"
            title={`${cell.headline}\n${cell.support}`}
          >
            {contents[at]}
          </Box>
        ))}
    </div>
  );
}

function RowName({
  row,
  isUnfolded,
  onFold,
}: Pick<RowProps, 'row' | 'isUnfolded' | 'onFold'>): JSX.Element {
  const { name } = row.file ?? row;
  const folderEnd = name.lastIndexOf('/') + 1;
  const fold = (event: Event): void => {
    event.stopPropagation();
    onFold();
  };
  return (
    <>
      <span class="name">{name.slice(folderEnd)}</span>
      <span class="support">
        {!row.file && row.files.length > 1 && (
          <span class="flag fold" title="Show or hide them (F)" onClick={fold}>
            <Icon name={isUnfolded ? 'chevron-down' : 'chevron-right'} />
            {count(row.files.length - 1, 'later file')}{' '}
          </span>
        )}
        {!row.file && row.missing.length > 0 && (
          <span class="flag stale" title={row.missing.join('\n')}>
            {row.missing.length} missing{' '}
          </span>
        )}
        {row.file?.title ?? name.slice(0, folderEnd)}
      </span>
    </>
  );
}

function CellContent({ cell }: { cell: CellView }): JSX.Element {
  const { outcome, headline, support, hasWarnings, hasComments, signOff } = cell;
  return (
    <>
      <span class="first-line">
        <Headline outcome={outcome} text={headline} />
        {hasComments && (
          <span class="flag" role="img" aria-label="Has comments" title="Has comments">
            <Icon name="comment" />
          </span>
        )}
        {hasWarnings && (
          <span class="flag warning" role="img" aria-label="Has warnings" title="Has warnings">
            <Icon name="warning" />
          </span>
        )}
      </span>
      <span class="support">
        {signOff && (
          <span class={`flag ${signOff.state}`}>
            <Icon name={SIGN_OFF_ICONS[signOff.state]} />
            {signOff.label}
          </span>
        )}{' '}
        {support}
      </span>
    </>
  );
}
