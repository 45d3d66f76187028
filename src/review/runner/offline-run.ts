import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { InputError, messageOf } from '../../runtime/errors';
import { installedPath } from '../../runtime/installation';
import { ThreadPool } from '../../runtime/thread-pool';
import { hashContent, hashValue } from '../../store/hash';
import { failed } from './document-run';
import type { JobGroup, JobResult, RunOptions } from './jobs';
import { inLanes, type Lane } from './lanes';
import type { ReviewMethods } from './review.worker';

/** Each thread holds a document and a reader, so more of them would cost too much memory. */
const MAX_THREADS = 16;

export interface OfflineRunOptions extends RunOptions {
  /** Spares the start of a worker, for a caller that has one document and nothing else to do. */
  inThisThread?: boolean;
}

/** One document at a time on each core. The calling thread only passes results on. */
export async function* runOffline(
  groups: Iterable<JobGroup>,
  fingerprint: string,
  options: OfflineRunOptions,
): AsyncGenerator<JobResult> {
  // Offline results are free, so any change to the code has them made again.
  const code = hashContent(await readFile(installedPath('dist', 'workers', 'review.js')));
  const { signal, onActivity, inThisThread, ...plainOptions } = options;
  const settings = { fingerprint: hashValue([fingerprint, code]), options: plainOptions };
  const width = Math.min(availableParallelism(), MAX_THREADS);
  const threads = new ThreadPool<ReviewMethods>('review', { size: width });

  async function review(jobs: JobGroup, lane: Lane<JobResult>): Promise<void> {
    const open = new Map(jobs.map((job) => [job.id, job]));
    const onProgress = (done: JobResult): void => {
      // The caller gets its own job back, not the thread's copy.
      lane.emit({ ...done, job: open.get(done.job.id) ?? done.job });
      open.delete(done.job.id);
    };
    try {
      const { signal } = lane;
      if (inThisThread) {
        const { reviewOffline } = await import('./offline-document');
        const work = { jobs, ...settings, options: { ...plainOptions, signal } };
        await reviewOffline(work, { report: onProgress });
      } else await threads.call('review', { jobs, ...settings }, { signal, onProgress });
    } catch (error) {
      if (error instanceof InputError || lane.signal.aborted) throw error;
      const crash = { kind: 'crash', message: messageOf(error) } as const;
      for (const job of open.values()) {
        lane.emit({ job, documentHash: undefined, ...failed(job, crash, options) });
      }
    }
  }

  try {
    yield* inLanes(groups, { width, signal }, review);
  } finally {
    threads.stop();
  }
}
