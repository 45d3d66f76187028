import {
  exceptionStart,
  hasComma,
  isConditional,
  isModal,
  isParty,
  isTime,
  isVerb,
  runStart,
  type SentencePart,
} from './language/grammar';
import { findPhrases, hasPhrase, type PhraseMatch } from './language/phrases';
import type { Sentence } from './language/sentence';
import { lineOf, type SentenceWord } from './language/words';
import { foreignIn, isForeign, isList, isOwn, type Subject } from './subject';

const RULED_OUT_BEFORE =
  /\b(?:(?:non|no|without|not)(?: (?:in|for|been|be|good|just|stating|giving|showing|true|case of))*|other than(?: \w+)?|(?:whether or not|regardless of|even if|even when)(?: \w+){0,4})$/;
const RULED_OUT_AFTER = /^(?:\w+ )?(?:excepted|excluded|aside|apart|or not)\b/;
const OTHER_CASES =
  /\b(?:otherwise|(?:in|for|at|on) (?:all |every )?other|all other|else|routine)\b/;
/** The parts of a longer sentence cannot be told apart surely, so a case named in it governs all. */
const LONG_SENTENCE_WORDS = 70;
const MAX_SENTENCES_BACK = 3;
const GUIDANCE = /^(?:(?:guidance|explanatory|drafting) notes?|(?:\w+ ){0,2}further guidance)\b/;
const REFERS_BACK = /^(?:if not|in (?:that|either) |then )/;
const OPENS_A_CASE = /^(?:if|when|where|should|upon|on|in (?:event|case))\b/;
const REFERS_TO_CASE = /\bin (?:any |either )?(?:such|that|which) (?:an? )?(?:event|case)\b/i;
const REASON_WORDS = 5;
const ILLUSTRATION =
  /^(?:\S+ )?(?:for (?:example|instance)|by way of (?:example|illustration)|example|e g)\b/;

/** Whether what is said at `at` is only an example or a note, or concerns a case that the rule leaves alone. */
export function isExcepted(
  subject: Subject,
  sentence: Sentence,
  at: number,
  sentencesBack = MAX_SENTENCES_BACK,
): boolean {
  const { words, paragraph } = sentence;
  const openings = [words, paragraph.sentences[0]?.words ?? [], ...paragraph.headings];
  if (isExample(sentence, at)) return true;
  if (openings.some((each) => GUIDANCE.test(lineOf(each, 0, 4)))) return true;
  const part = sentence.partAt(at);
  const cases = findPhrases(subject.exceptFor, words).filter(({ first }) =>
    governs(sentence, part, first),
  );
  if (cases.some((match) => holds(words, sentence.partAt(match.first).from, match, at)))
    return true;
  if (cases.length > 0 || OTHER_CASES.test(lineOf(words, part.from, part.to))) return false;

  // A heading such as "Default" covers its clause, but "Default and Termination" does not.
  const [heading = []] = paragraph.headings;
  const isHeaded = findPhrases(subject.exceptFor, heading).some((it) => holds(heading, 0, it, -1));
  if (isHeaded && !(isList(heading) && hasPhrase(subject.about, heading))) return true;

  const [before] = sentence.earlier;
  if (!before || sentencesBack === 0 || !goesOnFrom(subject, sentence, before)) return false;
  return isExcepted(subject, before, before.words.length - 1, sentencesBack - 1);
}

/** In a sentence or a bracket that opens "for example", or in a list of examples. */
function isExample({ words, start }: Sentence, at: number): boolean {
  const bracket = words.findLastIndex(({ mark }, index) => index <= at && /[()]/.test(mark));
  const isInBrackets = /\([^)]*$/.test(words[bracket]?.mark ?? '');
  return (
    [0, ...(isInBrackets ? [bracket] : [])].some((from) =>
      ILLUSTRATION.test(lineOf(words, from, from + 5)),
    ) || words.findLast((word) => word.start < start)?.text === 'examples'
  );
}

/**
 * A word to show that what is said at `at` holds only in a case that the rule does not speak of:
 * "If the building burns, …", "… for any unlawful use".
 */
export function foreignCaseOf(
  subject: Subject,
  sentence: Sentence,
  at: number,
): SentenceWord | undefined {
  const { words, parts, provision } = sentence;
  const { from, to } = sentence.partAt(at);
  const start = parts.findLast((part) => part.from <= from && !part.isJoined)?.from ?? 0;
  const isCondition = (index: number): boolean =>
    isConditional(words, start, index) &&
    words[runStart(words, start, index)]?.text !== 'because' &&
    exceptionStart(words, start, index) === undefined;
  if (words[at]?.figure && isCondition(at)) return undefined;
  const actor = words.findLastIndex(
    (it, index) => index < at && isParty(it) && isModal(words[index + 1]),
  );
  const isInOpening = (first: number, index: number): boolean =>
    first <= index && index < actor && OPENS_A_CASE.test(lineOf(words, first, first + 2));
  const condition = words.filter(
    (_, index) =>
      isInOpening(0, index) ||
      isInOpening(start, index) ||
      (start <= index && index < to && isCondition(index)),
  );
  // A listed case that did not except this statement has been ruled out: "not in default".
  const listed = findPhrases(subject.exceptFor, words).flatMap((match) =>
    match.at.map((it) => words[it]),
  );
  const unknown = condition.filter((word) => isForeign(subject, word) && !listed.includes(word));
  // A condition on a charge is most often the subject itself: "If the rent is late".
  const allowed = !hasPhrase(subject.about, condition) ? 0 : isTime(words[at]) ? 1 : Infinity;
  if (unknown.length > allowed) return unknown[0];
  if (!isTime(words[at])) return undefined;
  if (REFERS_TO_CASE.test(provision.text))
    return words.find(({ text }) => /^(?:event|case)$/.test(text));
  const reason = words.findIndex(
    (it, index) =>
      from <= index && index < to && it.text === 'for' && words[index - 1]?.text !== 'except',
  );
  const purposes = reason < 0 ? [] : words.slice(reason, Math.min(to, reason + REASON_WORDS));
  return purposes.some((it) => isOwn(subject, it)) ? undefined : foreignIn(subject, purposes);
}

/** A sentence that names neither the subject nor a party speaks of the same case as the last one. */
function goesOnFrom(subject: Subject, { words }: Sentence, before: Sentence): boolean {
  if (!hasPhrase(subject.about, words) || REFERS_BACK.test(lineOf(words, 0, 3))) return true;
  return !words.some(isParty) && !before.words.some(({ figure }) => figure);
}

/** A case is named in the part itself, or in an opening "If …," that the part shares. */
function governs({ words, parts }: Sentence, part: SentencePart, at: number): boolean {
  if ((part.from <= at && at < part.to) || words.length > LONG_SENTENCE_WORDS) return true;
  const first = parts.slice(0, parts.indexOf(part) + 1).findLast(({ isJoined }) => !isJoined);
  if (!first || at < first.from || at >= first.to) return false;
  const rest = words.slice(at + 1, first.to);
  return rest.some((word, index) => hasComma(word) && rest.slice(index).some(isVerb));
}

/** False for "except in an emergency" and "without cause", which speak of every other case. */
function holds(
  words: SentenceWord[],
  from: number,
  { first, last }: PhraseMatch,
  target: number,
): boolean {
  if (RULED_OUT_BEFORE.test(lineOf(words, Math.max(from, first - 7), first))) return false;
  if (RULED_OUT_AFTER.test(lineOf(words, last + 1, last + 4))) return false;
  // In "on a day's notice, or at once in an emergency", the case has only its own alternative.
  const opening = words.findLastIndex((word, at) => at <= first && hasComma(word));
  if (words[opening]?.text === 'or' && target >= 0 && target < opening && words[target]?.figure)
    return false;
  const start = exceptionStart(words, from, first - 1);
  // In "except in an emergency, when no notice is due", the target is itself the exception.
  return start === undefined || (target > first && exceptionStart(words, from, target) === start);
}
