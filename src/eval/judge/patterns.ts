import { WorkerThread } from '../../runtime/worker-thread';
import type { PatternMethods } from './patterns.worker';
import { compilePython } from './python-pattern';

export const RUNAWAY = 'the pattern ran too long and was stopped; avoid nested repeats like (a+)+';

const thread = new WorkerThread<PatternMethods>('patterns');

/** Searches in another thread, with a time limit, because a task's pattern can run for ever. */
export function findPattern(
  pattern: string,
  text: string,
  ignoreCase: boolean,
): Promise<boolean | 'runaway'> {
  return thread.call('find', { pattern: compilePython(pattern, ignoreCase), text });
}
