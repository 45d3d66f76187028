import { termOf, wordsOf } from '../../../search/words';
import { readQuestion, takeStretch, type Question } from './question';

const QUESTIONS_REMEMBERED = 10;
const ELLIPSIS = /^(?:and |but |so |ok,? )*(?:(?:what|how) about |and )/i;
const WHOLE_QUESTION = /^(?:what|when|who|where|which|why|how|is|are|can|may|must|do|does|will)\b/i;
/** Not the "it" of "is it possible", nor the "that" of "the fee that I owe". */
const PRONOUN =
  /\b(?:it\b(?! (?:possible|allowed|ok|okay|permitted|necessary|legal|true|takes?|say|cost))|they\b|them\b|(?:their|its|his|her)\b|(?<=\b(?:is|does|was|for|about|of|pay|do) )(?:that|this|these|those)\b(?! (?:lease|agreement|contract|tenancy|property|amendment|sublease)))/i;
const PARTY = /\b(?:landlord|lessor|tenant|lessee|guarantor)\b/i;
const RATE =
  /\b(?:monthly|annual(?:ly)?|yearly|weekly|(?:per|a|each) (?:month|year|annum|week))\b/gi;

/** The last of the questions, with what it leaves unsaid filled in from those before it. */
export function resolveFollowUp(earlier: string[], question: string): Question {
  const questions = [...earlier.slice(-QUESTIONS_REMEMBERED), question];
  return questions.slice(1).reduce(follow, readQuestion(questions[0] ?? question));
}

function follow(previous: Question, asked: string): Question {
  const rest = asked.replace(ELLIPSIS, '');
  if (rest !== asked && !WHOLE_QUESTION.test(rest)) return withNewPart(previous, rest);

  const question = readQuestion(rest);
  const topic = wordsOf(previous.subject)
    .filter((word) => previous.terms.includes(termOf(word)))
    .join(' ');
  if (!topic) return question;
  // With a subject of its own before the pronoun, the question stands alone.
  const pronoun = PRONOUN.exec(rest);
  if (pronoun && readQuestion(rest.slice(0, pronoun.index)).terms.length === 0) {
    return readQuestion(
      rest.replace(PRONOUN, `the ${topic}${/their|its|his|her/i.test(pronoun[0]) ? "'s" : ''}`),
    );
  }
  const isBare = question.terms.length === 0 && wordsOf(rest).length <= 3 && !/\bthe\b/i.test(rest);
  return isBare ? readQuestion(`${rest.replace(/\?$/, '')} is the ${topic}?`) : question;
}

/** "And in year 3?", "And the tenant?", "What about the deposit?" */
function withNewPart(previous: Question, words: string): Question {
  const part = readQuestion(words);
  const again = (text: string): Question => ({ ...readQuestion(text), format: previous.format });
  const party = PARTY.exec(words)?.[0];
  if (party && part.terms.length === 1 && PARTY.test(previous.query))
    return again(previous.query.replace(PARTY, party));
  if ((part.stretch ?? part.per) && readQuestion(words.replace(RATE, '')).terms.length === 0) {
    const kept = part.stretch ? takeStretch(previous.query).rest : previous.query;
    return again(`${(part.per ? kept.replace(RATE, '') : kept).replace(/\?$/, '')} ${words}`);
  }
  // After "When is the rent due?", "And the deposit?" does not ask how much.
  const asksForValue = previous.shape === 'sum' || previous.shape === 'any';
  return { ...part, shape: asksForValue ? part.shape : 'judgement', format: previous.format };
}
