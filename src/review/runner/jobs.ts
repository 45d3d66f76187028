import type { Rule } from '../../rules/rule';
import type { EngineChoice } from '../engine';
import type { Answer, Verdict } from '../results';

/** One question or rule on one document. `id` is the caller's, and unique within a run. */
export type Job = { id: string; path: string } & ({ question: string } | { rule: Rule });

export interface JobResult {
  job: Job;
  /** Missing where the file could not be read. */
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
  /** Give only what the journal holds, and run nothing. */
  journalOnly?: boolean;
  /** Do not take results from the cache. The journal still counts. */
  fresh?: boolean;
  /** Conversations at once. */
  concurrency?: number;
  /** Once this many dollars are spent, the remaining jobs fail with `spending-cap`. */
  maxUsd?: number;
  /** Send the model's turns through Message Batches. Needs a journal. */
  batch?: boolean;
  password?: string;
  vocabulary?: string[];
  signal?: AbortSignal;
}
