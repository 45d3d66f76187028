import {
  citationIn,
  engineHeadline,
  headlineOf,
  SIGN_OFF_LABELS,
  statementOf,
  type Cell,
  type Row,
} from '../../portfolio/cell';
import type { Column } from '../../portfolio/columns';
import { fileOf } from '../../portfolio/entries';
import { describeQuestion } from '../../portfolio/families/family';
import { describeSkipped } from '../../portfolio/list-folder';
import type { LiveGrid } from '../../portfolio/live-grid';
import type { Result } from '../../portfolio/outcome';
import { targetOf } from '../../portfolio/rows';
import { historyLine } from '../../portfolio/sign-offs/view';
import { sortValueOf } from '../../portfolio/sort-value';
import { portablePath } from '../../runtime/paths';
import { baseName, citation, shorten } from '../../runtime/wording';
import { dayFirst } from '../date-style';
import type { CellDetails, CellView, ColumnView, RowView, Status } from './messages';

/** The page holds every cell, so each is kept small. The rest is sent for the selected one. */
const CELL_CHARACTERS = 160;

export function columnView({ title, topic, source }: Column): ColumnView {
  return { id: topic.id, title, kind: topic.kind, text: topic.text, scope: source?.scope ?? '' };
}

export function rowView(grid: LiveGrid, row: Row): RowView {
  const { name, missing } = row;
  const files = row.files.map((file) => ({ name: file.name, title: file.title }));
  const cells = row.cells.map((cell) => cellView(row, cell, grid.lastResult(name, cell.column)));
  return { name, files, missing, cells };
}

function cellView(row: Row, cell: Cell, lastResult: Result | undefined): CellView {
  const said = statementOf(cell);
  const [first] = said.evidence;
  const state = cell.signOff?.state;
  const { comments = [] } = cell;
  const quotes = row.files.length > 1 ? said.evidence : [];
  // The row names the file already.
  const reason = said.reason.replace(`${baseName(row.name)}: `, '');
  const view = {
    outcome: said.outcome,
    // A column holds many contracts' dates, so they all take one order.
    headline: shorten(dayFirst(headlineOf(said)), CELL_CHARACTERS),
    support: shorten(first ? citationIn(row, first) : reason, CELL_CHARACTERS),
    hasWarnings: said.warnings.length > 0 || said.evidence.some(({ cautions }) => cautions[0]),
    signOff: state && { state, label: SIGN_OFF_LABELS[state] },
    sortValue: said.answer ? sortValueOf(said.answer) : undefined,
    quotes: quotes.map((quote) => ({ file: fileOf(row, quote).name, place: citation(quote) })),
    notes: [cell.signOff?.note ?? '', ...comments].join(' '),
    hasComments: comments.length > 0,
  };
  if (said.outcome !== 'not-run') return view;
  if (!lastResult) return { ...view, support: '' };
  const was = shorten(engineHeadline(lastResult), CELL_CHARACTERS);
  return { ...view, headline: 'Out of date', support: `Was: ${was}` };
}

export function cellDetails(grid: LiveGrid, row: Row, cell: Cell): CellDetails {
  return {
    name: row.name,
    columnId: cell.column.topic.id,
    said: statementOf(cell),
    result: cell.result,
    engineHeadline: engineHeadline(cell.result),
    signOff: cell.signOff,
    history: grid.store
      .history(targetOf(row, cell))
      .filter(({ decision }) => decision !== 'comment')
      .map(historyLine),
    comments: cell.comments ?? [],
    namesFiles: row.files.length > 1,
  };
}

export function folderStatus(
  grid: LiveGrid,
): Pick<Status, 'problems' | 'notes' | 'questions' | 'isReadApart'> {
  const { skipped, questions, hasFamilies } = grid.found;
  const nameOf = (path: string): string => portablePath(grid.review.folder, path);
  const lines = (mayBeContract: boolean): string[] =>
    describeSkipped(
      skipped.filter((each) => each.mayBeContract === mayBeContract),
      nameOf,
    );
  return {
    problems: [...grid.problems, ...grid.store.problems, ...lines(true)],
    notes: lines(false),
    questions: questions.map((each) => ({
      text: describeQuestion(each, nameOf),
      file: nameOf(each.file.path),
    })),
    isReadApart: grid.eachFile && hasFamilies,
  };
}
