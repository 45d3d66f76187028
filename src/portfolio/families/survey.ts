import { readFile, stat } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import pLimit from 'p-limit';
import { InputError, messageOf } from '../../runtime/errors';
import { installedPath } from '../../runtime/installation';
import { logged } from '../../runtime/log';
import { ThreadPool } from '../../runtime/thread-pool';
import { Cache } from '../../store/cache';
import { hashContent } from '../../store/hash';
import { prepareStore } from '../../store/workspace';
import type { ExaminedFile } from './examine-file';
import type { IdentifyMethods } from './identify.worker';

export interface SurveyedFile extends ExaminedFile {
  path: string;
  /** Its size and times when it was read. */
  stamp: string;
}

export type PasswordOf = (path: string) => string | undefined;

export interface SurveyOptions {
  passwordOf?: PasswordOf;
  /** See `ExamineRequest`. */
  shared?: string;
  /** Take a file that could not be read last time for unreadable still, unless it has changed. */
  trustFailures?: boolean;
  signal?: AbortSignal;
  /** Counts only the files that have to be read. */
  onProgress?: (progress: { done: number; total: number }) => void;
}

/** Each thread holds a document and a reader, so more of them would cost too much memory. */
const MAX_THREADS = 16;

/** By absolute path. One entry for a whole folder, so that opening it again reads no document. */
const surveys = new Cache<Map<string, SurveyedFile>>('survey', 1);

let code: Promise<string> | undefined;

/** Reads what each file says of itself, on every core. `scope` names the set that they are of. */
export async function surveyFiles(
  scope: string[],
  paths: string[],
  options: SurveyOptions,
): Promise<SurveyedFile[]> {
  code ??= readFile(installedPath('dist', 'workers', 'identify.js')).then(hashContent);
  const fingerprint = await code;
  const key = [fingerprint, scope.map((path) => resolve(path))];
  const [earlier, stamps] = await Promise.all([surveys.get(key), Promise.all(paths.map(stampOf))]);
  const files = paths.map((path, at): SurveyedFile => {
    const [known, stamp = ''] = [earlier?.get(resolve(path)), stamps[at]];
    return known?.stamp === stamp ? { ...known, path } : { path, stamp };
  });
  const isSettled = ({ path, identity, problem, isLocked }: SurveyedFile): boolean => {
    if (isLocked) return problem !== undefined && options.passwordOf?.(path) === undefined;
    return identity !== undefined || (problem !== undefined && (options.trustFailures ?? false));
  };
  const unread = files.filter((file) => !isSettled(file));
  if (unread.length === 0) return files;
  try {
    await examineAll(unread, fingerprint, options);
  } finally {
    await surveys.set(key, new Map(files.map((file) => [resolve(file.path), forTheDisk(file)])));
  }
  return files;
}

async function examineAll(
  files: SurveyedFile[],
  fingerprint: string,
  { passwordOf, shared, signal, onProgress }: SurveyOptions,
): Promise<void> {
  if (shared) await prepareStore(shared).catch(logged('share identities'));
  const size = Math.min(availableParallelism(), MAX_THREADS);
  const pool = new ThreadPool<IdentifyMethods>('identify', { size });
  let done = 0;
  onProgress?.({ done, total: files.length });
  const examine = async (file: SurveyedFile): Promise<void> => {
    const { path } = file;
    signal?.throwIfAborted();
    const request = { path, password: passwordOf?.(path), fingerprint, shared };
    const found = await pool.call('examine', request, { signal }).catch((error: unknown) => {
      if (error instanceof InputError || signal?.aborted) throw error;
      return { problem: messageOf(error) };
    });
    Object.assign(file, { problem: undefined }, found);
    onProgress?.({ done: ++done, total: files.length });
  };
  const limit = pLimit(size);
  try {
    await limit.map(files, examine);
  } finally {
    limit.clearQueue();
    pool.stop();
  }
}

/** Nothing that a locked file says is kept. */
function forTheDisk(file: SurveyedFile): SurveyedFile {
  return file.isLocked ? { ...file, identity: undefined } : file;
}

export async function stampOf(path: string): Promise<string> {
  const info = await stat(path).catch(() => undefined);
  return info ? `${info.size} ${info.mtimeMs} ${info.ctimeMs}` : 'missing';
}
