import { literally, WORD_BOUNDARY } from './python-pattern';
import { fold, SPACE } from './python-text';

const HEDGES = [
  'as a language model',
  'as an ai',
  'cannot determine',
  'i am not sure',
  'i am unable',
  "i can't",
  'i cannot',
  'i do not have access',
  'i do not know',
  "i don't have access",
  "i don't know",
  "i'm not sure",
  "i'm unable",
  'insufficient information',
  'not clear from the document',
  'not enough information',
  'unable to determine',
  'unclear from the document',
];

/** Whole words only: "has an air conditioner" does not say "as an ai". */
const HEDGE = new RegExp(String.raw`(?<![\p{L}\p{N}])(?:${HEDGES.join('|')})(?![\p{L}\p{N}])`, 'u');

export function hedgeIn(answer: string): string | undefined {
  return HEDGE.exec(fold(answer).replace(/[’‘ʼ′`´]/g, "'"))?.[0];
}

const PREAMBLE = new RegExp(
  `^[${SPACE}*_\`#>\\-]*(?:(?:answer|a|response|reply)[${SPACE}*_\`]*:)?`,
  'iv',
);

/** The first word after any Markdown and one label such as "Answer:". */
export function leadingWordOf(answer: string): string | undefined {
  return /[A-Za-z]+/.exec(answer.replace(PREAMBLE, ''))?.[0];
}

const BOUNDARY = new RegExp(WORD_BOUNDARY, 'vy');

export function hasWord(text: string, word: string): boolean {
  const isBoundary = (offset: number): boolean => {
    BOUNDARY.lastIndex = offset;
    return BOUNDARY.test(text);
  };
  // A lookahead finds occurrences that overlap, too.
  for (const { index } of text.matchAll(new RegExp(`(?=${literally(word)})`, 'giv'))) {
    if (isBoundary(index) && isBoundary(index + word.length)) return true;
  }
  return false;
}
