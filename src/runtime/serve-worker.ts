import { parentPort } from 'node:worker_threads';
import { InputError, messageOf } from './errors';
import type { Methods, Reply, Request } from './worker-protocol';

/** Called once by a `NAME.worker.ts`, which exports `typeof methods` for its `WorkerThread`. */
export function serveWorker(methods: Methods): void {
  const send = (reply: Reply): void => parentPort?.postMessage(reply);

  async function answer({ id, method, input }: Request): Promise<void> {
    const report = (progress: unknown): void => send({ id, type: 'progress', progress });
    try {
      send({ id, type: 'done', output: await methods[method]?.(input as never, { report }) });
    } catch (error) {
      if (error instanceof InputError) {
        const { source, problem, code } = error;
        send({ id, type: 'input-error', source, problem, code });
      } else {
        const stack = error instanceof Error ? error.stack : undefined;
        send({ id, type: 'error', message: messageOf(error), stack });
      }
    }
  }

  parentPort?.on('message', (request: Request) => void answer(request));
}
