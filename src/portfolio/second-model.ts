import { usesModel, type EngineChoice } from '../review/engine';
import { isUndecided } from '../review/results';
import type { Job, JobResult, RunOptions } from '../review/runner/jobs';
import { runJobs } from '../review/runner/run-jobs';
import { isConclusive } from './outcome';

export interface CellOptions extends RunOptions {
  /** See `Plan.secondModel`. It is never asked: only what the journal has of it is shown. */
  second?: EngineChoice;
}

/** Few enough that a screenful does not wait for the rest. */
const LOOKED_UP_AT_ONCE = 60;

/** As `runJobs`, with the second model's result in the place of one that is undecided. */
export async function* runCells(
  jobs: Iterable<Job>,
  { second, ...options }: CellOptions,
): AsyncGenerator<JobResult> {
  if (!second || usesModel(options.engine)) {
    yield* runJobs(jobs, options);
    return;
  }
  const undecided = new Map<string, JobResult>();
  async function* settle(engine: EngineChoice): AsyncGenerator<JobResult> {
    const asked = [...undecided.values()].map(({ job }) => job);
    const together = [...Map.groupBy(asked, ({ path }) => path).values()].flat();
    for await (const done of runJobs(together, { ...options, engine, journalOnly: true })) {
      if (isConclusive(done.result)) undecided.set(done.job.id, done);
    }
    if (!options.signal?.aborted) yield* undecided.values();
    undecided.clear();
  }
  for await (const done of runJobs(jobs, options)) {
    if (isUndecided(done.result)) undecided.set(done.job.id, done);
    else yield done;
    if (undecided.size >= LOOKED_UP_AT_ONCE) yield* settle(second);
  }
  if (undecided.size > 0) yield* settle(second);
}
