export interface MethodContext<Progress = never> {
  report: (progress: Progress) => void;
  /** Aborts when the caller cancels. Only a thread that is `cooperative` lives to see it. */
  signal: AbortSignal;
}

/** What one thread offers another. Inputs, outputs and progress must survive a structured clone. */
export type WorkerMethods = Record<
  string,
  (input: never, context: MethodContext<unknown>) => unknown
>;

export interface CallOptions<Progress> {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export type InputOf<Method extends WorkerMethods[string]> = Parameters<Method>[0];
export type OutputOf<Method extends WorkerMethods[string]> = Promise<Awaited<ReturnType<Method>>>;
export type ProgressOf<Method> = Method extends (
  input: never,
  context: MethodContext<infer Progress>,
) => unknown
  ? Progress
  : never;
