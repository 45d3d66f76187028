import { stat } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Job, RunOptions } from '../review/runner/jobs';
import { runJobs } from '../review/runner/run-jobs';
import type { Pack } from '../rules/pack';
import { hashValue } from '../store/hash';
import type { Cell, Row } from './cell';
import { loadColumns, type Column } from './columns';
import { isConclusive, type Result } from './outcome';
import { listEntries, readPlan, type Entry, type Review } from './review';
import { jobFor, withSignOffs, type PasswordOf } from './rows';
import type { SignOff } from './sign-offs/sign-off';
import type { SignOffStore } from './sign-offs/store';

/** What a result was worked out from. It is current while the cell's basis is the same. */
interface Basis {
  stamp: string;
  topicHash: string;
  engineKey: string;
}

interface LiveRow extends Entry {
  /** The file's size and times. */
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

/** A cell that is to be run. */
export interface Work {
  job: Job;
  name: string;
  columnId: string;
  basis: Basis;
}

export type EngineSettings = Pick<RunOptions, 'engine' | 'vocabulary'>;

/** A review that is held in memory, and follows changes to its documents, rules and engine. */
export class LiveGrid {
  columns: Column[] = [];
  problems: string[] = [];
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
  async update({ engine, vocabulary = [] }: EngineSettings): Promise<boolean> {
    const { columns, packs, problems } = await loadColumns(
      await readPlan(this.review),
      this.review.workspace,
    );
    const entries = await listEntries(this.review);
    const stamps = await Promise.all(entries.map(({ path }) => stampOf(path)));
    const words = await Promise.all(vocabulary.map(stampOf));
    const before = this.fingerprint();
    this.columns = columns;
    this.packs = packs;
    this.problems = problems;
    this.engineKey = hashValue([engine.model, engine.baseUrl, words]);
    this.rows = new Map(
      entries.map((entry, at) => [entry.name, this.carryOver(entry, stamps[at] ?? '')]),
    );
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
  work(wanted: (result: Result | undefined, place: CellPlace) => boolean): Work[] {
    return [...this.rows.values()].flatMap((row) =>
      this.columns.flatMap((column) => {
        const { name, path } = row;
        const columnId = column.topic.id;
        if (!wanted(this.current(row, column), { name, columnId })) return [];
        const job = jobFor(JSON.stringify([name, columnId]), path, column, this.passwordOf(path));
        return { job, name, columnId, basis: this.basisOf(row, column) };
      }),
    );
  }

  /** Runs the work, and gives the name of each row as one of its cells fills. */
  async *fill(work: Work[], options: RunOptions): AsyncGenerator<string> {
    const byId = new Map(work.map((item) => [item.job.id, item]));
    const jobs = work.map(({ job }) => job);
    for await (const { job, documentHash, result } of runJobs(jobs, {
      ...options,
      packs: this.packs,
    })) {
      const item = byId.get(job.id);
      const row = item && this.rows.get(item.name);
      if (!row || (!isConclusive(result) && result.failure.kind === 'cancelled')) continue;
      if (row.stamp === item.basis.stamp) row.documentHash ??= documentHash;
      row.results.set(item.columnId, { result, basis: item.basis });
      yield row.name;
    }
  }

  /** The row with its current results and its sign-offs. */
  async row(name: string): Promise<Row | undefined> {
    const row = this.rows.get(name);
    if (!row) return undefined;
    const { path, documentHash } = row;
    const results = this.columns.map((column) => this.current(row, column));
    row.signOffs = this.store.ofDocument(path, documentHash);
    const shown = { name, path, documentHash, results };
    return withSignOffs(shown, this.columns, this.store, this.passwordOf(path));
  }

  /** The names of the rows whose sign-offs have changed since `row` last gave them. */
  newlySigned(): string[] {
    const hasChanged = ({ path, documentHash, signOffs }: LiveRow): boolean =>
      !isDeepStrictEqual(signOffs, this.store.ofDocument(path, documentHash));
    return [...this.rows.values()].filter(hasChanged).map(({ name }) => name);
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

  private carryOver(entry: Entry, stamp: string): LiveRow {
    const known = this.rows.get(entry.name);
    if (known?.stamp === stamp) return known;
    const results: LiveRow['results'] = new Map(known?.results);
    return { ...entry, stamp, documentHash: undefined, results, signOffs: [] };
  }

  private fingerprint(): string {
    const rows = [...this.rows.values()].map(({ name, stamp }) => [name, stamp]);
    return hashValue([rows, this.columns, this.problems, this.engineKey]);
  }
}

async function stampOf(path: string): Promise<string> {
  const info = await stat(path).catch(() => undefined);
  return info ? `${info.size} ${info.mtimeMs} ${info.ctimeMs}` : 'missing';
}
