import type { Document } from '../document/document';
import { readDocument } from '../document/read';
import { readBytes } from '../input/files';
import { LIMITS } from '../input/limits';
import type { Job, JobResult, RunOptions } from '../review/runner/jobs';
import { runJobs } from '../review/runner/run-jobs';
import { hashContent } from '../store/hash';
import type { Row } from './cell';
import type { Column } from './columns';
import type { Result } from './outcome';
import type { Entry } from './review';
import type { SignOffStore } from './sign-offs/store';
import { viewSignOff } from './sign-offs/view';

export type PasswordOf = (path: string) => string | undefined;

export function jobFor(id: string, path: string, { rule, topic }: Column, password?: string): Job {
  return { id, path, password, ...(rule ? { rule } : { question: topic.text }) };
}

/** A document's results, before its sign-offs are looked up. */
export interface RowResults extends Entry {
  documentHash: string | undefined;
  /** In the order of the columns. */
  results: (Result | undefined)[];
}

export async function withSignOffs(
  { results, ...row }: RowResults,
  columns: Column[],
  store: SignOffStore,
  password: string | undefined,
): Promise<Row> {
  const { path } = row;
  const cells = columns.map((column, at) => ({ column, result: results[at], signOff: undefined }));
  if (store.ofDocument(path, row.documentHash).length === 0) return { ...row, cells };

  const bytes = (): Promise<Uint8Array> => readBytes(path, LIMITS.pdfBytes);
  const documentHash = row.documentHash ?? (await bytes().then(hashContent, () => undefined));
  let reading: Promise<Document> | undefined;
  const open = (): Promise<Document> =>
    (reading ??= bytes().then((content) => readDocument(path, content, { password })));
  const signed = cells.map(async ({ column, result }) => {
    const target = { path, documentHash, topic: column.topic, result };
    return { column, result, signOff: await viewSignOff(store, target, open) };
  });
  return { ...row, documentHash, cells: await Promise.all(signed) };
}

export interface RowSource {
  entries: Entry[];
  columns: Column[];
  store: SignOffStore;
  passwordOf: PasswordOf;
}

function* jobsOf({ entries, columns, passwordOf }: RowSource): Generator<Job> {
  for (const [row, { path }] of entries.entries()) {
    for (const [at, column] of columns.entries()) {
      yield jobFor(`${row} ${at}`, path, column, passwordOf(path));
    }
  }
}

/**
 * Every row, in order, each as soon as it and those above it are whole. Where the run ends early,
 * the remaining rows follow with what they have.
 */
export async function* runRows(
  source: RowSource,
  options: RunOptions,
  onResult?: (done: JobResult) => void,
): AsyncGenerator<Row> {
  const { entries, columns, store, passwordOf } = source;
  const waiting = entries.map((entry): RowResults => ({
    ...entry,
    documentHash: undefined,
    results: [],
  }));
  const isWhole = (row: RowResults): boolean => columns.every((_, at) => row.results[at]);
  const finish = (row: RowResults): Promise<Row> =>
    withSignOffs(row, columns, store, passwordOf(row.path));

  for await (const done of runJobs(jobsOf(source), options)) {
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
export async function* storedRows(source: RowSource, options: RunOptions): AsyncGenerator<Row> {
  for (let first = 0; first < source.entries.length; first += ROWS_AT_ONCE) {
    const entries = source.entries.slice(first, first + ROWS_AT_ONCE);
    yield* runRows({ ...source, entries }, { ...options, journalOnly: true });
  }
}
