import type { IndexedDocument } from '../../../search/passage';
import type { AnswerClaim } from '../../claims';
import type { AskOptions } from '../../engine';

/** Raise it when a change may alter an answer, so that stored reviews run again. */
export const ANSWERS_VERSION = 1;

export function answerOffline(
  subject: IndexedDocument,
  question: string,
  options: AskOptions,
): AnswerClaim {
  throw new Error(`PENDING ${subject.document.hash} ${question} ${typeof options}`);
}
