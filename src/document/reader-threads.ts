import { availableParallelism } from 'node:os';
import type { ResourceLimits } from 'node:worker_threads';
import { WorkerThread } from '../runtime/worker-thread';
import type { ReaderMethods } from './reader-protocol';

type Reader = WorkerThread<ReaderMethods>;

export const READER_MEMORY: ResourceLimits = {
  maxYoungGenerationSizeMb: 96,
  maxOldGenerationSizeMb: 3072,
};

/** At least two, so that a long scan does not hold up every other file. */
const MOST_THREADS = Math.min(Math.max(availableParallelism(), 2), 4);
const IDLE_SECONDS = 5;

const idle: { reader: Reader; timer: NodeJS.Timeout }[] = [];
const waiting = new Set<(reader: Reader) => void>();
let threads = 0;

/**
 * Lends a thread for one file, so that cancelling it harms no other. A thread stays warm for the
 * next file, and ends when none comes.
 */
export async function withReader<T>(
  signal: AbortSignal | undefined,
  use: (reader: Reader) => Promise<T>,
): Promise<T> {
  const reader = await borrow(signal);
  try {
    return await use(reader);
  } finally {
    giveBack(reader);
  }
}

function borrow(signal: AbortSignal | undefined): Promise<Reader> | Reader {
  signal?.throwIfAborted();
  const warm = idle.pop();
  if (warm) {
    clearTimeout(warm.timer);
    return warm.reader;
  }
  if (threads < MOST_THREADS) {
    threads++;
    return new WorkerThread('reader', READER_MEMORY);
  }
  return new Promise((resolve, reject) => {
    const leave = (): void => {
      waiting.delete(receive);
      reject(signal?.reason as Error);
    };
    const receive = (reader: Reader): void => {
      signal?.removeEventListener('abort', leave);
      resolve(reader);
    };
    signal?.addEventListener('abort', leave, { once: true });
    waiting.add(receive);
  });
}

function giveBack(reader: Reader): void {
  const [next] = waiting;
  if (next) {
    waiting.delete(next);
    next(reader);
  } else {
    idle.push({ reader, timer: setTimeout(() => reader.stop(), IDLE_SECONDS * 1000).unref() });
  }
}
