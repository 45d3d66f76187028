import { render, type JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Status } from '../../vscode/grid/messages';
import { Button } from '../components/button';
import { Busy, Empty } from '../components/states';
import { filterRows, markWaiting, NO_FILTER, sortRows } from './arrange';
import { Details } from './details';
import { FolderNotices } from './family';
import { placeOf, withUnfolded } from './fold';
import { post, useArrangement, useContent, type Content } from './state';
import { Table } from './table';
import { FilterBar, Toolbar } from './toolbar';

function App(): JSX.Element {
  const { grid, status, details } = useContent();
  if (!grid || !status) return <Busy label="Opening the review…" />;
  return <ReviewGrid grid={grid} status={status} details={details} />;
}

interface ReviewGridProps {
  grid: NonNullable<Content['grid']>;
  status: Status;
  details: Content['details'];
}

function ReviewGrid({ grid, status, details }: ReviewGridProps): JSX.Element {
  const { columns } = grid;
  const isFilling = status.activity?.fillsGaps ?? false;
  const rows = useMemo(
    () => (isFilling ? markWaiting(grid.rows) : grid.rows),
    [grid.rows, isFilling],
  );
  const [{ filter, sort, cursor, unfolded }, arrange] = useArrangement(grid.review);
  const shown = useMemo(
    () => sortRows(filterRows(rows, columns, filter), columns, sort),
    [rows, columns, filter, sort],
  );
  const lines = useMemo(() => withUnfolded(shown, unfolded), [shown, unfolded]);
  const { columnId } = cursor;
  const name = cursor.name && placeOf(cursor.name, columnId).name;
  useEffect(() => {
    if (name !== undefined) post({ type: 'select', place: { name, columnId } });
  }, [name, columnId]);
  const row = shown.find((each) => each.name === name);
  const isSelected = row && details?.name === name && details?.columnId === columnId;
  const isWaiting = isFilling && details?.said.outcome === 'not-run';

  return (
    <>
      <Toolbar title={grid.title} status={status} canExport={rows.length * columns.length > 0} />
      <FolderNotices status={status} />
      {rows.length === 0 && !status.activity && status.problems.length === 0 && <NoDocuments />}
      {rows.length > 0 && columns.length === 0 && <NoColumns documents={rows.length} />}
      {rows.length > 0 && columns.length > 0 && (
        <>
          <FilterBar {...{ columns, filter, arrange }} shown={shown.length} total={rows.length} />
          <Table
            {...{ columns, sort, cursor, unfolded, arrange }}
            rows={lines}
            title={grid.title}
          />
          {shown.length === 0 ? (
            <Empty icon="filter" title="No document matches">
              <Button onClick={() => arrange({ filter: NO_FILTER })}>Clear the filter</Button>
            </Empty>
          ) : (
            <Details
              column={columns.find(({ id }) => id === columnId)}
              row={row}
              details={isSelected && !isWaiting ? details : undefined}
            />
          )}
        </>
      )}
    </>
  );
}

function NoDocuments(): JSX.Element {
  return (
    <Empty icon="folder" title="This folder holds no PDF or Word files">
      <p>Put some in it, and they will appear here.</p>
    </Empty>
  );
}

function NoColumns({ documents }: { documents: number }): JSX.Element {
  const subject =
    documents === 1 ? 'this document' : `these ${documents.toLocaleString('en')} documents`;
  return (
    <Empty icon="table" title={`What do you want to know about ${subject}?`}>
      <p>Check them against a pack of rules, take a lease abstract, or type a question above.</p>
      <Button kind="primary" icon="add" onClick={() => post({ type: 'add-columns' })}>
        Choose rules or questions
      </Button>
    </Empty>
  );
}

render(<App />, document.body.appendChild(document.createElement('main')));
