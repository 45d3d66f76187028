import { useEffect, useReducer, useState } from 'preact/hooks';
import type { Review } from '../../portfolio/review';
import type {
  CellDetails,
  ColumnView,
  FromGrid,
  RowView,
  Status,
  ToGrid,
} from '../../vscode/grid/messages';
import { connectToHost } from '../host';
import { BY_NAME, NO_FILTER, type Filter, type Sort } from './arrange';

/** The cell that has the focus. With no name it is a header, and with no column a document. */
export interface CellCursor {
  name: string | undefined;
  columnId: string | undefined;
}

/** How the user has arranged the grid. It survives a hidden tab and a reload. */
export interface Arrangement {
  filter: Filter;
  sort: Sort;
  cursor: CellCursor;
  /** The names of the rows whose later files are shown. */
  unfolded: string[];
}

interface Saved extends Arrangement {
  /** The host opens the review again from this. */
  review: Review;
  inView: string[];
}

export interface Content {
  grid?: { review: Review; title: string; columns: ColumnView[]; rows: RowView[] };
  status?: Status;
  details?: CellDetails;
}

const host = connectToHost<ToGrid, FromGrid, Saved>();

let inView = host.savedState()?.inView ?? [];

/** These rows are filled first: now, and when the review is next opened. */
export function noteInView(names: string[]): void {
  inView = names;
  const saved = host.savedState();
  if (saved) host.saveState({ ...saved, inView });
  post({ type: 'scroll', inView });
}

export function post(message: FromGrid): void {
  host.post(message);
}

function receive(content: Content, message: ToGrid): Content {
  switch (message.type) {
    case 'grid':
      return { ...content, grid: message };
    case 'rows': {
      if (!content.grid) return content;
      const changed = new Map(message.rows.map((row) => [row.name, row]));
      const rows = content.grid.rows.map((row) => changed.get(row.name) ?? row);
      return { ...content, grid: { ...content.grid, rows } };
    }
    case 'status':
      return { ...content, status: message.status };
    case 'details':
      return { ...content, details: message.details };
  }
}

export function useContent(): Content {
  const [content, dispatch] = useReducer(receive, {});
  useEffect(() => {
    const stopListening = host.listen(dispatch);
    post({ type: 'ready', inView });
    return stopListening;
  }, []);
  return content;
}

export type ChangeArrangement = (change: Partial<Arrangement>) => void;

const FRESH: Arrangement = {
  filter: NO_FILTER,
  sort: BY_NAME,
  cursor: { name: undefined, columnId: undefined },
  unfolded: [],
};

export function useArrangement(review: Review): [Arrangement, ChangeArrangement] {
  const [arrangement, setArrangement] = useState<Arrangement>({ ...FRESH, ...host.savedState() });
  useEffect(() => host.saveState({ ...arrangement, review, inView }), [arrangement, review]);
  return [arrangement, (change) => setArrangement((before) => ({ ...before, ...change }))];
}
