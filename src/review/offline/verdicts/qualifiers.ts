import { isExcepted } from './exceptions';
import { isOthers } from './figures/actors';
import { isDenied } from './language/grammar';
import { findPhrases, type RulePhrase } from './language/phrases';
import type { Sentence } from './language/sentence';
import type { SentenceWord } from './language/words';
import {
  AGAINST_A_FAIL,
  AGAINST_A_PASS,
  AGAINST_ANY_PASS,
  type Qualifier,
} from './qualifier-lists';
import type { Ruling } from './ruling';
import type { Subject } from './subject';

/** No party can object to an exception that it must agree to, or that the law imposes. */
const HARMLESS_EXCEPTION =
  /^\W*\w+(?: \w+){0,4} (?:agree[sd]?|(?:required|prohibited|limited) by (?:\w+ )?law)\b|^subject to (?:\w+ ){1,3}laws?\b|^but (?:not limited|without limit|in no event|no later|not later)/i;
/** How many words after a qualifier may explain it. */
const REACH = { exception: 12, figure: 7, decoy: 3 };
const NEARNESS: Qualifier['reach'][] = ['sentence', 'clause', 'subject'];

/**
 * The first wording in a sentence that may undo a ruling, and that the test has not read. `read`
 * holds the words that rulings account for, and `place` says how near the ruling the sentence is.
 */
export function unreadQualifier(
  subject: Subject,
  ruling: Ruling,
  read: Set<SentenceWord>,
  [sentence, place]: [Sentence, Qualifier['reach']],
): string | undefined {
  const { text } = sentence.provision;
  for (const qualifier of qualifiersAgainst(subject, ruling)) {
    if (NEARNESS.indexOf(place) > NEARNESS.indexOf(qualifier.reach)) continue;
    for (const { 0: wording, index } of text.matchAll(qualifier.pattern)) {
      const isHarmless =
        ruling.outcome === 'pass' &&
        qualifier.readBy === 'exception' &&
        HARMLESS_EXCEPTION.test(text.slice(index));
      const start = sentence.start + index;
      const first = sentence.words.findIndex((word) => word.end > start);
      const last = sentence.words.findLastIndex((word) => word.start < start + wording.length);
      // Wording in an option that is not ticked has no words.
      if (isHarmless || first < 0 || last < first) continue;
      if (!isRead(subject, sentence, [first, last], qualifier, read)) return wording;
    }
  }
  return undefined;
}

function qualifiersAgainst(
  { test, limit }: Subject,
  { outcome, calculations }: Ruling,
): Qualifier[] {
  const [lower, upper] =
    limit?.kind === 'period'
      ? (['shortest period', 'longest period'] as const)
      : (['lowest sum', 'highest sum'] as const);
  const kind = test.at_most ? upper : lower;
  if (outcome === 'fail') return AGAINST_A_FAIL[calculations.length > 0 ? kind : 'provision'];
  return [...AGAINST_ANY_PASS, ...AGAINST_A_PASS[limit ? kind : 'provision']];
}

function isRead(
  subject: Subject,
  sentence: Sentence,
  [first, last]: [number, number],
  { readBy }: Qualifier,
  read: Set<SentenceWord>,
): boolean {
  const { words } = sentence;
  const { from, to } = sentence.partAt(last);
  const matchesIn = (phrases: RulePhrase[], start: number, end: number): boolean =>
    findPhrases(phrases, words).some(({ at }) =>
      at.some((index) => start <= index && index <= end),
    );
  const isReadIn = (start: number, end: number): boolean =>
    words.slice(start, end).some((word) => read.has(word));
  const isTested = [subject.passesIf, subject.near, subject.mustSay].some((phrases) =>
    matchesIn(phrases, first, first),
  );
  if (isTested || isReadIn(last, last + 1) || isExcepted(subject, sentence, last)) return true;
  if (readBy === 'exception')
    return matchesIn(subject.exceptFor, last, last + REACH.exception) || isReadIn(last, to);
  const isElsewhere =
    matchesIn(subject.notNear, last, last + REACH.decoy) || isOthers(subject, sentence, last);
  if (isElsewhere || isDenied(words, from, last, [first, last - 1, last])) return true;
  if (readBy === 'own figure') return isReadIn(from, to);
  return (
    readBy === 'next figure' &&
    words.slice(last, last + REACH.figure).some((it) => it.figure && read.has(it))
  );
}
