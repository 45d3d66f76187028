import { remember } from '../../../facts/remember';
import type { Rule } from '../../../rules/rule';
import type { RuleTest } from '../../../rules/test-schema';
import {
  exceptionStart,
  isAmount,
  isNegator,
  isTime,
  runStart,
  startingPointOf,
} from './language/grammar';
import { USUAL_NAMES } from './language/names';
import { actorOf } from './language/parties';
import { compilePhrases, termsIn, type RulePhrase } from './language/phrases';
import { isPlain } from './language/word-lists';
import { lineOf, readWords, type Party, type SentenceWord } from './language/words';

/** What a rule's requirement says, as far as its words show. */
export interface Requirement {
  text: string;
  words: SentenceWord[];
  /** The words that tell it from any other requirement. */
  topics: SentenceWord[];
  figures: SentenceWord[];
  /** Whose act its figure governs. */
  actor: Party | undefined;
  /** The cases that it leaves alone: "except in an emergency". */
  exceptions: RulePhrase[];
}

export const requirementOf = remember(({ requirement: text }: Rule): Requirement => {
  const words = readWords(text, 0, USUAL_NAMES);
  const isExcepted = (word: SentenceWord): boolean => {
    const at = words.indexOf(word);
    const start = runStart(words, 0, at);
    // "May not change the locks without a court order."
    return (
      exceptionStart(words, start, at) !== undefined ||
      /\bnot .*\bwithout\b/.test(lineOf(words, start, at))
    );
  };
  // In "has 30 days to pay", even a plain word is the point.
  const isPurpose = (index: number): boolean =>
    words[index - 1]?.text === 'to' && isTime(words[index - 2]);
  const telling = words.filter(
    (word, index) => !isPlain(word) || isPurpose(index) || (index === 0 && word.text === 'either'),
  );
  const figures = words.filter(isAmount);
  const at = words.findIndex(({ figure }) => figure);
  const actor = at < 0 ? undefined : actorOf(words, 0, words.length, at);
  return {
    text,
    words,
    topics: telling.filter((word) => !isExcepted(word)),
    figures,
    actor: actor === 'both' ? undefined : actor,
    exceptions: compilePhrases(telling.filter(isExcepted).map((word) => word.text)),
  };
});

/** What a test leaves out of its requirement. */
export interface UntestedParts {
  /** Whole parts, such as "and at its own cost". With one of these, the rule cannot pass. */
  parts: string[];
  /** Single words, such as "written", which the clause must then say. */
  words: SentenceWord[];
}

export function untestedIn(
  { text, words, topics, figures }: Requirement,
  tests: RuleTest[],
): UntestedParts {
  // Wording that fails a rule tests only a requirement that forbids something.
  const forbids = words.some(isNegator);
  const phrases = tests.flatMap(({ at_most, at_least, high_rent, reads, ...test }) => {
    const texts = [at_most, at_least, high_rent?.from, high_rent?.limit, reads];
    const lists = [test.about, test.near, test.passes_if, test.must_say, test.except_for];
    return compilePhrases(
      [...texts, ...lists, forbids ? test.fails_if : []].flatMap((it) => it ?? []),
      test.synonyms,
    );
  });
  // "£50,000" in a requirement is the "£50,000 a year" of its test, and the other way round.
  const withoutRate = (term: string): string => term.replace(/ an? \w+$/, '');
  const tested = new Set([...termsIn(phrases), 'fee', 'charg'].map(withoutRate));
  const telling = [...figures, ...topics.filter((it) => !isLeftToTheEngine(words, it))];
  const untested = telling.filter(({ term }) => !tested.has(withoutRate(term)));
  const hasSynonyms = (word: SentenceWord): boolean =>
    tests.some(({ synonyms = {} }) => word.text in synonyms);
  const parts = partsOf(words).filter((part) => {
    const own = part.filter((word) => telling.includes(word));
    return own.length > 0 && own.every((word) => untested.includes(word) && !hasSynonyms(word));
  });
  return {
    parts: parts.map((part) => text.slice(part[0]?.start, part.at(-1)?.end)),
    words: untested,
  };
}

/** An alternative need not be said, and the event that starts a period is checked apart. */
function isLeftToTheEngine(words: SentenceWord[], word: SentenceWord): boolean {
  const [at, period] = [words.indexOf(word), words.findIndex(isTime)];
  const start = runStart(words, 0, at);
  if (start <= period && period < at && startingPointOf(words, period, at + 1)[1] > at) {
    return !/\band\b/.test(lineOf(words, period, at));
  }
  return /^or\b|\b(?:or \w+|without cause)$/.test(lineOf(words, start, at + 1));
}

function partsOf(words: SentenceWord[]): SentenceWord[][] {
  const parts: SentenceWord[][] = [[]];
  for (const word of words) {
    if (word.text === 'and' || /[.;]/.test(word.mark)) parts.push([]);
    parts.at(-1)?.push(word);
  }
  return parts;
}
