import { isStopTerm } from '../../../search/words';
import { unaccountedIn } from './account';
import {
  isCondition,
  isConditional,
  isModal,
  isNegator,
  isParty,
  isTime,
  isVerb,
  runStart,
} from './language/grammar';
import { hasPhrase, type PhraseMatch } from './language/phrases';
import type { Sentence } from './language/sentence';
import { isMatter, isPlain } from './language/word-lists';
import { oneOf, type SentenceWord } from './language/words';
import { findOwn, type Subject } from './subject';

const opensCase = oneOf('upon on after during');
const endsTail = oneOf('and or at with shall will is are before after because');
/** So many words name a subject beyond doubt: "fails … pay … rent". */
const FULL_NAME_WORDS = 3;
/** After a thing, these may still say which is meant: "a $200 [filing fee]", "pets [in the garden]". */
const TAIL_WORDS = 4;

/**
 * A word to show that the words at `places` speak of something else than the subject, or of one case
 * of it: "a [pet] deposit", "cancel the [cleaning] plan", "If the building [burns], …".
 */
export function foreignTo(
  subject: Subject,
  sentence: Sentence,
  places: number[],
): SentenceWord | undefined {
  const { words, paragraph } = sentence;
  const { ownTerms, wording } = subject;
  const occasion = occasionOf(subject, sentence, places);
  const zone = new Set([...conditionOf(sentence, places), ...leadingTo(subject, sentence, places)]);
  const unknown = unaccountedIn(subject, sentence).filter(
    (at) => zone.has(at) && !occasion.includes(at),
  );
  // Where only a neighbour names the subject, the statement must bring in nothing of its own.
  const isNamed = hasPhrase(subject.about, words);
  const isForeign = (word: SentenceWord): boolean =>
    (isCondition(word) && sentence.wordsAt(places).some(isTime)) ||
    (!ownTerms.has(word.term) &&
      !wording.isPart(word) &&
      !(isNamed ? isPlain(word) : (word.figure ?? isStopTerm(word.term))));
  // Under "Casualty" a notice is not the usual one, nor under "Pets" a deposit.
  const [heading = []] = paragraph.headings;
  const setting = [
    ...(heading.some(({ term }) => ownTerms.has(term)) ? [] : heading),
    ...sentence.wordsAt(occasion),
  ];
  return (
    sentence.wordsAt(unknown).find(isForeign) ??
    setting.find((word) => isMatter(word) && !wording.has(word))
  );
}

/**
 * The places of the words that tell the occasion of a charge or of a time to cure: "If Tenant [or its
 * assignee] holds over". To narrow that cannot raise the one or shorten the other.
 */
export function occasionOf(subject: Subject, sentence: Sentence, places: number[]): number[] {
  const last = Math.max(...places);
  if (subject.bound === 'highest sum') {
    const condition = conditionOf(sentence, [last]);
    return hasPhrase(subject.wording.phrases, sentence.wordsAt(condition)) ? condition : [];
  }
  const name = subject.bound === 'shortest period' ? nameIn(subject, sentence, last) : undefined;
  const isTold = name && name.at.length >= FULL_NAME_WORDS;
  return isTold
    ? [...sentence.words.keys()].slice(sentence.partAt(last).from, Math.min(...places))
    : [];
}

/** The subject's nearest name in the statement that holds the word at `at`. */
function nameIn(subject: Subject, sentence: Sentence, at: number): PhraseMatch | undefined {
  const { from, to } = sentence.partAt(at);
  const names = findOwn(subject.about, subject, sentence.words).filter(
    (it) => from <= it.last && it.first < to,
  );
  return names.findLast((it) => it.first <= at) ?? names[0];
}

/** The places of the "If …," or "Upon …," on which the words at `places` hang. */
function conditionOf(sentence: Sentence, places: number[]): number[] {
  const { words, parts } = sentence;
  const [first, last] = [Math.min(...places), Math.max(...places)];
  const opening = parts.findLast((part) => part.from <= last && !part.isJoined)?.from ?? 0;
  const main = runStart(words, opening, words.slice(0, first + 2).findLastIndex(isModal));
  const opener = opensCase(words[opening])
    ? opening
    : words.findIndex((it, at) => at >= opening && isCondition(it));
  const condition = [...words.keys()]
    .slice(opening, sentence.partAt(last).to)
    .filter((at) => (opener >= 0 && opener <= at && at < main) || isConditional(words, opening, at))
    .filter((at) => words[runStart(words, 0, at)]?.text !== 'because');
  return places.every((at) => condition.includes(at)) ? [] : condition;
}

/** The places from the statement's actor to the end of what it speaks of, less the asides between commas. */
function leadingTo(subject: Subject, sentence: Sentence, places: number[]): number[] {
  const { words } = sentence;
  const [first, last] = [Math.min(...places), Math.max(...places)];
  const { from, to } = sentence.partAt(last);
  const name = nameIn(subject, sentence, last);
  const anchors = [...places, ...(name?.at ?? [])];
  const [start, end] = [Math.min(...anchors), Math.max(...anchors)];
  const actor = words.findLastIndex(
    (it, at) => at <= start && isParty(it) && isModal(words[at + 1]),
  );
  const statement = [...words.keys()].slice(Math.min(start, Math.max(from, actor)), to);
  const isFigure = places.some((at) => words[at]?.figure);
  const isPeriod = subject.limit?.kind === 'period';
  // "If Tenant fails to cure in ten days" may lead to anything.
  if (!name || (isPeriod && isConditional(words, from, last))) return statement;
  const runs = new Set([...anchors, actor].map((at) => runStart(words, 0, at)));
  if (isVerb(words[runStart(words, from, last)])) runs.add(runStart(words, 0, from));
  const isOver = (at: number): boolean =>
    at > end + TAIL_WORDS ||
    endsTail(words[at]) ||
    (at > end + 1 && !isFigure && /^(?:of|in|on|to|for|as)$/.test(words[at]?.text ?? ''));
  const tailEnd = isPeriod ? to : (statement.find((at) => at > end && isOver(at)) ?? to);
  // A provision's gaps are for any words, but the last one leads to what it is said of.
  const gapEnd = isFigure || isNegator(words[first]) ? first : (places.at(-2) ?? first);
  const isInRun = (at: number): boolean =>
    runs.has(runStart(words, 0, at)) ||
    (isPeriod && at > end) ||
    (!isFigure && gapEnd < at && at < last);
  return statement.filter((at) => at < tailEnd && !(first < at && at < gapEnd) && isInRun(at));
}
