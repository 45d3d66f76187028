import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import { headlineOf, statementOf, type Cell, type Row } from '../../portfolio/cell';
import type { CellPlace } from '../../portfolio/live-grid';
import type { Mark } from '../marks';
import type { Viewer, Viewers } from '../workbench';

const LAYER = 'grid';

/** Opens a cell's document beside the grid, with its quotes lit. One cell is lit at a time. */
export class QuoteLight implements vscode.Disposable {
  private lit: { viewer: Viewer; place: CellPlace; marks: Mark[] } | undefined;

  constructor(
    private readonly viewers: Viewers,
    private readonly grid: vscode.WebviewPanel,
  ) {}

  async show(row: Row, place: CellPlace, quote: number): Promise<void> {
    const viewer = await this.viewers.show(vscode.Uri.file(row.path), {
      viewColumn: vscode.ViewColumn.Beside,
      notIn: this.grid.viewColumn,
      preserveFocus: true,
      preview: true,
    });
    this.dispose();
    this.lit = { viewer, place, marks: [] };
    this.follow(row);
    const mark = this.lit.marks[quote];
    if (mark) viewer.reveal(LAYER, mark.id);
  }

  /** Keeps the page true to the cell, as that is overridden, run again or goes out of date. */
  follow({ name, cells }: Row): void {
    const { lit } = this;
    if (lit?.place.name !== name) return;
    const cell = cells.find(({ column }) => column.topic.id === lit.place.columnId);
    const marks = cell ? marksOf(cell) : [];
    if (isDeepStrictEqual(marks, lit.marks)) return;
    lit.marks = marks;
    lit.viewer.setMarks(LAYER, marks);
  }

  dispose(): void {
    this.lit?.viewer.setMarks(LAYER, []);
  }
}

function marksOf(cell: Cell): Mark[] {
  const said = statementOf(cell);
  const { outcome } = said;
  const tone =
    outcome === 'pass' || outcome === 'fail' || outcome === 'unclear' ? outcome : 'quote';
  const label = `${cell.column.title}: ${headlineOf(said)}`;
  return said.evidence.map(({ rects }, at) => ({ id: String(at), tone, rects, label }));
}
