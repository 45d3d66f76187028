import { availableParallelism } from 'node:os';
import type { ResourceLimits } from 'node:worker_threads';
import { ThreadPool } from '../runtime/thread-pool';
import type { ReaderMethods } from './reader-protocol';

export const READER_MEMORY: ResourceLimits = {
  maxYoungGenerationSizeMb: 48,
  maxOldGenerationSizeMb: 3072,
};

/** At least two, so that a long scan does not hold up every other file. */
export const readers = new ThreadPool<ReaderMethods>('reader', {
  size: Math.min(Math.max(availableParallelism(), 2), 4),
  resourceLimits: READER_MEMORY,
});
