import { Worker, type ResourceLimits } from 'node:worker_threads';
import { InputError } from './errors';
import { installedPath } from './installation';
import type { MethodContext, Methods, Reply, Request } from './worker-protocol';

type ProgressOf<Method> = Method extends (input: never, context: MethodContext<infer P>) => unknown
  ? P
  : never;

export interface CallOptions<Progress> {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** The thread is ended, with a `WorkerStalled`, after this long with no progress or result. */
  stallSeconds?: number;
}

export class WorkerStalled extends Error {
  override readonly name = 'WorkerStalled';
}

interface Call {
  receive(reply: Reply): void;
  fail(error: unknown): void;
}

/**
 * Typed calls into `NAME.worker.ts`. The thread starts on demand and never keeps the process alive
 * while idle. Cancelling a call ends the thread, and with it any other call in flight, because that
 * is the only way to stop code that does not yield.
 */
export class WorkerThread<M extends Methods> {
  private worker: Worker | undefined;
  private readonly calls = new Map<number, Call>();
  private nextId = 0;

  constructor(
    private readonly name: string,
    private readonly resourceLimits?: ResourceLimits,
  ) {}

  call<K extends keyof M & string>(
    method: K,
    input: Parameters<M[K]>[0],
    { signal, onProgress, stallSeconds }: CallOptions<ProgressOf<M[K]>> = {},
  ): Promise<Awaited<ReturnType<M[K]>>> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const id = this.nextId++;
      const abort = (): void => this.stop(signal?.reason);
      const stall = (): void => this.stop(new WorkerStalled(`No progress in ${stallSeconds} s.`));
      const timer = stallSeconds ? setTimeout(stall, stallSeconds * 1000) : undefined;
      const finish = (): void => {
        clearTimeout(timer);
        signal?.removeEventListener('abort', abort);
        this.calls.delete(id);
        if (this.calls.size === 0) this.worker?.unref();
      };
      const fail = (error: unknown): void => {
        finish();
        reject(error instanceof Error ? error : new Error(String(error)));
      };
      const receive = (reply: Reply): void => {
        if (reply.type === 'progress') {
          timer?.refresh();
          onProgress?.(reply.progress as ProgressOf<M[K]>);
        } else if (reply.type === 'done') {
          finish();
          resolve(reply.output as Awaited<ReturnType<M[K]>>);
        } else if (reply.type === 'input-error') {
          fail(new InputError(reply.source, reply.problem, reply.code));
        } else {
          fail(Object.assign(new Error(reply.message), { stack: reply.stack }));
        }
      };
      this.calls.set(id, { receive, fail });
      signal?.addEventListener('abort', abort);
      this.worker ??= this.start();
      this.worker.ref();
      this.worker.postMessage({ id, method, input } satisfies Request);
    });
  }

  /** Ends the thread and frees its memory. A later call starts a new one. */
  stop(reason: unknown = new DOMException('The worker was stopped.', 'AbortError')): void {
    void this.worker?.terminate();
    this.worker = undefined;
    for (const call of [...this.calls.values()]) call.fail(reason);
  }

  private start(): Worker {
    const worker = new Worker(installedPath('dist', 'workers', `${this.name}.js`), {
      resourceLimits: this.resourceLimits,
      execArgv: [],
    });
    const crash = (error: unknown): void => {
      if (this.worker === worker) this.stop(error);
    };
    worker.on('message', (reply: Reply) => this.calls.get(reply.id)?.receive(reply));
    worker.on('error', crash);
    worker.on('exit', () => crash(new Error(`The ${this.name} thread ended unexpectedly.`)));
    return worker;
  }
}
