import type { IndexedDocument } from '../../../search/passage';
import type { AnswerClaim } from '../../claims';
import type { AskOptions } from '../../engine';

/** Raise it when a change may alter an answer, so that stored reviews run again. */
export const ANSWERS_VERSION = 1;

const PASSAGES_SHOWN = 3;

export function answerOffline(
  { index }: IndexedDocument,
  question: string,
  options: AskOptions,
): AnswerClaim {
  const query = [question, options.selection].filter(Boolean).join(' ');
  const passages = index.search(query, PASSAGES_SHOWN);
  return {
    status: passages.length > 0 ? 'passages' : 'absent',
    answer: '',
    quotes: passages.map(({ text, start }) => ({ text, start })),
    calculations: [],
    trace: {
      queries: [query],
      passages: passages.map(({ text, ...place }) => place),
      refusals: [],
      turns: 0,
    },
  };
}
