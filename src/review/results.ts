import type { Span } from '../document/document';
import type { Evidence } from '../evidence/evidence';
import type { Usage } from '../model/usage';

export interface Refusal {
  quote: string;
  cause: string;
}

/** What an engine did on its way to a result. */
export interface Trace {
  queries: string[];
  /** Every passage that the engine was shown or looked at. */
  passages: (Span & { clause: string; page: number })[];
  refusals: Refusal[];
  turns: number;
}

export interface Failure {
  /**
   * `model` is the model's own failure (a refusal, no submission, too many turns), which scores 0.
   * The others leave a run incomplete.
   */
  kind: 'model' | 'transport' | 'document' | 'cancelled' | 'spending-cap' | 'crash';
  message: string;
}

interface ResultFields {
  evidence: Evidence[];
  /** The arithmetic, one step a line. */
  calculations: string[];
  /** Unread pages, an amendment, a figure that stands only in the question or in no quote. */
  warnings: string[];
  usage: Usage;
  trace: Trace;
  /** Whether it was paid for earlier and taken from the cache. */
  cached: boolean;
}

/** An answer that is a list. `Answer.answer` has the same words, one point a line. */
export interface AnswerList {
  lead: string;
  /** `evidence` holds indexes into the answer's own. */
  points: { text: string; evidence: number[] }[];
}

/** What one instrument made of a value. */
export interface AmendmentStep<Quoted = Evidence> {
  value: string;
  /** How it came from the step before: "topped up to". Empty for the first. */
  how: string;
  /** "lease", "First Amendment". */
  instrument: string;
  evidence: Quoted;
}

export type Answer = ResultFields & {
  question: string;
  /** Where later instruments have changed the value: every step, oldest first. */
  history?: AmendmentStep[];
  list?: AnswerList;
  /** Empty where the status is `passages`, `unverified` or `error`. */
  answer: string;
  /** Why there is no supported answer, and what was searched. Empty where there is one. */
  reason: string;
} & (
    | { status: 'supported' | 'passages'; evidence: [Evidence, ...Evidence[]] }
    | { status: 'absent' | 'unverified' }
    | { status: 'error'; failure: Failure }
  );

/** `missing` is silence on a protection that must be present, in a document that was read whole. */
export const DOUBTS = [
  'silent',
  'missing',
  'ambiguous',
  'out-of-scope',
  'quote-refused',
  'needs-model',
] as const;

export type Doubt = (typeof DOUBTS)[number];

/** The one figure that makes a verdict fail, such as "forty-five (45) days", within its evidence. */
export interface OffendingFigure extends Span {
  /** The nearest figure that passes, of the same kind: "30 days", "$3,300", "5%". */
  allowed: string;
}

export type Verdict = ResultFields & {
  /** The rule's id. */
  rule: string;
  reason: string;
} & (
    | { verdict: 'pass' | 'fail'; evidence: [Evidence, ...Evidence[]]; offending?: OffendingFigure }
    | { verdict: 'unclear'; why: Doubt }
    | { verdict: 'error'; failure: Failure }
  );

export function emptyTrace(): Trace {
  return { queries: [], passages: [], refusals: [], turns: 0 };
}

/** An answer's status, or a verdict. */
export function outcomeOf(result: Answer | Verdict): Answer['status'] | Verdict['verdict'] {
  return 'status' in result ? result.status : result.verdict;
}

export function failureOf(result: Answer | Verdict): Failure | undefined {
  return 'failure' in result ? result.failure : undefined;
}

/** Whether the offline engine left it to a reader, so that a model may get further. */
export function isUndecided(
  result: { status: string } | { verdict: string; why?: Doubt },
): boolean {
  if ('status' in result) return result.status === 'passages';
  return result.verdict === 'unclear' && result.why !== 'out-of-scope';
}

/** Whether the gate withheld what the engine claimed. */
export function isDemoted(result: { status: string } | { verdict: string; why?: Doubt }): boolean {
  return 'status' in result ? result.status === 'unverified' : result.why === 'quote-refused';
}
