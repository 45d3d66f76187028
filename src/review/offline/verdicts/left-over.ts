import { isExcepted } from './exceptions';
import { isOthers } from './figures/actors';
import { isAmount, isTime, prepositionOf, runStart, startingPointOf } from './language/grammar';
import { findPhrases, hasPhrase } from './language/phrases';
import { ENDINGS } from './language/word-lists';
import { lineOf, type Word } from './language/words';
import type { Ruling } from './ruling';
import { isForeign, type Subject } from './subject';

/** These say how, where or when a thing is done. "For", "with" and "of" may narrow it or add to it. */
const INCIDENTAL =
  /^(?:by|in|at|to|on|as|from|against|under|upon|after|before|less|into|via|through)$/;
/** What follows a provision so closely is a part of it: "not smoke [in the elevator]". */
const PLACES =
  /^(?:(?:with|in) (?:respect|connection|relation) \w+|in|on|at|after|during|of|for)\b/;

/**
 * A word after a passing figure or provision that nothing accounts for. No list knows every way to
 * take a promise back, so what is not known stops a pass.
 */
export function leftOverIn(
  subject: Subject,
  { sentence, read, calculations }: Ruling,
): Word | undefined {
  const { words } = sentence;
  const last = Math.max(...read.map((word) => words.indexOf(word)));
  if (calculations.length === 0) {
    const link = words[last + 1]?.mark
      ? undefined
      : PLACES.exec(lineOf(words, last + 1, last + 4))?.[0];
    const next = last + 1 + (link?.split(' ').length ?? 0);
    const place = link ? words[next] : undefined;
    return isForeign(subject, place) || place?.text === 'other' ? place : undefined;
  }
  const [, startEnd] = isTime(words[last])
    ? startingPointOf(words, last, sentence.partAt(last).to)
    : [last, last];
  const isEnding = words.slice(last, startEnd).some(({ term }) => ENDINGS.includes(term));
  const isNotice = !!subject.test.at_least && !!subject.test.near;
  const listed = new Set(findPhrases(subject.exceptFor, words).flatMap(({ at }) => at));
  return words.find((word, at) => {
    if (at <= last || !isForeign(subject, word) || isExcepted(subject, sentence, at)) return false;
    if (listed.has(at)) return false;
    const { from, to } = sentence.partAt(at);
    const part = words.slice(from, to);
    if (from > last && (part.some(isAmount) || isOthers(subject, sentence, at))) return false;
    if (hasPhrase(subject.notNear, words.slice(Math.max(last + 1, runStart(words, from, at)), to)))
      return false;
    if (at < startEnd) return !isEnding;
    // The purposes for which a party may give notice only narrow its right.
    if (isNotice && /\b(?:to|for)\b/.test(lineOf(words, Math.max(from, last), at))) return false;
    const preposition = prepositionOf(words, last, at);
    return (
      preposition === undefined ||
      !INCIDENTAL.test(lineOf(words, preposition, preposition + 1)) ||
      words[preposition - 1]?.text === 'or'
    );
  });
}
