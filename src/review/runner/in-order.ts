import type { JobResult } from './jobs';

/**
 * Puts results back in the order of their jobs, whose ids must count "0", "1", "2" and on. Those
 * still behind a gap when the run stops are given at the end.
 */
export async function* inJobOrder(results: AsyncIterable<JobResult>): AsyncGenerator<JobResult> {
  const early = new Map<number, JobResult>();
  let next = 0;
  try {
    for await (const result of results) {
      early.set(Number(result.job.id), result);
      for (let due = early.get(next); due; due = early.get(next)) {
        early.delete(next++);
        yield due;
      }
    }
  } finally {
    yield* [...early].sort(([a], [b]) => a - b).map(([, result]) => result);
  }
}
