import type { Pack } from '../../rules/pack';
import type { Rule } from '../../rules/rule';
import type { EngineChoice } from '../engine';
import type { Answer, Verdict } from '../results';

export interface JobFile {
  path: string;
  password?: string;
}

/**
 * One question or rule on one file, read with the later files that amend it. `id` is the caller's,
 * and unique within a run.
 */
export type Job = JobFile & { id: string; with?: JobFile[] } & (
    { question: string } | { rule: Rule }
  );

export interface JobResult {
  job: Job;
  /** Of all its files together. Missing where one could not be read. */
  documentHash: string | undefined;
  result: Answer | Verdict;
  seconds: number;
  /** Whether it came from the journal, its evidence verified again, rather than from the engine. */
  resumed: boolean;
}

export interface RunOptions {
  engine: EngineChoice;
  /**
   * A folder that keeps each result as it arrives. A job is not run again while its document, its
   * question or rule, and the engine are unchanged. A model's own failure is kept too; other
   * errors are tried again.
   */
  journal?: string;
  /** Give only what the journal holds, each job's last error included, and run nothing. */
  journalOnly?: boolean;
  /** Run a job again whose journalled result is a model's own failure, or was demoted. */
  retry?: boolean;
  /** Run every job again, whatever the journal and the cache hold. */
  again?: boolean;
  /** Do not take results from the cache. The journal still counts. */
  fresh?: boolean;
  /** Conversations at once. */
  concurrency?: number;
  /** Once this many dollars are spent, the remaining jobs fail with `spending-cap`. */
  maxUsd?: number;
  /** Send the model's turns through Message Batches. Needs a journal. */
  batch?: boolean;
  /** For a job that has none of its own. */
  password?: string;
  vocabulary?: string[];
  /** The rules' packs: a verdict gets a warning where its document seems outside its pack's scope. */
  packs?: Pack[];
  signal?: AbortSignal;
  /** Told what the run is waiting for, in a sentence. */
  onActivity?: (activity: string) => void;
}

/** The jobs on one document. */
export type JobGroup = [Job, ...Job[]];

export function* groupByDocument(jobs: Iterable<Job>): Generator<JobGroup> {
  let group: JobGroup | undefined;
  for (const job of jobs) {
    if (group && pathsOf(group[0]) === pathsOf(job)) group.push(job);
    else {
      if (group) yield group;
      group = [job];
    }
  }
  if (group) yield group;
}

function pathsOf(job: Job): string {
  return [job, ...(job.with ?? [])].map(({ path }) => path).join('\0');
}
