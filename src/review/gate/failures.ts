import type { Document } from '../../document/document';
import type { Usage } from '../../model/usage';
import { InputError, isCancellation, messageOf } from '../../runtime/errors';
import { emptyTrace, type Answer, type Failure, type Trace, type Verdict } from '../results';

/** What was spent and done before the failure. */
export interface SpentSoFar {
  usage: Usage;
  trace?: Trace;
}

export function failedAnswer(question: string, failure: Failure, effort: SpentSoFar): Answer {
  return { question, status: 'error', answer: '', ...failedFields(failure, effort) };
}

export function failedVerdict(rule: string, failure: Failure, effort: SpentSoFar): Verdict {
  return { rule, verdict: 'error', ...failedFields(failure, effort) };
}

function failedFields(
  failure: Failure,
  { usage, trace = emptyTrace() }: SpentSoFar,
): Omit<Extract<Verdict, { verdict: 'error' }>, 'rule' | 'verdict'> {
  const nothing = { evidence: [], calculations: [], warnings: [] };
  return { reason: failure.message, failure, ...nothing, usage, trace, cached: false };
}

export function toFailure(error: unknown): Failure {
  if (isCancellation(error)) return { kind: 'cancelled', message: 'Stopped.' };
  return { kind: error instanceof InputError ? 'document' : 'crash', message: messageOf(error) };
}

/** A file with no text is unreadable, not silent. */
export function requireText(document: Document): void {
  if (!/\S/.test(document.text))
    throw new InputError('The document', 'no text could be read in it.');
}
