export interface MethodContext<Progress = never> {
  report: (progress: Progress) => void;
}

/** What a worker offers. Inputs, outputs and progress must survive a structured clone. */
export type Methods = Record<string, (input: never, context: MethodContext<unknown>) => unknown>;

export interface Request {
  id: number;
  method: string;
  input: unknown;
}

export type Reply = { id: number } & (
  | { type: 'progress'; progress: unknown }
  | { type: 'done'; output: unknown }
  | { type: 'input-error'; source: string; problem: string; code?: string }
  | { type: 'error'; message: string; stack?: string }
);
