import { parentPort } from 'node:worker_threads';
import { Channel } from './channel';
import { sendLogTo } from './log';
import type { WorkerMethods } from './worker-protocol';

/**
 * Called once by a `NAME.worker.ts`, which exports `typeof methods` for its `WorkerThread`.
 * The result calls what that thread `offers`.
 */
export function serveWorker<Offers extends WorkerMethods>(methods: WorkerMethods): Channel<Offers> {
  if (!parentPort) throw new Error('A worker was loaded outside its thread.');
  const channel = new Channel<Offers>(parentPort, methods);
  sendLogTo((entry) => channel.log(entry));
  return channel;
}
