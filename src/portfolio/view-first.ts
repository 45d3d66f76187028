import type { Job } from '../review/runner/jobs';

/** The jobs row by row. Each time that a row is wanted, one that is in view then goes first. */
export function* inViewFirst(
  work: { name: string; job: Job }[],
  inView: () => string[],
): Generator<Job> {
  const waiting = Map.groupBy(work, ({ name }) => name);
  const inOrder = waiting.keys();
  while (waiting.size > 0) {
    const name = inView().find((each) => waiting.has(each)) ?? inOrder.next().value ?? '';
    const row = waiting.get(name) ?? [];
    waiting.delete(name);
    yield* row.map(({ job }) => job);
  }
}
