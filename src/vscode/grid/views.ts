import {
  engineHeadline,
  headlineOf,
  SIGN_OFF_LABELS,
  statementOf,
  type Cell,
  type Row,
} from '../../portfolio/cell';
import type { Column } from '../../portfolio/columns';
import type { LiveGrid } from '../../portfolio/live-grid';
import type { Result } from '../../portfolio/outcome';
import type { SignOffTarget } from '../../portfolio/sign-offs/sign-off';
import { historyLine } from '../../portfolio/sign-offs/view';
import { sortValueOf } from '../../portfolio/sort-value';
import { citation, shorten } from '../../runtime/wording';
import type { CellDetails, CellView, ColumnView, RowView } from './messages';

/** The page holds every cell, so each is kept small. The rest is sent for the selected one. */
const CELL_CHARACTERS = 160;

export function columnView({ title, topic, source }: Column): ColumnView {
  return { id: topic.id, title, kind: topic.kind, text: topic.text, scope: source?.scope ?? '' };
}

export function rowView(grid: LiveGrid, { name, cells }: Row): RowView {
  return { name, cells: cells.map((cell) => cellView(cell, grid.lastResult(name, cell.column))) };
}

function cellView(cell: Cell, lastResult: Result | undefined): CellView {
  const said = statementOf(cell);
  const [first] = said.evidence;
  const state = cell.signOff?.state;
  const view = {
    outcome: said.outcome,
    headline: shorten(headlineOf(said), CELL_CHARACTERS),
    support: shorten(first ? citation(first) : said.reason, CELL_CHARACTERS),
    hasWarnings: said.warnings.length > 0 || said.evidence.some(({ cautions }) => cautions[0]),
    signOff: state && { state, label: SIGN_OFF_LABELS[state] },
    sortValue: said.answer ? sortValueOf(said.answer) : undefined,
  };
  if (said.outcome !== 'not-run') return view;
  if (!lastResult) return { ...view, support: '' };
  const was = shorten(engineHeadline(lastResult), CELL_CHARACTERS);
  return { ...view, headline: 'Out of date', support: `Was: ${was}` };
}

export function targetOf({ path, documentHash }: Row, { column, result }: Cell): SignOffTarget {
  return { path, documentHash, topic: column.topic, result };
}

export function cellDetails(grid: LiveGrid, row: Row, cell: Cell): CellDetails {
  return {
    name: row.name,
    columnId: cell.column.topic.id,
    said: statementOf(cell),
    result: cell.result,
    engineHeadline: engineHeadline(cell.result),
    signOff: cell.signOff,
    history: grid.store.history(targetOf(row, cell)).map(historyLine),
  };
}
