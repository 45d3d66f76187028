import type { ResourceLimits } from 'node:worker_threads';
import { createPool, type Pool } from 'generic-pool';
import { unlessAborted } from './abort';
import { InputError } from './errors';
import type { InputOf, WorkerMethods, OutputOf, ProgressOf } from './worker-protocol';
import { WorkerThread, type ThreadCallOptions } from './worker-thread';

interface PoolCallOptions<Progress> extends ThreadCallOptions<Progress> {
  /** The thread is ended after the call, which gives its memory back at once. */
  isHeavy?: boolean;
}

const IDLE_MILLISECONDS = 5000;

/**
 * Up to `size` threads of `NAME.worker.ts`. A call has a thread to itself, so cancelling it harms
 * no other. A thread stays warm for the next call, and ends when none comes.
 */
export class ThreadPool<M extends WorkerMethods> {
  private readonly threads = new Set<WorkerThread<M>>();
  private readonly pool: Pool<WorkerThread<M>>;

  constructor(
    name: string,
    { size, resourceLimits }: { size: number; resourceLimits?: ResourceLimits },
  ) {
    const factory = {
      create: (): Promise<WorkerThread<M>> => {
        const thread = new WorkerThread<M>(name, resourceLimits);
        this.threads.add(thread);
        return Promise.resolve(thread);
      },
      destroy: (thread: WorkerThread<M>): Promise<void> => {
        this.threads.delete(thread);
        thread.stop();
        return Promise.resolve();
      },
    };
    this.pool = createPool(factory, {
      max: size,
      fifo: false,
      idleTimeoutMillis: IDLE_MILLISECONDS,
      evictionRunIntervalMillis: IDLE_MILLISECONDS / 2,
      numTestsPerEvictionRun: size,
    });
  }

  call<K extends keyof M & string>(
    method: K,
    input: InputOf<M[K]>,
    options: PoolCallOptions<ProgressOf<M[K]>> = {},
  ): OutputOf<M[K]> {
    const output = this.pool.acquire().then(async (thread): OutputOf<M[K]> => {
      try {
        return await thread.call(method, input, options);
      } catch (error) {
        // After a crash, WebAssembly is in no state to go on.
        if (!(error instanceof InputError || options.signal?.aborted)) thread.stop();
        throw error;
      } finally {
        if (options.isHeavy) thread.stop();
        void this.pool.release(thread);
      }
    });
    return unlessAborted(output, options.signal);
  }

  /** Ends the threads, and fails the calls that they are on. The pool is not used again. */
  stop(): void {
    for (const thread of this.threads) thread.stop();
    void this.pool.drain().then(() => this.pool.clear());
  }
}
