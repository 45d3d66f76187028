import { foreignCaseOf } from '../exceptions';
import { complementOf, modifierOf, otherMatterOf } from '../other-matter';
import {
  hasComma,
  isConditional,
  isModal,
  isParty,
  isTime,
  isVerb,
  prepositionOf,
  runStart,
  startingPointOf,
} from '../language/grammar';
import { findPhrases, hasPhrase, type PhraseMatch } from '../language/phrases';
import type { Sentence } from '../language/sentence';
import { isPlain } from '../language/word-lists';
import { lineOf, oneOf, type SentenceWord } from '../language/words';
import { findOwn, foreignIn, isForeign, isOwn, namingOf, type Subject } from '../subject';

/** A figure is the subject's only where every word that leads to it is known. Else: what is not. */
export type Owner = 'subject' | 'decoy' | 'other' | { unknown: SentenceWord | undefined };

const isBeforeName = oneOf('as for per toward towards');
const isInName = oneOf('each every one prior advance additional');
/** "$200 from the deposit" is not the deposit. */
const partsASum = oneOf('from against into of if when unless and or');
const NAME_WORDS = 4;
/** "Between 30 [and 90 days'] notice". */
const RANGE_WORDS = 3;

/** `goesOn` is for a figure that adds to, caps or varies one of the subject's in its paragraph. */
export function ownerOf(subject: Subject, sentence: Sentence, at: number, goesOn: boolean): Owner {
  const { words } = sentence;
  const { from, to } = sentence.partAt(at);
  const [startFrom, startTo] = isTime(words[at]) ? startingPointOf(words, at, to) : [at, at];
  const isInPart = ({ at: places, first, last }: PhraseMatch): boolean =>
    places.includes(at) || (last >= from && first < to && (first < startFrom || first >= startTo));
  const near = findOwn(subject.near, subject, words).filter(isInPart);
  const decoys = findPhrases(subject.notNear, words).filter(isInPart);
  const gapTo = ({ first, last }: PhraseMatch): number => Math.max(0, first - at, at - last);
  const nearest = (matches: PhraseMatch[]): PhraseMatch | undefined =>
    matches.filter((it) => leadsTo(subject, words, it, at)).sort((a, b) => gapTo(a) - gapTo(b))[0];
  const [label, decoy] = [nearest(near), nearest(decoys)];
  // In "insurance of $300,000 with a deductible", the figure has its name already.
  const isTooLate =
    label && decoy && label.last < at && at + 1 < decoy.first && !isBeforeName(words[at + 1]);
  if (decoy && !isTooLate && (!label || gapTo(decoy) <= gapTo(label))) return 'decoy';

  const lead = leadOf(words, from, at);
  const otherName =
    foreignIn(subject, nameAfter(words, at, to)) ??
    (label && label.first > at ? foreignIn(subject, nameBefore(lead)) : undefined) ??
    (label ? modifierOf(subject, words, label) : foreignIn(subject, lead.toReversed()));
  if (otherName) {
    const isElsewhere = decoys.length > 0 || !hasPhrase(subject.about, words.slice(from, to));
    const isNamed = [...nameAfter(words, at, to), ...nameBefore(lead)].includes(otherName);
    const mayGoOn =
      !isTime(words[at]) &&
      !isNamed &&
      decoys.length === 0 &&
      namingOf(subject, sentence, at) !== 'outer';
    return near.length === 0 && isElsewhere && !mayGoOn ? 'other' : { unknown: otherName };
  }
  const isShare = words[at]?.figure?.placeholder === '<percentage>';
  const base =
    isShare && words[at + 1]?.text === 'of'
      ? foreignIn(subject, runAfter(words, at + 1))
      : undefined;
  if (base) return { unknown: base };
  if (goesOn) return 'subject';
  const isCutOff = near.some(({ first }) => first > at && !isConditional(words, from, first));
  if (
    label
      ? isNoticeDeadline(subject, words, label, at)
      : isCutOff || !isImplied(subject, sentence, at, lead)
  ) {
    return { unknown: foreignIn(subject, words.slice(at, to)) };
  }
  const isNamedInFull =
    label &&
    words.slice(Math.max(0, label.first - 1), label.first + 3).filter((it) => isOwn(subject, it))
      .length > 1;
  if (!isTime(words[at]) && isNamedInFull && !subject.test.near) return 'subject';
  const unknown =
    near.map((match) => complementOf(subject, words, match)).find(Boolean) ??
    otherMatterOf(subject, sentence, at) ??
    foreignCaseOf(subject, sentence, at);
  return unknown || namingOf(subject, sentence, at) === 'outer' ? { unknown } : 'subject';
}

/** Whether only known words stand between a phrase and the figure, leaving out asides. */
function leadsTo(subject: Subject, words: SentenceWord[], match: PhraseMatch, at: number): boolean {
  if (match.at.includes(at)) return true;
  const isBefore = match.first < at;
  const [from, to] = isBefore ? [match.last + 1, at] : [at + 1, match.first];
  if (from > to) return !foreignIn(subject, words.slice(match.first, match.last));
  const isNewStatement = (it: SentenceWord, index: number, all: SentenceWord[]): boolean =>
    isTime(it)
      ? !isBefore && all.length > RANGE_WORDS
      : isModal(it) && all.slice(0, index).filter(isModal).length > 0;
  const isCase = (index: number): boolean => isConditional(words, 0, index);
  if (
    isTime(words[at]) &&
    (words.slice(from, to).some(isNewStatement) || (isCase(at) && !isCase(match.last)))
  )
    return false;
  const between = [...words.keys()].slice(from, to + 1);
  const breaks = between.filter((index) => hasComma(words[index]));
  const [open = to, close = to] = [breaks[0], breaks.at(-1)];
  const path = between.slice(0, -1).filter((index) => index < open || index >= close);
  if (path.some((it) => /^(?:who|which) (?:shall|will|must|may)$/.test(lineOf(words, it, it + 2))))
    return false;
  if (isTime(words[at])) {
    return !path.some(
      (it) => isForeign(subject, words[it]) && prepositionOf(words, from, it) === undefined,
    );
  }
  const mayBeParted = !isBefore && !/%|cent/.test(words[at]?.text ?? '');
  return !path.some((it) => isForeign(subject, words[it]) || (mayBeParted && partsASum(words[it])));
}

/** The words of the figure's own statement that stand before it. */
function leadOf(words: SentenceWord[], from: number, at: number): SentenceWord[] {
  let start = runStart(words, from, at);
  const standsAlone = (): boolean => words.slice(start, at).some((it) => isVerb(it) || isParty(it));
  while (start > from && !standsAlone() && !isConditional(words, from, start - 1)) {
    start = runStart(words, from, start - 1);
  }
  const actor = words.findLastIndex(
    (word, index) => index < at && isParty(word) && isModal(words[index + 1]),
  );
  return words.slice(Math.max(start, actor), at);
}

/** "A [cleaning fee] of $150 is added to the deposit." */
function nameBefore(lead: SentenceWord[]): SentenceWord[] {
  const end = lead.findLastIndex((word) => !isPlain(word)) + 1;
  const isLinked = /^(?:of|is|equal|in amount)\b/.test(lineOf(lead, end, lead.length));
  return isLinked ? lead.slice(lead.slice(0, end).findLastIndex(isPlain) + 1, end) : [];
}

/** The next few words, as far as a comma, a verb or a condition. */
function runAfter(words: SentenceWord[], at: number): SentenceWord[] {
  const rest = words.slice(at + 1, at + 1 + NAME_WORDS);
  const end = rest.findIndex(
    (word) =>
      hasComma(word) ||
      isVerb(word) ||
      /^(?:if|when|for|and|or|as|on|until|that|which)$/.test(word.text),
  );
  return end < 0 ? rest : rest.slice(0, end);
}

/** What follows a figure to say what it is: "a $200 [filing fee]", "$25 [for each lockout]". */
function nameAfter(words: SentenceWord[], at: number, to: number): SentenceWord[] {
  const isLinked = !isTime(words[at]) && isBeforeName(words[at + 1]);
  const name: SentenceWord[] = [];
  for (const word of words.slice(at + (isLinked ? 2 : 1), to).slice(0, NAME_WORDS)) {
    const isOver = (isPlain(word) && !isInName(word)) || /[^-'’]/.test(word.mark);
    if (isOver || (name.length > 0 && word.text.endsWith('ed'))) break;
    name.push(word);
  }
  return name;
}

/** "Shall notify within 20 days" and "notice is given three days after mailing" set no length of notice. */
function isNoticeDeadline(
  { test }: Subject,
  words: SentenceWord[],
  { first, last }: PhraseMatch,
  at: number,
): boolean {
  // Nor does "renew for five years by notice".
  if (
    test.near &&
    first > at &&
    last > at + NAME_WORDS / 2 &&
    words[at - 1]?.text === 'for' &&
    isTime(words[at])
  )
    return true;
  const isDeadline = /^within #|# (?:after|from|following)$/.test(lineOf(words, at - 1, at + 2));
  return (
    !!test.at_least &&
    last < at &&
    /^noti[cf]/.test(words[first]?.text ?? '') &&
    isDeadline &&
    !words[at]?.figure?.definition
  );
}

/** A figure with no name of its own takes one from a condition, a heading or the sentence before. */
function isImplied(
  subject: Subject,
  sentence: Sentence,
  at: number,
  lead: SentenceWord[],
): boolean {
  const { words, paragraph, earlier } = sentence;
  const [heading = []] = paragraph.headings;
  const isNamed = (some: SentenceWord[]): boolean =>
    findOwn(subject.near, subject, some).length > 0;
  if (namingOf(subject, sentence, at) === 'heading' && isNamed(heading)) return true;
  if (isTime(words[at]) && subject.test.near) {
    const goesOn = lead.some(isParty) || !lead.some(isVerb);
    return goesOn && isNamed(words.slice(0, sentence.partAt(at).from));
  }
  if (lead.some(({ text }) => text === 'total')) return false;
  // A charge is what a clause makes payable when something happens. A deposit is a thing.
  const isCharge = subject.ownTerms.has('fee') || lead.some((word) => isOwn(subject, word));
  return (isCharge || isTime(words[at])) && [words, earlier[0]?.words ?? [], heading].some(isNamed);
}
