import pLimit from 'p-limit';
import * as vscode from 'vscode';
import type { Cell, Row } from '../../portfolio/cell';
import type { Column } from '../../portfolio/columns';
import { addColumns } from '../../portfolio/edit-plan';
import { LiveGrid, needsRunning } from '../../portfolio/live-grid';
import { targetOf } from '../../portfolio/rows';
import { updatePlan, type Plan, type Review } from '../../portfolio/review';
import type { SignOffStore } from '../../portfolio/sign-offs/store';
import { isCancellation, messageOf } from '../../runtime/errors';
import { showError } from '../command';
import { dispatch, type Handlers } from '../dispatch';
import { untilFocusLands } from '../prompts';
import type { ResultTarget, Workbench } from '../workbench';
import { pickColumns } from './add-columns';
import { actOnColumn, type ColumnHost } from './column-actions';
import { exportGrid } from './export-grid';
import { GridPage } from './grid-page';
import { QuoteLight } from './quote-light';
import type { CellAction, CellPlace, FromGrid, Status } from './messages';
import { regroup } from './regroup';
import { Runs } from './runs';
import { comment, confirm, override, withdraw } from './sign-off-prompts';
import { onDidChangeSignOffs } from './sign-offs';
import { watchReview } from './watch-review';

const READING = 'Reading the files, to find each lease’s amendments';
const STOPPED = 'Reading was stopped, so new files are not in the review yet.';

const SIGNINGS = { comment, confirm, override, withdraw };

/** One review's tab. It turns the page's messages into calls on the core. */
export class GridPanel implements ColumnHost {
  private readonly grid: LiveGrid;
  private readonly page: GridPage;
  private readonly runs: Runs;
  private readonly light: QuoteLight;
  private readonly inTurn = pLimit(1);
  /** Why the folder or its plan cannot be read. */
  private fault: string | undefined;
  /** Set while files are read to find their families. */
  private reading: Status['activity'];
  private stopReading = new AbortController();
  private lastInView: string[] = [];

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
      panel,
      context.extensionUri,
      this.grid,
      () => ({
        engine: engines.model,
        activity: this.reading ?? this.runs.activity,
        fault: this.fault,
      }),
      (row) => this.light.follow(row),
    );
    const parts = vscode.Disposable.from(
      this.page,
      this.light,
      this.page.onMessage((message) => dispatch(this.handlers, message)),
      watchReview(workbench, review, () => void this.update().catch(showError)),
      onDidChangeSignOffs(() => this.page.draw(this.grid.newlySigned())),
      // A password may have been given in another tab.
      panel.onDidChangeViewState(
        () => panel.active && this.hasLockedFiles && void this.update().catch(showError),
      ),
      { dispose: () => this.stop() },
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
  private async update({ trustFailures = true } = {}): Promise<void> {
    const { engines, documents } = this.workbench;
    const changed = await this.inTurn(async () => {
      const faultBefore = this.fault;
      try {
        this.fault = undefined;
        const settings = { engine: engines.preview(), vocabulary: documents.vocabulary() };
        const hasChanged = await this.grid.update(settings, {
          trustFailures,
          signal: this.stopReading.signal,
          onProgress: (progress) =>
            this.showReading({ label: READING, fillsGaps: true, ...progress }),
        });
        return hasChanged || faultBefore !== undefined;
      } catch (error) {
        this.fault = isCancellation(error) ? STOPPED : messageOf(error);
        this.page.drawEverything();
        return false;
      } finally {
        this.showReading(undefined);
      }
    });
    if (!changed) return;
    this.page.drawEverything();
    this.runs.catchUp().catch(showError);
  }

  private get hasLockedFiles(): boolean {
    return this.grid.found.files.some(({ isLocked, identity }) => isLocked && !identity);
  }

  private showReading(activity: Status['activity']): void {
    if (!activity && !this.reading) return;
    const isStarting = !this.reading && this.grid.names.length === 0;
    this.reading = activity;
    if (isStarting) this.page.drawEverything();
    else this.page.draw();
  }

  private stop(): void {
    this.runs.stop();
    this.stopReading.abort();
    this.stopReading = new AbortController();
  }

  private readonly handlers: Handlers<FromGrid> = {
    ready: async ({ inView }) => {
      this.grid.inView = this.lastInView = inView;
      await this.update();
      this.page.drawEverything();
    },
    // A sorted grid shows other rows until its results are in, so those it last showed stay first.
    scroll: ({ inView }) => {
      this.grid.inView = [...this.lastInView, ...inView];
    },
    run: async () => {
      await this.update({ trustFailures: false });
      await this.runs.run(this.grid.work(needsRunning));
    },
    stop: () => this.stop(),
    'ask-model': () => this.runs.askModel(),
    'read-together': () => this.editPlan((plan) => ({ ...plan, eachFile: false })),
    regroup: async ({ file }) => {
      await regroup(this.grid, file);
      await this.update();
    },
    export: () => this.export(),
    'pick-model': () => vscode.commands.executeCommand('clauselight.pickModel'),
    'add-columns': async () => this.editPlan(await pickColumns(this.review.workspace)),
    'add-question': ({ question }) =>
      this.editPlan((plan) => addColumns(plan, { questions: [question] })),
    select: ({ place }) => this.page.select(place),
    open: (message) => this.open(message),
    column: (message) => this.actOnColumn(message),
    cell: ({ action, place }) => this.actOnCell(action, place),
  };

  private async open({ place, ...wanted }: FromGrid & { type: 'open' }): Promise<void> {
    const row = await this.grid.row(place.name);
    if (!row) return;
    await this.light.show(row, place, wanted);
    await this.unlock(row);
  }

  private async actOnColumn({ action, columnId }: FromGrid & { type: 'column' }): Promise<void> {
    const column = this.grid.columns.find(({ topic }) => topic.id === columnId);
    if (column) await actOnColumn(this, column, action);
  }

  /** Asks for the passwords that a row lacks, and says whether it got any. A refusal shows in the cells. */
  private async unlock({ files }: Row): Promise<boolean> {
    const { documents } = this.workbench;
    const locked = files
      .filter(({ isLocked, title }) => isLocked && !title)
      .map(({ path }) => vscode.Uri.file(path));
    for (const uri of locked) await documents.open(uri).catch(() => undefined);
    if (!locked.some((uri) => documents.passwordOf(uri))) return false;
    await this.update();
    return true;
  }

  private async runCell(row: Row, { name, columnId }: CellPlace): Promise<void> {
    // A password brings back the row's stored results, and none needs to be paid for again.
    if (await this.unlock(row)) return;
    const work = this.grid.work((_result, at) => at.name === name && at.columnId === columnId);
    await this.runs.run(work, { again: true });
  }

  private async actOnCell(action: CellAction, place: CellPlace): Promise<void> {
    const found = await this.grid.cell(place);
    if (!found) return;
    const { row, cell } = found;
    if (action === 'run-again') return this.runCell(row, place);
    if (action === 'keep-example') return keepAsExample(row, cell);
    if (action === 'override') await this.light.show(row, place, {});
    try {
      await SIGNINGS[action](this.workbench, {
        store: this.grid.store,
        target: targetOf(row, cell),
      });
    } finally {
      // Selecting a quote took the focus to the page, and the next cell is one key away.
      if (action === 'override') await untilFocusLands();
      this.panel.reveal();
    }
  }
}

async function keepAsExample({ path, files }: Row, { column, result }: Cell): Promise<void> {
  if (!column.rule || !result || !('verdict' in result)) return;
  const later = files.slice(1).map((file) => vscode.Uri.file(file.path));
  const target: ResultTarget = {
    uri: vscode.Uri.file(path),
    later,
    rule: column.rule,
    verdict: result,
  };
  await vscode.commands.executeCommand('clauselight.keepExample', target);
}
