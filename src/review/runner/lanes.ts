import { setMaxListeners } from 'node:events';

export interface Lane<Result> {
  emit: (result: Result) => void;
  /** Aborts when the run is stopped, when another lane fails, or when the consumer leaves. */
  signal: AbortSignal;
}

/**
 * Works on `width` items at once, and gives their results as they come. A lane takes a new item
 * only when the consumer has caught up, which bounds memory however many items there are.
 */
export async function* inLanes<Item, Result>(
  items: Iterable<Item>,
  { width, signal: outer }: { width: number; signal?: AbortSignal },
  work: (item: Item, lane: Lane<Result>) => Promise<void>,
): AsyncGenerator<Result> {
  const stop = new AbortController();
  const signal = outer ? AbortSignal.any([outer, stop.signal]) : stop.signal;
  // Every job under way listens to it.
  setMaxListeners(0, signal);
  const waiting = items[Symbol.iterator]();
  const ready: Result[] = [];
  const busy = new Map<number, Promise<void>>();
  const errors: unknown[] = [];
  let changed = Promise.withResolvers<undefined>();

  const emit = (result: Result): void => {
    ready.push(result);
    changed.resolve(undefined);
  };
  const run = async (item: Item, number: number): Promise<void> => {
    await work(item, { emit, signal }).catch((error: unknown) => {
      if (!signal.aborted) errors.push(error);
      stop.abort();
    });
    busy.delete(number);
    changed.resolve(undefined);
  };
  const fillLanes = (): void => {
    for (let number = 0; number < width && !signal.aborted; number++) {
      if (busy.has(number)) continue;
      const next = waiting.next();
      if (next.done) return;
      busy.set(number, run(next.value, number));
    }
  };

  try {
    fillLanes();
    while (busy.size > 0 || ready.length > 0) {
      if (ready.length === 0) await changed.promise;
      changed = Promise.withResolvers();
      yield* ready.splice(0);
      fillLanes();
    }
    if (errors.length > 0) throw errors[0];
  } finally {
    stop.abort();
    await Promise.all(busy.values());
  }
}
