import {
  exceptionStart,
  hasComma,
  isParty,
  isVerb,
  startingPointOf,
  type SentencePart,
} from './language/grammar';
import { actorOf } from './language/parties';
import { findPhrases, hasPhrase, type PhraseMatch } from './language/phrases';
import type { Sentence } from './language/sentence';
import { lineOf, type SentenceWord } from './language/words';
import { isList, type Subject } from './subject';

const SAME_ACTOR = /^(?:he|she|they|(?:(?:this|that|written) )?notice)\b/;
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

/** A sentence that names neither the subject nor a party speaks of the same case as the last one. */
function goesOnFrom(subject: Subject, { words }: Sentence, before: Sentence): boolean {
  if (!hasPhrase(subject.about, words) || REFERS_BACK.test(lineOf(words, 0, 3))) return true;
  return !words.some(isParty) && !before.words.some(({ figure }) => figure);
}

/** A case is named in the part itself, or in an opening "If …," that the part shares. */
function governs(sentence: Sentence, part: SentencePart, at: number): boolean {
  const { words, parts } = sentence;
  if (
    (part.from <= at && at < part.to) ||
    (words.length > LONG_SENTENCE_WORDS && sentence.partAt(at).item === part.item)
  )
    return true;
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

/** Whether the word at `at` is in an act of the party that the rule is not about. */
export function isOthers({ by, about, near }: Subject, sentence: Sentence, at: number): boolean {
  if (!by) return false;
  const { words, paragraph } = sentence;
  const { from, to } = sentence.partAt(at);
  // In "ten days after a demand by Landlord", the landlord only starts the clock.
  const [start, end] = startingPointOf(words, at, to);
  const isLabelled = findPhrases(near, words).some((it) => it.at.includes(at));
  const acts =
    !isLabelled && (hasPhrase(near, words.slice(start, end)) || isParty(words[start + 1]));
  const own = words.map((word, index) =>
    !acts && index >= start && index < end ? { ...word, party: undefined } : word,
  );
  const standsAlone =
    words.slice(from + 2, to).some(isVerb) && !hasPhrase(about, words.slice(0, from));
  const [heading = []] = paragraph.headings;
  const before = SAME_ACTOR.test(lineOf(words, 0, 2)) ? (sentence.earlier[0]?.words ?? []) : [];
  const actor =
    actorOf(own, from, to, at) ??
    (standsAlone ? undefined : actorOf(words, 0, from, at)) ??
    actorOf(heading, 0, heading.length, heading.length) ??
    actorOf(before, 0, before.length, before.length);
  return ![undefined, 'both', by].includes(actor);
}

/** "Landlord waives its right to a jury" is not the tenant's waiver, nor is its insurance "the tenant's". */
export function isOtherPartys(
  { requirement }: Subject,
  words: SentenceWord[],
  at: number,
): boolean {
  const [party, before] = [requirement.words[0]?.party, words.slice(0, at + 1)];
  return !!party && before.some(isParty) && !before.some((word) => word.party === party);
}
