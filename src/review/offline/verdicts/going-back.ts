import { termOf } from '../../../search/words';
import { isExcepted } from './exceptions';
import type { Sentence } from './language/sentence';
import { isManner } from './language/word-lists';
import { lineOf } from './language/words';
import type { Ruling } from './ruling';
import { isForeign, type Subject } from './subject';

/** These need something to undo, so with no other object it is the sentence before. */
const UNDOES = /\b(?:exempt\w*|exceptions?|excluded|again|conclusively|failure to do so)\b/;
const SETTLES_IT = /\b(?:satisf|discharg|fulfil)\w* (?:this|that|these|those)\b/;
const POINTS_BACK = /^(?:it|this|these|that) (?:is|are|shall|will|may|does|can)\b/;
/** How a sum is kept or used has no bearing on its size. */
const ON_KEEPING = /^it (?:is|(?:shall|will|may)(?: not)? be) (?:held|kept|protected|used)\b/;

/** Whether a later sentence of the clause speaks of what passed, in words that the rule does not know. */
export function goesBack(subject: Subject, pass: Ruling, later: Sentence): boolean {
  const { words, provision } = later;
  const line = lineOf(words, 0, words.length);
  if (SETTLES_IT.test(line)) return true;
  if (isExcepted(subject, later, words.length - 1)) return false;
  if (UNDOES.test(line)) return true;
  if (subject.limit && subject.limit.kind !== 'period' && ON_KEEPING.test(line)) return false;
  if (!words.some((word) => isForeign(subject, word) && !isManner(word))) return false;
  const read = new Set(pass.read.filter(({ party }) => !party).map(({ term }) => term));
  const isNext = later === pass.sentence.later[0];
  const repeats = words.some(({ term, hasArticle }) => hasArticle && read.has(term));
  // "Such work" gives what was promised a new name, and "such consent" does not.
  const renames =
    pass.calculations.length === 0 &&
    [...provision.text.matchAll(/\bsuch (\w+)/gi)].some(
      ([, noun = '']) => !subject.ownTerms.has(termOf(noun)),
    );
  return repeats || (isNext && (POINTS_BACK.test(line) || renames));
}
