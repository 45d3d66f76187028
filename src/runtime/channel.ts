import type { MessagePort, Worker } from 'node:worker_threads';
import { createBirpc, type BirpcReturn } from 'birpc';
import { codeOf, InputError, messageOf } from './errors';
import { log, type LogEntry } from './log';
import type { CallOptions, InputOf, WorkerMethods, OutputOf, ProgressOf } from './worker-protocol';

/** A structured clone drops an error's class and its own fields. */
type PlainError = Pick<Error, 'name' | 'message' | 'stack'> &
  Partial<Pick<InputError, 'source' | 'problem' | 'code'>>;

interface Wire {
  run(call: number, method: string, input: unknown): Promise<CallOutcome>;
  cancel(call: number): void;
  report(call: number, progress: unknown): void;
  log(entry: LogEntry): void;
}

type CallOutcome = { output: unknown } | { error: PlainError };

/** Calls in both directions between two threads, with progress and cancellation. */
export class Channel<Remote extends WorkerMethods> {
  private readonly rpc: BirpcReturn<Wire, Wire>;
  private readonly listeners = new Map<number, ((progress: never) => void) | undefined>();
  private readonly running = new Map<number, AbortController>();
  private calls = 0;

  constructor(
    port: MessagePort | Worker,
    private readonly offered: WorkerMethods,
  ) {
    const wire: Wire = {
      run: (call, method, input) => this.run(call, method, input),
      cancel: (call) => this.running.get(call)?.abort(),
      report: (call, progress) => this.listeners.get(call)?.(progress as never),
      log: ({ text, level }) => log(text, level),
    };
    this.rpc = createBirpc<Wire, Wire>(wire, {
      post: (message) => port.postMessage(message),
      // With a result from `on`, the first call would wait for it, and could be overtaken.
      on: (receive) => void port.on('message', receive),
      off: (receive) => void port.off('message', receive),
      eventNames: ['cancel', 'report', 'log'],
      timeout: -1,
    });
  }

  /** Settles when the other thread has finished, even where the call was cancelled. */
  async call<K extends keyof Remote & string>(
    method: K,
    input: InputOf<Remote[K]>,
    { signal, onProgress }: CallOptions<ProgressOf<Remote[K]>> = {},
  ): OutputOf<Remote[K]> {
    signal?.throwIfAborted();
    const call = this.calls++;
    const cancel = (): void => this.tell(() => this.rpc.cancel(call));
    this.listeners.set(call, onProgress);
    signal?.addEventListener('abort', cancel);
    try {
      const outcome = await this.rpc.run(call, method, input);
      if ('error' in outcome) throw revive(outcome.error);
      return outcome.output as Awaited<ReturnType<Remote[K]>>;
    } finally {
      this.listeners.delete(call);
      signal?.removeEventListener('abort', cancel);
    }
  }

  log(entry: LogEntry): void {
    this.tell(() => this.rpc.log(entry));
  }

  /** Fails the calls that we made, and cancels those that we serve. */
  close(reason: Error): void {
    void this.rpc.$rejectPendingCalls(({ reject }) => reject(reason));
    this.rpc.$close();
    for (const controller of this.running.values()) controller.abort();
  }

  private async run(call: number, method: string, input: unknown): Promise<CallOutcome> {
    const controller = new AbortController();
    const report = (progress: unknown): void => this.tell(() => this.rpc.report(call, progress));
    this.running.set(call, controller);
    try {
      const context = { report, signal: controller.signal };
      return { output: await this.offered[method]?.(input as never, context) };
    } catch (error) {
      return { error: flatten(error) };
    } finally {
      this.running.delete(call);
    }
  }

  private tell(send: () => Promise<void>): void {
    if (!this.rpc.$closed) void send();
  }
}

function flatten(error: unknown): PlainError {
  const { name = 'Error', stack } = error instanceof Error ? error : {};
  const input = error instanceof InputError && { source: error.source, problem: error.problem };
  return { name, message: messageOf(error), stack, code: codeOf(error), ...input };
}

function revive({ source, problem, ...fields }: PlainError): Error {
  if (source === undefined || problem === undefined) return Object.assign(new Error(), fields);
  return new InputError(source, problem, fields.code);
}
