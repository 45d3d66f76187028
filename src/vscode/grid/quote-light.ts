import * as vscode from 'vscode';
import { headlineOf, statementOf, type Cell, type Row } from '../../portfolio/cell';
import type { Mark } from '../marks';
import type { Viewer, Workbench } from '../workbench';

const LAYER = 'grid';

/** Opens a cell's document beside the grid, with its quotes lit. One cell is lit at a time. */
export class QuoteLight implements vscode.Disposable {
  private viewer: Viewer | undefined;
  private readonly listener: vscode.Disposable;

  constructor(private readonly workbench: Workbench) {
    this.listener = workbench.documents.onDidChange((uri) => {
      if (uri.toString() === this.viewer?.uri.toString()) this.clear();
    });
  }

  async show(row: Row, cell: Cell | undefined, quote: number): Promise<void> {
    const viewer = await this.workbench.viewers.show(vscode.Uri.file(row.path), {
      viewColumn: vscode.ViewColumn.Beside,
      preserveFocus: true,
      preview: true,
    });
    this.clear();
    this.viewer = viewer;
    const marks = cell ? marksOf(cell) : [];
    viewer.setMarks(LAYER, marks);
    if (marks[quote]) viewer.reveal(LAYER, marks[quote].id);
  }

  dispose(): void {
    this.clear();
    this.listener.dispose();
  }

  private clear(): void {
    this.viewer?.setMarks(LAYER, []);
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
