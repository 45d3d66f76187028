import { isContentMatcher, type ContentMatcher, type Matcher } from './matchers';
import { numbersIn } from './numbers';
import { findPattern } from './patterns';
import { fold } from './python-text';
import { hasWord } from './wording';

export interface Leak {
  /** `fatal` where the question satisfies every content matcher, `partial` where it does some. */
  result: 'clean' | 'partial' | 'fatal';
  /** The matchers that it satisfies. */
  satisfied: Matcher[];
}

/** Could a solution score by repeating the question? */
export async function checkLeak(question: string, matchers: Matcher[]): Promise<Leak> {
  const content = matchers.filter(isContentMatcher);
  const folded = fold(question);
  const satisfied: Matcher[] = [];
  for (const matcher of content) if (await satisfies(folded, matcher)) satisfied.push(matcher);
  if (satisfied.length === 0) return { result: 'clean', satisfied };
  return { result: satisfied.length === content.length ? 'fatal' : 'partial', satisfied };
}

async function satisfies(question: string, matcher: ContentMatcher): Promise<boolean> {
  switch (matcher.kind) {
    case 'numeric':
    case 'leading_numeric':
    case 'currency_amount':
      return valuesIn(question).includes(matcher.value);
    case 'regex_required':
      return (await findPattern(matcher.pattern, question, true)) === true;
    case 'keywords_all':
      return matcher.values.every((value) => question.includes(fold(value)));
    case 'keywords_any':
      return matcher.values.some((value) => question.includes(fold(value)));
    case 'keywords_any_word':
      return matcher.values.some((value) => hasWord(question, fold(value)));
  }
}

const SPACED_THOUSANDS = /(?<![\d.,])\d{1,3}(?: \d{3})+(?!\d)/g;
const LIST_COMMA = /,(?!\d{3}(?!\d))/g;

/** By value, not by spelling: what the judge would read, and what a person would. */
function valuesIn(question: string): number[] {
  const readings = [
    question,
    question.replace(SPACED_THOUSANDS, (number) => number.replaceAll(' ', '')),
    question.replace(LIST_COMMA, ' '),
  ];
  return readings.flatMap(numbersIn).flatMap((value) => [value, Math.abs(value)]);
}
