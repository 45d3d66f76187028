import { Worker, type ResourceLimits } from 'node:worker_threads';
import { unlessAborted } from './abort';
import { Channel } from './channel';
import { installedPath } from './installation';
import { logError } from './log';
import type { CallOptions, InputOf, WorkerMethods, OutputOf, ProgressOf } from './worker-protocol';

export interface ThreadOptions extends ResourceLimits {
  /** Whether its methods heed their signal, so that cancelling one call spares the others. */
  cooperative?: boolean;
  /** What the worker may call in this thread. */
  offers?: WorkerMethods;
}

export interface ThreadCallOptions<Progress> extends CallOptions<Progress> {
  /** The thread is ended, with a `WorkerStalled`, after this long with no progress or result. */
  stallSeconds?: number;
}

export class WorkerStalled extends Error {
  override readonly name = 'WorkerStalled';
}

/** A cooperative thread that takes longer than this to give up a cancelled call is stuck. */
const GRACE_SECONDS = 20;

/**
 * Typed calls into `NAME.worker.ts`. The thread starts on demand and never keeps the process alive
 * while idle. Unless it is `cooperative`, cancelling a call ends the thread, and with it any other
 * call in flight, because that is the only way to stop code that does not yield.
 */
export class WorkerThread<M extends WorkerMethods> {
  private running: { worker: Worker; channel: Channel<M>; calls: number } | undefined;

  constructor(
    private readonly name: string,
    private readonly options: ThreadOptions = {},
  ) {}

  async call<K extends keyof M & string>(
    method: K,
    input: InputOf<M[K]>,
    { signal, onProgress, stallSeconds }: ThreadCallOptions<ProgressOf<M[K]>> = {},
  ): OutputOf<M[K]> {
    signal?.throwIfAborted();
    const running = (this.running ??= this.start());
    const stallAfter = (seconds: number): NodeJS.Timeout =>
      setTimeout(
        () => this.stop(new WorkerStalled(`No progress in ${seconds} s.`)),
        seconds * 1000,
      );
    let timer = stallSeconds ? stallAfter(stallSeconds) : undefined;
    const abort = (): void => {
      clearTimeout(timer);
      if (this.options.cooperative) timer = stallAfter(GRACE_SECONDS);
      else this.stop(signal?.reason as Error);
    };
    const report = (progress: ProgressOf<M[K]>): void => {
      timer?.refresh();
      if (!signal?.aborted) onProgress?.(progress);
    };
    signal?.addEventListener('abort', abort);
    if (running.calls++ === 0) running.worker.ref();
    const output = running.channel.call(method, input, { signal, onProgress: report });
    const finished = output.finally(() => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
      if (--running.calls === 0) running.worker.unref();
    });
    return await unlessAborted(finished, signal);
  }

  /** Ends the thread and frees its memory. A later call starts a new one. */
  stop(reason: Error = new DOMException('The worker was stopped.', 'AbortError')): void {
    void this.running?.worker.terminate();
    this.running?.channel.close(reason);
    this.running = undefined;
  }

  private start(): NonNullable<typeof this.running> {
    const { cooperative, offers = {}, ...resourceLimits } = this.options;
    const path = installedPath('dist', 'workers', `${this.name}.js`);
    const worker = new Worker(path, { resourceLimits, execArgv: [] });
    const crash = (error: Error): void => {
      if (this.running?.worker !== worker) return;
      logError(`keep the ${this.name} thread running`, error, 'error');
      this.stop(error);
    };
    worker.on('error', crash);
    worker.on('exit', () => crash(new Error(`The ${this.name} thread ended unexpectedly.`)));
    return { worker, channel: new Channel(worker, offers), calls: 0 };
  }
}
