import { count, shorten } from '../../runtime/wording';
import type { Matcher } from './matchers';
import { amountsIn, numbersIn } from './numbers';
import { findPattern, RUNAWAY } from './patterns';
import { fold, wordsOf } from './python-text';
import { answerIn } from './stdout';
import { hasWord, hedgeIn, leadingWordOf } from './wording';

/** What an answer must meet. */
export interface Criteria {
  matchers: Matcher[];
  /** A cap on the different numbers in an answer, against listing candidates. */
  max_numbers?: number;
}

export interface MatcherResult {
  kind: Matcher['kind'] | 'max_numbers';
  pass: boolean;
  reason: string;
}

export interface Judgement {
  score: 0 | 1;
  answer: string;
  /** Empty where there was no answer to match. */
  matchers: MatcherResult[];
}

type MatcherOutcome = Omit<MatcherResult, 'kind'>;

const DEFAULT_TOLERANCE = 0.01;
const LIST_CHARACTERS = 200;

/** The score rests on the criteria and the printed answer, and on nothing else a solution wrote. */
export async function judge(criteria: Criteria, stdout: string): Promise<Judgement> {
  const answer = answerIn(stdout).normalize();
  if (!answer) return { score: 0, answer, matchers: [] };
  const matchers: MatcherResult[] = [];
  for (const matcher of criteria.matchers) {
    matchers.push({ kind: matcher.kind, ...(await match(matcher, answer)) });
  }
  if (criteria.max_numbers !== undefined) {
    const different = new Set(numbersIn(answer)).size;
    const reason = `it has ${count(different, 'different number')}, and the cap is ${criteria.max_numbers}`;
    matchers.push({ kind: 'max_numbers', pass: different <= criteria.max_numbers, reason });
  }
  return { score: matchers.every(({ pass }) => pass) ? 1 : 0, answer, matchers };
}

/** The matchers that failed, and why, in one line. */
export function describeMisses({ matchers }: Pick<Judgement, 'matchers'>): string {
  const misses = matchers.filter(({ pass }) => !pass);
  return misses.map(({ kind, reason }) => `${kind}: ${reason}`).join('; ');
}

function match(matcher: Matcher, answer: string): MatcherOutcome | Promise<MatcherOutcome> {
  switch (matcher.kind) {
    case 'numeric':
      return matchNumber(matcher, numbersIn(answer), 'among its numbers');
    case 'leading_numeric':
      return matchNumber(matcher, numbersIn(answer).slice(0, 1), 'as its first number');
    case 'currency_amount':
      return matchNumber(matcher, amountsIn(answer).slice(-1), 'as its last amount after £ or GBP');
    case 'regex_required':
      return matchPattern(matcher, answer);
    case 'keywords_all':
    case 'keywords_any':
    case 'keywords_any_word':
      return matchKeywords(matcher, answer);
    case 'leading_word': {
      const word = leadingWordOf(answer) ?? '';
      const pass = word.toLowerCase() === matcher.value.toLowerCase();
      return { pass, reason: `wanted ${quoted([matcher.value])} first, and got ${quoted([word])}` };
    }
    case 'no_hedge': {
      const hedge = hedgeIn(answer);
      return { pass: !hedge, reason: hedge ? `it hedges with "${hedge}"` : 'it does not hedge' };
    }
    case 'min_words': {
      const words = wordsOf(answer).length;
      const reason = `wanted at least ${count(matcher.value, 'word')}, and got ${words}`;
      return { pass: words >= matcher.value, reason };
    }
  }
}

function matchNumber(
  { value, tolerance = DEFAULT_TOLERANCE }: { value: number; tolerance?: number },
  candidates: number[],
  where: string,
): MatcherOutcome {
  const pass = candidates.some((candidate) => Math.abs(candidate - value) <= tolerance);
  const found = shorten(candidates.join(', '), LIST_CHARACTERS) || 'none';
  return { pass, reason: `wanted ${value} ${where}, and got ${found}` };
}

async function matchPattern(
  { pattern, flags = 'i' }: { pattern: string; flags?: string },
  answer: string,
): Promise<MatcherOutcome> {
  const found = await findPattern(pattern, answer, flags.includes('i'));
  if (found === 'runaway') return { pass: false, reason: RUNAWAY };
  return { pass: found, reason: `${pattern} is ${found ? '' : 'not '}in the answer` };
}

function matchKeywords(
  { kind, values }: Extract<Matcher, { values: string[] }>,
  answer: string,
): MatcherOutcome {
  const folded = fold(answer);
  const found = values.filter((value) =>
    kind === 'keywords_any_word' ? hasWord(answer, value) : folded.includes(value.toLowerCase()),
  );
  const missing = values.filter((value) => !found.includes(value));
  const pass = kind === 'keywords_all' ? missing.length === 0 : found.length > 0;
  if (pass) return { pass, reason: `it has ${quoted(found)}` };
  return {
    pass,
    reason: `it ${kind === 'keywords_all' ? 'lacks' : 'has none of'} ${quoted(missing)}`,
  };
}

function quoted(words: string[]): string {
  return shorten(words.map((word) => `"${word}"`).join(', '), LIST_CHARACTERS);
}
