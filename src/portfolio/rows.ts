import { boundHash } from '../document/bound-hash';
import type { Document } from '../document/document';
import type { Job, JobFile, JobResult } from '../review/runner/jobs';
import { readFiles } from '../review/runner/source';
import type { Cell, Row } from './cell';
import type { Column } from './columns';
import type { ReviewEntry } from './entries';
import type { PasswordOf } from './families/survey';
import type { Result } from './outcome';
import { runCells, type CellOptions } from './second-model';
import type { SignOffTarget } from './sign-offs/sign-off';
import type { SignOffStore } from './sign-offs/store';
import { commentsOn, viewSignOff } from './sign-offs/view';

/** An entry's files, as a job names them. */
export function jobFilesOf(
  { files }: ReviewEntry,
  passwordOf: PasswordOf,
): JobFile & { with: JobFile[] } {
  const [{ path }, ...later] = files;
  return {
    ...{ path, password: passwordOf(path) },
    with: later.map((file) => ({ path: file.path, password: passwordOf(file.path) })),
  };
}

export function jobFor(
  id: string,
  entry: ReviewEntry,
  { rule, topic }: Column,
  passwordOf: PasswordOf,
): Job {
  return { id, ...jobFilesOf(entry, passwordOf), ...(rule ? { rule } : { question: topic.text }) };
}

export function targetOf(
  { path, files, documentHash }: Omit<Row, 'cells'>,
  { column, result }: Pick<Cell, 'column' | 'result'>,
): SignOffTarget {
  return { path, files, documentHash, topic: column.topic, result };
}

/** A document's results, before its sign-offs are looked up. */
export interface RowResults extends ReviewEntry {
  /** As the engine found it. */
  documentHash: string | undefined;
  /** In the order of the columns. */
  results: (Result | undefined)[];
}

export async function withSignOffs(
  { results, ...entry }: RowResults,
  columns: Column[],
  store: SignOffStore,
  passwordOf: PasswordOf,
): Promise<Row> {
  const row = { ...entry, documentHash: entry.documentHash ?? hashOf(entry) };
  const cells = columns.map((column, at) => ({
    column,
    result: results[at] && withWarnings(results[at], entry),
    signOff: undefined,
  }));
  if (store.ofFiles(entry.files).length === 0) return { ...row, cells };

  let reading: Promise<Document> | undefined;
  const open = (): Promise<Document> => (reading ??= readFiles(jobFilesOf(entry, passwordOf)));
  const signed = cells.map(async (cell) => {
    const target = targetOf(row, cell);
    return {
      ...cell,
      signOff: await viewSignOff(store, target, open),
      comments: commentsOn(store, target),
    };
  });
  return { ...row, cells: await Promise.all(signed) };
}

/** They are not stored with the result, as they go when a file that was missing turns up. */
export function withWarnings<T extends Result>(
  result: T,
  { warnings }: Pick<ReviewEntry, 'warnings'>,
): T {
  return warnings.length > 0 ? { ...result, warnings: [...warnings, ...result.warnings] } : result;
}

function hashOf({ files }: ReviewEntry): string | undefined {
  const hashes = files.flatMap(({ hash }) => hash ?? []);
  return hashes.length === files.length ? boundHash(hashes) : undefined;
}

export interface RowSource {
  entries: ReviewEntry[];
  columns: Column[];
  store: SignOffStore;
  passwordOf: PasswordOf;
}

function* jobsOf({ entries, columns, passwordOf }: RowSource): Generator<Job> {
  for (const [row, entry] of entries.entries()) {
    for (const [at, column] of columns.entries()) {
      yield jobFor(`${row} ${at}`, entry, column, passwordOf);
    }
  }
}

/**
 * Every row, in order, each as soon as it and those above it are whole. Where the run ends early,
 * the remaining rows follow with what they have.
 */
export async function* runRows(
  source: RowSource,
  options: CellOptions,
  onResult?: (done: JobResult) => void,
): AsyncGenerator<Row> {
  const { entries, columns, store, passwordOf } = source;
  const waiting = entries.map((entry): RowResults => ({
    ...entry,
    documentHash: undefined,
    results: [],
  }));
  const isWhole = (row: RowResults): boolean => columns.every((_, at) => row.results[at]);
  const finish = (row: RowResults): Promise<Row> => withSignOffs(row, columns, store, passwordOf);

  for await (const done of runCells(jobsOf(source), options)) {
    const { job, documentHash, result } = done;
    const [position = 0, at = 0] = job.id.split(' ').map(Number);
    const row = waiting[position - (entries.length - waiting.length)];
    if (!row) continue;
    row.documentHash ??= documentHash;
    row.results[at] = result;
    onResult?.(done);
    while (waiting[0] && isWhole(waiting[0])) {
      const whole = await finish(waiting[0]);
      waiting.shift();
      yield whole;
    }
  }
  for (const row of waiting) yield await finish(row);
}

/** A row with a missing cell holds back those below it, so the journal is read in pieces. */
const ROWS_AT_ONCE = 200;

/** Every row as the journal has it. Nothing is run. */
export async function* storedRows(source: RowSource, options: CellOptions): AsyncGenerator<Row> {
  for (let first = 0; first < source.entries.length; first += ROWS_AT_ONCE) {
    const entries = source.entries.slice(first, first + ROWS_AT_ONCE);
    yield* runRows({ ...source, entries }, { ...options, journalOnly: true });
  }
}
