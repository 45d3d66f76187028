import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import { headlineOf, statementOf, type Cell, type Row } from '../../portfolio/cell';
import { fileOf } from '../../portfolio/entries';
import type { CellPlace } from '../../portfolio/live-grid';
import { placeOfQuote, type Mark } from '../marks';
import type { Viewer, Viewers } from '../workbench';

const LAYER = 'grid';

/** Opens a cell's document beside the grid, with its quotes lit. One cell is lit at a time. */
export class QuoteLight implements vscode.Disposable {
  private lit: { viewer: Viewer; place: CellPlace; path: string; marks: Mark[] } | undefined;

  constructor(
    private readonly viewers: Viewers,
    private readonly grid: vscode.WebviewPanel,
  ) {}

  /** Shows the quote of that number, or else the first in the file of that name, or else the first. */
  async show(row: Row, place: CellPlace, wanted: { quote?: number; file?: string }): Promise<void> {
    const cell = cellAt(row, place);
    const files = (cell ? statementOf(cell).evidence : []).map((each) => fileOf(row, each));
    const named = row.files.find(({ name }) => name === wanted.file);
    const quote = wanted.quote ?? (named ? files.indexOf(named) : 0);
    const { path } = named ?? files[quote] ?? row;
    const viewer = await this.viewers.show(vscode.Uri.file(path), {
      viewColumn: vscode.ViewColumn.Beside,
      notIn: this.grid.viewColumn,
      preserveFocus: true,
      preview: true,
      refocus: () => this.grid.reveal(),
    });
    this.dispose();
    this.lit = { viewer, place, path, marks: [] };
    this.follow(row);
    const mark = this.lit.marks.find(({ id }) => id === String(quote));
    if (mark) viewer.reveal(LAYER, mark.id);
  }

  /** Keeps the page true to the cell, as that is overridden, run again or goes out of date. */
  follow(row: Row): void {
    const { lit } = this;
    if (lit?.place.name !== row.name) return;
    const cell = cellAt(row, lit.place);
    const marks = cell ? marksOf(row, cell, lit.path) : [];
    if (isDeepStrictEqual(marks, lit.marks)) return;
    lit.marks = marks;
    lit.viewer.setMarks(LAYER, marks);
  }

  dispose(): void {
    this.lit?.viewer.setMarks(LAYER, []);
  }
}

function cellAt({ cells }: Row, { columnId }: CellPlace): Cell | undefined {
  return cells.find(({ column }) => column.topic.id === columnId);
}

/** Those of a cell's quotes that are in the file at `path`. */
function marksOf(row: Row, cell: Cell, path: string): Mark[] {
  const said = statementOf(cell);
  const { outcome } = said;
  const tone =
    outcome === 'pass' || outcome === 'fail' || outcome === 'unclear' ? outcome : 'quote';
  const label = `${cell.column.title}: ${headlineOf(said)}`;
  return said.evidence.flatMap((quote, at) =>
    fileOf(row, quote).path === path ? { id: String(at), tone, label, ...placeOfQuote(quote) } : [],
  );
}
