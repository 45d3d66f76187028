import { unlessAborted } from '../runtime/abort';
import type { CallOptions } from '../runtime/worker-protocol';

/** A result that nobody has asked for in this long is let go. */
const KEPT_MILLISECONDS = 10 * 60_000;

interface Work<Result, Progress> {
  result: Promise<Result>;
  controller: AbortController;
  callers: Set<CallOptions<Progress>>;
  isDone: boolean;
  expiry?: NodeJS.Timeout;
}

/**
 * Does each piece of work once, however many ask, and keeps the latest results. Work is cancelled
 * only when every caller has left, and a failure is not kept.
 */
export class SharedWork<Result, Progress = never> {
  /** The most recently used comes last. */
  private readonly works = new Map<string, Work<Result, Progress>>();

  constructor(private readonly resultsKept: number) {}

  async get(
    key: string,
    start: (options: Required<CallOptions<Progress>>) => Promise<Result>,
    options: CallOptions<Progress>,
  ): Promise<Result> {
    options.signal?.throwIfAborted();
    const work = this.works.get(key) ?? this.begin(start);
    const caller = { ...options };
    this.drop(key, work);
    this.works.set(key, work);
    work.callers.add(caller);
    try {
      return await unlessAborted(work.result, options.signal);
    } finally {
      work.callers.delete(caller);
      if (work.callers.size === 0) this.leave(key, work);
    }
  }

  private begin(
    start: (options: Required<CallOptions<Progress>>) => Promise<Result>,
  ): Work<Result, Progress> {
    const controller = new AbortController();
    const callers = new Set<CallOptions<Progress>>();
    const onProgress = (progress: Progress): void => {
      for (const caller of callers) caller.onProgress?.(progress);
    };
    const result = start({ signal: controller.signal, onProgress }).then((value) => {
      work.isDone = true;
      return value;
    });
    const work = { result, controller, callers, isDone: false };
    return work;
  }

  private leave(key: string, work: Work<Result, Progress>): void {
    if (!work.isDone) {
      work.controller.abort();
      this.drop(key, work);
      return;
    }
    work.expiry = setTimeout(() => this.drop(key, work), KEPT_MILLISECONDS).unref();
    const idle = [...this.works].filter(([, { callers }]) => callers.size === 0);
    for (const [oldKey, old] of idle.slice(0, -this.resultsKept)) this.drop(oldKey, old);
  }

  private drop(key: string, work: Work<Result, Progress>): void {
    clearTimeout(work.expiry);
    if (this.works.get(key) === work) this.works.delete(key);
  }
}
