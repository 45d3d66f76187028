import type { Answer, Verdict } from '../review/results';

export type Result = Answer | Verdict;

/** A verdict, or an answer's status. */
export type ResultOutcome = Verdict['verdict'] | Answer['status'];

export const OUTCOME_LABELS: Record<ResultOutcome, string> = {
  pass: 'Pass',
  fail: 'Fail',
  unclear: 'Unclear',
  supported: 'Answered',
  passages: 'Likely clauses',
  absent: 'Not found',
  unverified: 'Withheld',
  error: 'Error',
};

export function answerOf(result: Result): string {
  return 'answer' in result ? result.answer : '';
}

export type ConclusiveResult = Exclude<Result, { failure: unknown }>;

export function isConclusive(result: Result): result is ConclusiveResult {
  return !('failure' in result);
}
