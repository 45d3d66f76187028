import { isDeepStrictEqual } from 'node:util';
import { usesModel } from '../review/engine';
import { isUndecided } from '../review/results';
import type { Job } from '../review/runner/jobs';
import type { Pack } from '../rules/pack';
import { hashValue } from '../store/hash';
import type { Cell, Row } from './cell';
import { loadColumns, type Column } from './columns';
import { listEntries, type FolderEntries, type ReviewEntry } from './entries';
import { stampOf, type PasswordOf, type SurveyOptions } from './families/survey';
import { isConclusive, type Result } from './outcome';
import { readPlan, type Review } from './review';
import { jobFor, withSignOffs } from './rows';
import { runCells, type CellOptions } from './second-model';
import type { SignOff } from './sign-offs/sign-off';
import type { SignOffStore } from './sign-offs/store';
import { inViewFirst } from './view-first';

/** What a result was worked out from. It is current while the cell's basis is the same. */
interface Basis {
  stamp: string;
  topicHash: string;
  engineKey: string;
}

interface LiveRow {
  entry: ReviewEntry;
  /** Its files, with their sizes and times, and whether their passwords are known. */
  stamp: string;
  /** The content's hash, where it is known for this stamp. */
  documentHash: string | undefined;
  /** By column id. Results from an earlier basis stay until they are replaced. */
  results: Map<string, { result: Result; basis: Basis }>;
  /** The document's sign-offs when the row was last given out. */
  signOffs: SignOff[];
}

/** A cell, by its document's name and its column's id. Without a column, the document itself. */
export interface CellPlace {
  name: string;
  columnId: string | undefined;
}

/** Whether a cell has no result, or an error that another try might mend. */
export function needsRunning(result: Result | undefined): boolean {
  return !result || !isConclusive(result);
}

/** Whether the offline engine could not decide, and no model has been asked. */
export function isLeftUndecided(result: Result | undefined): boolean {
  return result !== undefined && !usesModel(result.usage) && isUndecided(result);
}

/** A cell that is to be run. */
export interface PendingCell {
  job: Job;
  name: string;
  columnId: string;
  basis: Basis;
}

export type EngineSettings = Pick<CellOptions, 'engine' | 'vocabulary'>;

/** A review that is held in memory, and follows changes to its documents, rules and engine. */
export class LiveGrid {
  columns: Column[] = [];
  problems: string[] = [];
  /** The folder as it was last found. */
  found: FolderEntries = { entries: [], skipped: [], questions: [], files: [], hasFamilies: false };
  /** A model's results are paid for, so they stay file by file until the user says otherwise. */
  eachFile = false;
  secondModel: string | undefined;
  /** The names of the rows that the user can see. They are filled first. */
  inView: string[] = [];
  private packs: Pack[] = [];
  private rows = new Map<string, LiveRow>();
  private engineKey = '';

  constructor(
    readonly review: Review,
    readonly store: SignOffStore,
    private readonly passwordOf: PasswordOf,
  ) {}

  get names(): string[] {
    return [...this.rows.keys()];
  }

  /** Looks at the disk again. Says whether anything has changed. */
  async update(
    { engine, vocabulary = [] }: EngineSettings,
    reading: Omit<SurveyOptions, 'passwordOf'> = {},
  ): Promise<boolean> {
    const { review, passwordOf } = this;
    const plan = await readPlan(review);
    const eachFile = plan.eachFile && usesModel(engine);
    const [{ columns, packs, problems }, found, words] = await Promise.all([
      loadColumns(plan, review.workspace),
      listEntries(review, { trustFailures: true, ...reading, passwordOf, eachFile }),
      Promise.all(vocabulary.map(stampOf)),
    ]);
    const before = this.fingerprint();
    this.columns = columns;
    this.packs = packs;
    this.problems = problems;
    this.found = found;
    this.eachFile = eachFile;
    this.secondModel = plan.secondModel;
    this.engineKey = hashValue([engine.model, engine.baseUrl, words]);
    this.rows = new Map(found.entries.map((entry) => [entry.name, this.carryOver(entry)]));
    return this.fingerprint() !== before;
  }

  count(wanted: (result: Result | undefined) => boolean): number {
    let total = 0;
    for (const row of this.rows.values()) {
      total += this.columns.filter((column) => wanted(this.current(row, column))).length;
    }
    return total;
  }

  /** The cells that `wanted` picks, given each one's current result. */
  work(wanted: (result: Result | undefined, place: CellPlace) => boolean): PendingCell[] {
    return [...this.rows.values()].flatMap((row) =>
      this.columns.flatMap((column) => {
        const { name } = row.entry;
        const columnId = column.topic.id;
        if (!wanted(this.current(row, column), { name, columnId })) return [];
        const job = jobFor(JSON.stringify([name, columnId]), row.entry, column, this.passwordOf);
        return { job, name, columnId, basis: this.basisOf(row, column) };
      }),
    );
  }

  /** Runs the work, and gives the name of each row as one of its cells fills. */
  async *fill(work: PendingCell[], options: CellOptions): AsyncGenerator<string> {
    const byId = new Map(work.map((item) => [item.job.id, item]));
    const jobs = inViewFirst(work, () => this.inView);
    for await (const { job, documentHash, result } of runCells(jobs, {
      ...options,
      packs: this.packs,
    })) {
      const item = byId.get(job.id);
      const row = item && this.rows.get(item.name);
      if (!row || (!isConclusive(result) && result.failure.kind === 'cancelled')) continue;
      if (row.stamp === item.basis.stamp) row.documentHash ??= documentHash;
      row.results.set(item.columnId, { result, basis: item.basis });
      yield item.name;
    }
  }

  /** The row with its current results and its sign-offs. */
  async row(name: string): Promise<Row | undefined> {
    const row = this.rows.get(name);
    if (!row) return undefined;
    const { entry, documentHash } = row;
    const results = this.columns.map((column) => this.current(row, column));
    row.signOffs = this.store.ofFiles(entry.files);
    const shown = { ...entry, documentHash, results };
    return withSignOffs(shown, this.columns, this.store, this.passwordOf);
  }

  /** The names of the rows whose sign-offs have changed since `row` last gave them. */
  newlySigned(): string[] {
    const hasChanged = ({ entry, signOffs }: LiveRow): boolean =>
      !isDeepStrictEqual(signOffs, this.store.ofFiles(entry.files));
    return [...this.rows.values()].filter(hasChanged).map(({ entry }) => entry.name);
  }

  async cell({ name, columnId }: CellPlace): Promise<{ row: Row; cell: Cell } | undefined> {
    const row = await this.row(name);
    const cell = row?.cells.find(({ column }) => column.topic.id === columnId);
    return row && cell && { row, cell };
  }

  /** The cell's last result, even where its document, column or engine has changed since. */
  lastResult(name: string, { topic }: Column): Result | undefined {
    return this.rows.get(name)?.results.get(topic.id)?.result;
  }

  private current(row: LiveRow, column: Column): Result | undefined {
    const held = row.results.get(column.topic.id);
    const isCurrent =
      held?.basis.stamp === row.stamp &&
      held.basis.topicHash === column.topic.hash &&
      held.basis.engineKey === this.engineKey;
    return isCurrent ? held.result : undefined;
  }

  private basisOf({ stamp }: LiveRow, { topic }: Column): Basis {
    return { stamp, topicHash: topic.hash, engineKey: this.engineKey };
  }

  private carryOver(entry: ReviewEntry): LiveRow {
    const stamp = entry.files
      .map(({ path, stamp, isLocked }) => [path, stamp, isLocked && !!this.passwordOf(path)].join())
      .join();
    const known = this.rows.get(entry.name);
    if (known?.stamp === stamp) return Object.assign(known, { entry });
    const results: LiveRow['results'] = new Map(known?.results);
    return { entry, stamp, documentHash: undefined, results, signOffs: [] };
  }

  private fingerprint(): string {
    const rows = [...this.rows.values()].map(({ stamp, entry }) => [
      stamp,
      entry.warnings,
      entry.missing,
    ]);
    return hashValue([
      rows,
      this.columns,
      this.problems,
      this.found.skipped,
      this.engineKey,
      this.secondModel,
    ]);
  }
}
