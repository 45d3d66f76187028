import { noUsage } from '../../model/usage';
import { Cache } from '../../store/cache';
import { failureOf, isDemoted, type Answer, type Verdict } from '../results';
import { restoreResult, type StoredResult } from '../stored-results';
import type { Assignment } from './assignment';

const cache = new Cache<StoredResult>('result', 1);

function keyOf(fingerprint: string, { subject, request, queries }: Assignment<unknown>): unknown {
  const { document, index } = subject;
  return [
    fingerprint,
    document.hash,
    document.lock,
    document.text.length,
    index.fingerprint,
    request,
    queries,
  ];
}

/** A result that was paid for earlier, its quotes verified again. It costs nothing now. */
export async function recallResult<Result extends Answer | Verdict>(
  fingerprint: string,
  assignment: Assignment<Result>,
): Promise<Result | undefined> {
  const stored = await cache.get(keyOf(fingerprint, assignment));
  const result = stored && restoreResult(assignment.subject.document, stored);
  if (!result || isDemoted(result)) return undefined;
  const usage = noUsage(result.usage.model);
  // The key holds the request, so the result is of the kind that the assignment makes.
  return { ...result, ...assignment.identity, usage, cached: true } as Result;
}

export async function rememberResult<Result extends Answer | Verdict>(
  fingerprint: string,
  assignment: Assignment<Result>,
  result: Result,
): Promise<void> {
  if (failureOf(result) || isDemoted(result)) return;
  await cache.set(keyOf(fingerprint, assignment), result);
}
