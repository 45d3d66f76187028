import type { Job, JobResult, RunOptions } from './jobs';

/**
 * Gives each job's result as it finishes, in bounded memory. Jobs on one document should stand
 * together. On cancellation it ends early, so count the results before calling a run complete.
 */
export function runJobs(jobs: Iterable<Job>, options: RunOptions): AsyncGenerator<JobResult> {
  throw new Error(`PENDING ${typeof jobs} ${typeof options}`);
}
