import pLimit from 'p-limit';
import * as vscode from 'vscode';
import type { Column } from '../../portfolio/columns';
import { addColumns } from '../../portfolio/edit-plan';
import { LiveGrid, needsRunning } from '../../portfolio/live-grid';
import { updatePlan, type Plan, type Review } from '../../portfolio/review';
import type { SignOffStore } from '../../portfolio/sign-offs/store';
import { messageOf } from '../../runtime/errors';
import { showError } from '../command';
import { dispatch, type Handlers } from '../dispatch';
import type { Workbench } from '../workbench';
import { pickColumns } from './add-columns';
import { actOnColumn, type ColumnHost } from './column-actions';
import { exportGrid } from './export-grid';
import { GridPage } from './grid-page';
import { QuoteLight } from './quote-light';
import type { CellAction, CellPlace, FromGrid } from './messages';
import { Runs } from './runs';
import { confirm, override, withdraw } from './sign-off-prompts';
import { onDidChangeSignOffs } from './sign-offs';
import { targetOf } from './views';
import { watchReview } from './watch-review';

const SIGNINGS = { confirm, override, withdraw };

/** One review's tab. It turns the page's messages into calls on the core. */
export class GridPanel implements ColumnHost {
  private readonly grid: LiveGrid;
  private readonly page: GridPage;
  private readonly runs: Runs;
  private readonly light: QuoteLight;
  private readonly inTurn = pLimit(1);
  /** Why the folder or its plan cannot be read. */
  private fault: string | undefined;

  constructor(
    private readonly workbench: Workbench,
    readonly panel: vscode.WebviewPanel,
    readonly review: Review,
    store: SignOffStore,
  ) {
    const { documents, engines, context } = workbench;
    this.grid = new LiveGrid(review, store, (path) => documents.passwordOf(vscode.Uri.file(path)));
    this.runs = new Runs(workbench, this.grid, (names) => this.page.draw(names));
    this.light = new QuoteLight(workbench.viewers, panel);
    this.page = new GridPage(
      panel.webview,
      context.extensionUri,
      this.grid,
      () => ({
        engine: engines.model,
        activity: this.runs.activity,
        problems: [this.fault ?? [], this.grid.problems, store.problems].flat(),
      }),
      (row) => this.light.follow(row),
    );
    const parts = vscode.Disposable.from(
      this.page,
      this.light,
      this.page.onMessage((message) => dispatch(this.handlers, message)),
      watchReview(workbench, review, () => void this.update().catch(showError)),
      onDidChangeSignOffs(() => this.page.draw(this.grid.newlySigned())),
      { dispose: () => this.runs.stop() },
    );
    panel.onDidDispose(() => void parts.dispose());
  }

  export(): Promise<void> {
    return exportGrid(this.workbench, this.grid);
  }

  async editPlan(edit: (plan: Plan) => Plan): Promise<void> {
    await updatePlan(this.review, edit);
    await this.update();
  }

  runColumn({ topic }: Column): Promise<void> {
    const work = this.grid.work((_result, place) => place.columnId === topic.id);
    return this.runs.run(work, { again: true });
  }

  /** Looks at the disk again, and fills in whatever has become out of date. */
  private async update(): Promise<void> {
    const { engines, documents } = this.workbench;
    const changed = await this.inTurn(async () => {
      const faultBefore = this.fault;
      try {
        this.fault = undefined;
        const settings = { engine: engines.preview(), vocabulary: documents.vocabulary() };
        return (await this.grid.update(settings)) || faultBefore !== undefined;
      } catch (error) {
        this.fault = messageOf(error);
        this.page.drawEverything();
        return false;
      }
    });
    if (!changed) return;
    this.page.drawEverything();
    this.runs.catchUp().catch(showError);
  }

  private readonly handlers: Handlers<FromGrid> = {
    ready: async () => {
      await this.update();
      this.page.drawEverything();
    },
    run: async () => {
      await this.update();
      await this.runs.run(this.grid.work(needsRunning));
    },
    stop: () => this.runs.stop(),
    export: () => this.export(),
    'pick-model': () => vscode.commands.executeCommand('clauselight.pickModel'),
    'add-columns': async () => this.editPlan(await pickColumns(this.review.workspace)),
    'add-question': ({ question }) =>
      this.editPlan((plan) => addColumns(plan, { questions: [question] })),
    select: ({ place }) => this.page.select(place),
    open: ({ place, quote }) => this.open(place, quote),
    column: (message) => this.actOnColumn(message),
    cell: ({ action, place }) => this.actOnCell(action, place),
  };

  private async open(place: CellPlace, quote: number): Promise<void> {
    const row = await this.grid.row(place.name);
    if (row) await this.light.show(row, place, quote);
  }

  private async actOnColumn({ action, columnId }: FromGrid & { type: 'column' }): Promise<void> {
    const column = this.grid.columns.find(({ topic }) => topic.id === columnId);
    if (column) await actOnColumn(this, column, action);
  }

  private async runCell(path: string, { name, columnId }: CellPlace): Promise<void> {
    // Opening it asks for the password of a locked file. Any other fault shows in the cell.
    await this.workbench.documents.open(vscode.Uri.file(path)).catch(() => undefined);
    const work = this.grid.work((_result, at) => at.name === name && at.columnId === columnId);
    await this.runs.run(work, { again: true });
  }

  private async actOnCell(action: CellAction, place: CellPlace): Promise<void> {
    const found = await this.grid.cell(place);
    if (!found) return;
    const { row, cell } = found;
    if (action === 'run-again') return this.runCell(row.path, place);
    if (action === 'override') await this.light.show(row, place, 0);
    try {
      await SIGNINGS[action](this.workbench, {
        store: this.grid.store,
        target: targetOf(row, cell),
      });
    } finally {
      // Selecting a quote took the focus to the page, and the next cell is one key away.
      this.panel.reveal();
    }
  }
}
