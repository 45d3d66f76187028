import * as vscode from 'vscode';
import { traitsOf } from '../../model/connection';
import { isLeftUndecided, type LiveGrid, type PendingCell } from '../../portfolio/live-grid';
import { updatePlan } from '../../portfolio/review';
import type { CellOptions } from '../../portfolio/second-model';
import { isFree, OFFLINE, usesModel } from '../../review/engine';
import { describeEstimate, estimateCost } from '../../review/runner/estimate';
import type { RunOptions } from '../../review/runner/jobs';
import { workspaceJournal } from '../../review/runner/journal';
import { count } from '../../runtime/wording';
import type { Workbench } from '../workbench';
import type { Status } from './messages';

type Manner = Pick<RunOptions, 'engine' | 'journalOnly' | 'retry' | 'again' | 'batch'> & {
  /** The engine is a second model, and the review stays the offline engine's. */
  isSecond?: boolean;
};

interface Run {
  stop: AbortController;
  isPaid: boolean;
  activity: NonNullable<Status['activity']>;
  finished: Promise<void>;
}

/** Fills a grid's cells, one run at a time. Only the offline engine ever runs unasked. */
export class Runs {
  private current: Run | undefined;
  /** Counts the requests, so that one that was overtaken while it waited does not start. */
  private request = 0;

  constructor(
    private readonly workbench: Workbench,
    private readonly grid: LiveGrid,
    /** Told the names of rows that have a new result, and with none, that the activity changed. */
    private readonly onChange: (names?: string[]) => void,
  ) {}

  get activity(): Status['activity'] {
    return this.current?.activity;
  }

  stop(): void {
    this.request++;
    this.current?.stop.abort();
  }

  /** Takes what the journal holds for cells with no current result, and offline, runs the rest. */
  async catchUp(): Promise<void> {
    const request = ++this.request;
    // What is being paid for is not thrown away because a file changed.
    if (this.current?.isPaid) await this.current.finished;
    const engine = this.workbench.engines.preview();
    const missing = (): PendingCell[] => this.grid.work((result) => result === undefined);
    await this.start(request, missing, { engine, journalOnly: true });
    if (!usesModel(engine)) await this.start(request, missing, { engine });
  }

  /** Runs cells because the user asked. A model's cost is shown first. */
  async run(work: PendingCell[], { again = false } = {}): Promise<void> {
    if (work.length === 0) return;
    this.refuseWhilePaying();
    const { engines } = this.workbench;
    const { model } = engines;
    const terms = isFree(engines.preview()) ? {} : await this.agreeToCost(work.length);
    const engine = terms && (await engines.choose(model));
    if (!engine) return;
    const request = ++this.request;
    await this.start(request, () => work, { engine, again, retry: true, ...terms });
    // It may have interrupted the filling of other cells.
    if (request === this.request) await this.catchUp();
  }

  /** Has a model look at the cells that the offline engine left undecided, and at no others. */
  async askModel(): Promise<void> {
    const work = this.grid.work(isLeftUndecided);
    if (work.length === 0) return;
    this.refuseWhilePaying();
    const engine = await this.workbench.engines.chooseForUndecided(work.length);
    if (!engine) return;
    const request = ++this.request;
    await this.start(request, () => work, { engine, retry: true, isSecond: true });
    if (request === this.request) await this.catchUp();
  }

  private refuseWhilePaying(): void {
    if (this.current?.isPaid) throw new Error('A run is under way. Wait for it, or stop it first.');
  }

  private async agreeToCost(cells: number): Promise<{ batch: boolean } | undefined> {
    const engine = this.workbench.engines.preview();
    const [now, batch] = ['Run', 'Run as a Batch'];
    const { batches } = traitsOf(engine);
    const detail = [
      `Estimate for ${describeEstimate(estimateCost(cells, engine))}`,
      `${batches ? 'A batch costs half, and can take up to a day. ' : ''}Cells that are up to date are not run.`,
    ].join('\n\n');
    const question = `Run ${count(cells, 'cell')} with ${engine.model}?`;
    const choice = await vscode.window.showInformationMessage(
      question,
      { modal: true, detail },
      ...(batches ? [now, batch] : [now]),
    );
    return choice === undefined ? undefined : { batch: choice === batch };
  }

  private async start(
    request: number,
    chooseWork: () => PendingCell[],
    manner: Manner,
  ): Promise<void> {
    if (request !== this.request) return;
    this.current?.stop.abort();
    await this.current?.finished;
    const work = request === this.request ? chooseWork() : [];
    if (work.length === 0) return;
    const stop = new AbortController();
    const label = manner.journalOnly ? 'Loading saved results' : 'Reviewing';
    const activity = { label, done: 0, total: work.length, fillsGaps: !manner.again };
    const filling = this.fill(work, { ...manner, signal: stop.signal }, activity).finally(() => {
      this.current = undefined;
      this.onChange();
    });
    const isPaid = usesModel(manner.engine) && !manner.journalOnly;
    this.current = { stop, isPaid, activity, finished: filling.catch(() => undefined) };
    this.onChange();
    await filling;
  }

  private async fill(
    work: PendingCell[],
    { isSecond, ...manner }: Manner & { signal: AbortSignal },
    activity: Run['activity'],
  ): Promise<void> {
    const { review, eachFile, secondModel } = this.grid;
    const { model } = manner.engine;
    const ran = isSecond ? { model: OFFLINE, secondModel: model } : { model };
    if (!manner.journalOnly) await updatePlan(review, (plan) => ({ ...plan, ...ran, eachFile }));
    const options: CellOptions = {
      ...manner,
      second: secondModel === undefined ? undefined : this.workbench.engines.preview(secondModel),
      journal: workspaceJournal(review.workspace),
      vocabulary: this.workbench.documents.vocabulary(),
      onActivity: (label) => {
        activity.label = label;
        this.onChange();
      },
    };
    for await (const name of this.grid.fill(work, options)) {
      activity.done++;
      this.onChange([name]);
    }
  }
}
