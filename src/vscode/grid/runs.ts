import * as vscode from 'vscode';
import type { LiveGrid, Work } from '../../portfolio/live-grid';
import { updatePlan } from '../../portfolio/review';
import { OFFLINE } from '../../review/engine';
import { describeEstimate, estimateCost } from '../../review/runner/estimate';
import type { RunOptions } from '../../review/runner/jobs';
import { workspaceJournal } from '../../review/runner/journal';
import { count } from '../../runtime/wording';
import type { Workbench } from '../workbench';
import type { Status } from './messages';

type Manner = Pick<RunOptions, 'engine' | 'journalOnly' | 'retry' | 'again' | 'batch'>;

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
    const missing = (): Work[] => this.grid.work((result) => result === undefined);
    await this.start(request, missing, { engine, journalOnly: true });
    if (engine.model === OFFLINE) await this.start(request, missing, { engine });
  }

  /** Runs cells because the user asked. A model's cost is shown first. */
  async run(work: Work[], { again = false } = {}): Promise<void> {
    if (work.length === 0) return;
    if (this.current?.isPaid) throw new Error('A run is under way. Wait for it, or stop it first.');
    const { engines } = this.workbench;
    const { model } = engines;
    const terms = model === OFFLINE ? {} : await this.agreeToCost(work.length);
    const engine = terms && (await engines.choose(model));
    if (!engine) return;
    const request = ++this.request;
    await this.start(request, () => work, { engine, again, retry: true, ...terms });
    // It may have interrupted the filling of other cells.
    if (request === this.request) await this.catchUp();
  }

  private async agreeToCost(cells: number): Promise<{ batch: boolean } | undefined> {
    const engine = this.workbench.engines.preview();
    const [now, batch] = ['Run', 'Run as a Batch'];
    const detail = [
      `Estimate for ${describeEstimate(estimateCost(cells, engine))}`,
      'A batch costs half, and can take up to a day. Cells that are up to date are not run.',
    ].join('\n\n');
    const question = `Run ${count(cells, 'cell')} with ${engine.model}?`;
    const choice = await vscode.window.showInformationMessage(
      question,
      { modal: true, detail },
      now,
      batch,
    );
    return choice === undefined ? undefined : { batch: choice === batch };
  }

  private async start(request: number, chooseWork: () => Work[], manner: Manner): Promise<void> {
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
    const isPaid = manner.engine.model !== OFFLINE && !manner.journalOnly;
    this.current = { stop, isPaid, activity, finished: filling.catch(() => undefined) };
    this.onChange();
    await filling;
  }

  private async fill(work: Work[], manner: RunOptions, activity: Run['activity']): Promise<void> {
    const { review } = this.grid;
    const { model } = manner.engine;
    if (!manner.journalOnly) await updatePlan(review, (plan) => ({ ...plan, model }));
    const options: RunOptions = {
      ...manner,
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
