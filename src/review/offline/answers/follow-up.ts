import { termOf, wordsOf } from '../../../search/words';
import { readRequest, type Request } from './request';
import { either, isTopical, LANDLORDS, TENANTS } from './topic';

const QUESTIONS_REMEMBERED = 10;
const ELLIPSIS = /^(?:and |but |so |ok,? )*(?:(?:what|how) about |and )/i;
const WHOLE_QUESTION = /^(?:what|when|who|where|which|why|how|is|are|can|may|must|do|does|will)\b/i;
/** Not the "it" of "is it possible", nor the "that" of "the fee that I owe". */
const PRONOUN =
  /\b(?:it\b(?! (?:possible|allowed|ok|okay|permitted|necessary|legal|true|takes?|say))|they\b|them\b|(?<=\b(?:is|does|was|for|about|of|pay|do) )(?:that|this|these|those)\b(?! (?:lease|agreement|contract|tenancy|property)))/i;
const PARTY = new RegExp(String.raw`\b(?:${either(LANDLORDS, TENANTS)})\b`, 'i');

/** The last of the questions, with what it leaves unsaid filled in from those before it. */
export function resolveFollowUp(earlier: string[], question: string): Request {
  const questions = [...earlier.slice(-QUESTIONS_REMEMBERED), question];
  return questions.slice(1).reduce(follow, readRequest(questions[0] ?? question));
}

function follow(previous: Request, question: string): Request {
  const rest = question.replace(ELLIPSIS, '');
  if (rest !== question && !WHOLE_QUESTION.test(rest)) return withNewPart(previous, rest);

  const request = readRequest(rest);
  const topic = topicalWords(previous.subject).join(' ');
  const ownWords = topicalWords(request.subject);
  // With a subject of its own before the pronoun, the question stands alone.
  const pronoun = PRONOUN.exec(request.subject);
  const refersBack = pronoun && topicalWords(request.subject.slice(0, pronoun.index)).length === 0;
  if (topic && refersBack) return readRequest(rest.replace(PRONOUN, `the ${topic}`));
  const isBare = ownWords.length === 0 && wordsOf(rest).length <= 3 && !/\bthe\b/i.test(rest);
  return topic && isBare ? readRequest(`${rest.replace(/\?$/, '')} is the ${topic}?`) : request;
}

/** "And in year 3?", "And the tenant?", "What about the deposit?" */
function withNewPart(previous: Request, part: string): Request {
  const request = readRequest(part);
  if (topicalWords(request.subject).length > 0) {
    const asksForTime = previous.kinds.includes('date') || previous.kinds.includes('period');
    const kinds =
      asksForTime && request.kinds.includes('amount')
        ? []
        : previous.kinds.length > 0
          ? request.kinds
          : [];
    return { ...request, kinds, format: previous.format };
  }
  const party = PARTY.exec(part)?.[0];
  if (party) {
    const isSwapped = PARTY.test(previous.query);
    const swapped = readRequest(
      isSwapped ? previous.query.replace(PARTY, party) : `${previous.query} ${party}`,
    );
    return { ...swapped, kinds: isSwapped ? swapped.kinds : [], format: previous.format };
  }
  const isUnderstood = request.stretch !== undefined || request.per !== undefined;
  return {
    ...previous,
    kinds: isUnderstood ? previous.kinds : [],
    stretch: request.stretch ?? previous.stretch,
    per: request.per ?? previous.per,
  };
}

function topicalWords(text: string): string[] {
  return wordsOf(text).filter((word) => isTopical(termOf(word)));
}
