import pLimit from 'p-limit';
import type * as vscode from 'vscode';
import type { Row } from '../../portfolio/cell';
import { isLeftUndecided, needsRunning, type LiveGrid } from '../../portfolio/live-grid';
import { titleOf } from '../../portfolio/review';
import { usesModel } from '../../review/engine';
import { showError } from '../command';
import { loadPage, type WebviewPage } from '../webview-page';
import type { CellPlace, FromGrid, RowView, Status, ToGrid } from './messages';
import { cellDetails, columnView, folderStatus, rowView } from './views';

/** Results come faster than a page should be drawn. */
const DRAW_EVERY_MILLISECONDS = 120;
/** So many rows are prepared at a stretch, and then the extension host gets a turn. */
const ROWS_AT_A_STRETCH = 50;

/** Keeps the webview's copy of a grid up to date. */
export class GridPage implements vscode.Disposable {
  readonly onMessage: vscode.Event<FromGrid>;
  private readonly page: WebviewPage<ToGrid, FromGrid>;
  private readonly inTurn = pLimit(1);
  private changed: Set<string> | 'everything' = new Set();
  private selected: CellPlace | undefined;
  private timer: NodeJS.Timeout | undefined;
  private isDisposed = false;

  constructor(
    panel: vscode.WebviewPanel,
    extensionUri: vscode.Uri,
    private readonly grid: LiveGrid,
    private readonly status: () => Pick<Status, 'engine' | 'activity'> & {
      fault: string | undefined;
    },
    private readonly onRow: (row: Row) => void,
  ) {
    this.page = loadPage(panel, extensionUri, 'grid');
    this.onMessage = this.page.onMessage;
  }

  drawEverything(): void {
    this.changed = 'everything';
    this.draw();
  }

  /** Draws the status soon, and the rows that are named. */
  draw(names: string[] = []): void {
    if (this.changed !== 'everything') for (const name of names) this.changed.add(name);
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.inTurn(() => this.sendChanges()).catch(showError);
    }, DRAW_EVERY_MILLISECONDS);
  }

  select(place: CellPlace): Promise<void> {
    this.selected = place;
    return this.sendDetails();
  }

  dispose(): void {
    this.isDisposed = true;
  }

  private async sendChanges(): Promise<void> {
    const { grid, changed } = this;
    if (this.isDisposed) return;
    this.changed = new Set();
    const { review, columns } = grid;
    const rows = await this.rowViews(changed === 'everything' ? grid.names : [...changed]);
    // The columns were replaced meanwhile, so these rows may not match them.
    if (columns !== grid.columns) {
      this.drawEverything();
      return;
    }
    if (changed === 'everything') {
      const title = titleOf(review);
      this.post({ type: 'grid', review, title, columns: columns.map(columnView), rows });
    } else if (rows.length > 0) this.post({ type: 'rows', rows });
    this.post({ type: 'status', status: this.wholeStatus() });
    if (rows.some(({ name }) => name === this.selected?.name)) await this.sendDetails();
  }

  private wholeStatus(): Status {
    const { grid } = this;
    const { engine, activity, fault } = this.status();
    const folder = folderStatus(grid);
    return {
      ...{ ...folder, engine, activity },
      problems: [fault ?? [], folder.problems].flat(),
      outstanding: grid.count(needsRunning),
      undecided: usesModel({ model: engine }) ? 0 : grid.count(isLeftUndecided),
    };
  }

  private async rowViews(names: string[]): Promise<RowView[]> {
    const views: RowView[] = [];
    for (const name of names) {
      const row = await this.grid.row(name);
      if (!row) continue;
      this.onRow(row);
      views.push(rowView(this.grid, row));
      if (views.length % ROWS_AT_A_STRETCH === 0) await new Promise(setImmediate);
    }
    return views;
  }

  private async sendDetails(): Promise<void> {
    const found = this.selected && (await this.grid.cell(this.selected));
    if (found)
      this.post({ type: 'details', details: cellDetails(this.grid, found.row, found.cell) });
  }

  private post(message: ToGrid): void {
    if (!this.isDisposed) this.page.post(message);
  }
}
