import { remember } from '../../../facts/remember';
import { isStopTerm } from '../../../search/words';
import { isExcepted } from './exceptions';
import {
  exceptionStart,
  hasComma,
  isCondition,
  isConditional,
  isModal,
  isNegator,
  isParty,
  isVerb,
  isTime,
  opensAct,
  runStart,
} from './language/grammar';
import { findPhrases, hasPhrase, type PhraseMatch } from './language/phrases';
import type { Sentence } from './language/sentence';
import { isDescribing, isMatter, isNeutral, isPlain } from './language/word-lists';
import { isOrdinal, lineOf, oneOf, placesOf, type SentenceWord } from './language/words';
import { findOwn, isComparable, type Subject } from './subject';

const isJoint = oneOf('and or nor');
const isAdding = oneOf('plus with');
const opensTail = oneOf('of in on to for as');
const NO_AMOUNT =
  /(?:instead of|rather than|in (?:lieu|place) of|\w+ed from|replac(?:e|es|ing)) #$/;
const NO_PERIOD =
  /(?:every|per|last|final) #|(?:in|during) # period(?! after| of| from)|# (?:terms?|lease|tenancy)\b/;
const CALLED_RENT =
  /(?<!late |overdue )\brent (?:is |of |shall be |will be )?#|# (?:monthly |in |of (?:\w+ ){1,2})?rent\b/;
const opensCase = oneOf('if when whenever where should upon on');
/** So many words name a subject beyond doubt: "fails … pay … rent". */
const FULL_NAME_WORDS = 3;
const TAIL_WORDS = 4;

/** The places of the words that neither the rule nor the usual wording of its subject accounts for. */
export const unaccountedIn = (subject: Subject, sentence: Sentence): number[] =>
  accounts(subject)(sentence);

const accounts = remember((subject: Subject) =>
  remember((sentence: Sentence): number[] => {
    const { words } = sentence;
    const { wording } = subject;
    const inPhrase = new Set([
      ...findPhrases(wording.phrases, words).flatMap(({ at }) => at),
      ...wording.idioms.flatMap((idiom) => placesOf(idiom, words)),
    ]);
    const known = new Set(inPhrase);
    words.forEach((word, at) => {
      const isName =
        word.party ?? word.isDefinedTerm ?? (!word.figure && /^(?:.?|\d+)$/.test(word.term));
      const isFigure =
        word.figure &&
        ((word.figure.placeholder === '<number>' && !isOrdinal(word)) ||
          isNoAmount(subject, words, at));
      const isProviso = word.text === 'provided' && (at === 0 || !!word.mark);
      if (isProviso) return;
      // A bracket gives a figure again in other terms, and has its own ruling if that is in doubt.
      if (word.figure && word.mark.includes('(') && words[at - 1]?.figure) known.add(at);
      if (isName || isFigure || isNeutral(word) || isDescribing(word) || wording.has(word))
        known.add(at);
    });
    for (const at of listedIn(subject, words)) known.add(at);
    for (const at of modifiersIn(subject, words)) if (!inPhrase.has(at)) known.delete(at);
    const cases = casesIn(subject, sentence, known);
    return [...words.keys()].filter(
      (at) => cases.get(at) === false || !(known.has(at) || cases.has(at)),
    );
  }),
);

/** A replaced figure, a room's number, a frequency, or the rent that the limit is measured by. */
export function isNoAmount({ near }: Subject, words: SentenceWord[], at: number): boolean {
  const says = (pattern: RegExp): boolean => {
    const [before, after] = [lineOf(words, at - 4, at), lineOf(words, at + 1, at + 5)];
    return pattern.test(`${before.replace(/.*#/, '')} # ${after.replace(/#.*/, '')}`);
  };
  if (NO_AMOUNT.test(lineOf(words, at - 3, at + 1))) return true;
  if (isTime(words[at])) return says(NO_PERIOD) && !words[at + 1]?.mark.includes(',');
  const kind = words[at]?.figure?.measure?.kind;
  if (kind === 'number') return says(/(?:space|bay|room|unit|flat|apartment|suite|floor) #/);
  return (
    kind === 'money' && says(CALLED_RENT) && !near.some(({ text }) => /^(?:\w+ )?rent$/i.test(text))
  );
}

/** A word that is usual in the clause may yet make another thing of its subject: "[cleaning] deposit". */
function modifiersIn(subject: Subject, words: SentenceWord[]): number[] {
  return findOwn(subject.limit ? subject.about : [], subject, words).flatMap(({ first }) => {
    const isObject = words[first - 1]?.text === 'of' && subject.bound === 'longest period';
    const at = first - (isObject ? 2 : 1);
    const word = words[at];
    const isJoined =
      (isObject || !words[first]?.hasArticle) &&
      !words[first]?.mark &&
      !isModal(words[at - 1]) &&
      (isObject || !!word?.hasArticle);
    return word &&
      isJoined &&
      !isPlain(word) &&
      !isDescribing(word) &&
      !subject.ownTerms.has(word.term) &&
      !subject.wording.describes(word)
      ? at
      : [];
  });
}

/** One more word in a list with the rule's own only widens it: "safe, [clean] and habitable". */
function listedIn({ wording, near, mustSay, limit }: Subject, words: SentenceWord[]): number[] {
  const means = new Set(
    findPhrases(limit ? [...near, ...mustSay] : [], words).flatMap(({ at }) => at),
  );
  const lists: number[][] = [];
  words.forEach((word, at) => {
    if (isJoint(word)) return;
    const list = lists.at(-1);
    if (list && (isJoint(words[at - 1]) || (word.mark === ',' && !word.hasArticle))) list.push(at);
    else lists.push([at]);
  });
  return lists.flatMap((list) => {
    const items = list.slice(0, list.findLastIndex((at) => isJoint(words[at - 1])) + 1);
    const names = items.filter((at) => words[at] && !isPlain(words[at]));
    if (!names.some((at) => !means.has(at) && words[at] && wording.has(words[at]))) return [];
    // The first may end another phrase ("in winter, repairs and …"), and the last start one ("and bill it").
    const isApart = (at: number): boolean =>
      (at === items[0] && !isJoint(words[at + 1])) ||
      (words[at - 1]?.text === 'and' && !!words[at + 1] && !hasComma(words[at + 1]));
    return names.filter((at) => !isApart(at));
  });
}

/**
 * The words of each case that the rule leaves alone, and each "if" that brings in the subject. An
 * "except" is false unless all that it excepts is such a case.
 */
function casesIn(subject: Subject, sentence: Sentence, known: Set<number>): Map<number, boolean> {
  const { words } = sentence;
  const cases = new Map<number, boolean>();
  const openerOf = (at: number): number | undefined =>
    exceptionStart(words, sentence.partAt(at).from, at);
  const starts = [...words.keys()].filter(
    (at) =>
      at === sentence.partAt(at).from ||
      hasComma(words[at]) ||
      [isJoint, isCondition, isAdding].some((test) => test(words[at])) ||
      opensAct(words, at) ||
      openerOf(at) === at,
  );
  starts.forEach((from, index) => {
    const run = words.slice(from, starts[index + 1]);
    const opener = openerOf(from);
    const isLeftAlone = hasPhrase(subject.exceptFor, run);
    const isDecoy = isAdding(run[0]) && hasPhrase(subject.notNear, run);
    const goesOn = /^(?:when|where|in which)\b/.test(lineOf(run, 0, 2)) && cases.get(opener ?? -1);
    const isRuled = run.some((word) => isComparable(subject, word));
    if (
      goesOn ||
      isDecoy ||
      (isLeftAlone && (!isRuled || isExcepted(subject, sentence, from + run.length - 1)))
    )
      run.forEach((_, at) => cases.set(from + at, cases.get(from + at) ?? true));
    else if (opener !== undefined && !known.has(opener)) cases.set(opener, false);
    else if (isCondition(run[0]) && hasPhrase(subject.wording.phrases, run)) cases.set(from, true);
  });
  return cases;
}

/** The subject's nearest name in the statement that ends with the word at `last`. */
function nameIn(subject: Subject, sentence: Sentence, last: number): PhraseMatch | undefined {
  const { from, to } = sentence.partAt(last);
  const names = findOwn(subject.about, subject, sentence.words).filter(
    (it) => from <= it.last && it.first < to,
  );
  return names.findLast((it) => it.first <= last) ?? names[0];
}

/** The places of the "If …," or "Upon …," on which the words at `places` hang. */
function conditionOf({ words, parts }: Sentence, places: number[]): number[] {
  const [first, last] = [Math.min(...places), Math.max(...places)];
  const opening = parts.findLast((part) => part.from <= last && !part.isJoined)?.from ?? 0;
  const to = parts.find((part) => part.to > last)?.to ?? words.length;
  const main = runStart(
    words,
    opening,
    words.findLastIndex((it, at) => at <= first + 1 && isModal(it)),
  );
  const opener = words.findIndex(
    (it, at) => at >= opening && opensCase(it) && (at === opening || isCondition(it)),
  );
  const condition = [...words.keys()]
    .slice(opening, to)
    .filter((at) => (opener >= 0 && opener <= at && at < main) || isConditional(words, opening, at))
    .filter((at) => words[runStart(words, 0, at)]?.text !== 'because');
  return places.every((at) => condition.includes(at)) ? [] : condition;
}

/**
 * The places of the words that tell the occasion of a charge or of a time to cure: "If Tenant [or its
 * assignee] holds over". To narrow that cannot raise the one or shorten the other.
 */
export function occasionOf(subject: Subject, sentence: Sentence, places: number[]): number[] {
  const { words } = sentence;
  const last = Math.max(...places);
  if (subject.bound === 'highest sum') {
    const condition = conditionOf(sentence, [last]);
    return hasPhrase(
      subject.wording.phrases,
      condition.flatMap((at) => words[at] ?? []),
    )
      ? condition
      : [];
  }
  const name = nameIn(subject, sentence, last);
  const isTold = subject.bound === 'shortest period' && name && name.at.length >= FULL_NAME_WORDS;
  return isTold ? [...words.keys()].slice(sentence.partAt(last).from, Math.min(...places)) : [];
}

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
  const [first, last] = [Math.min(...places), Math.max(...places)];
  const { from, to } = sentence.partAt(last);
  const name = nameIn(subject, sentence, last);
  const anchors = [...places, ...(name?.at ?? [])];
  const start = Math.min(...anchors);
  const actor = words.findLastIndex(
    (it, at) => at <= start && isParty(it) && isModal(words[at + 1]),
  );
  const runs = new Set([...anchors, actor].map((at) => runStart(words, 0, at)));
  const isFigure = places.some((at) => words[at]?.figure);
  const end =
    !name || (isFigure && subject.limit?.kind === 'period')
      ? to
      : tailEnd(words, Math.max(...anchors), to);
  const [condition, occasion] = [
    conditionOf(sentence, places),
    occasionOf(subject, sentence, places),
  ];
  // "If Tenant fails to cure in ten days" may lead to anything.
  const isCaseItself =
    isFigure && isConditional(words, from, last) && subject.limit?.kind === 'period';
  // A provision's gap is for any words, but the last of them may say which thing is meant.
  const isInGap = (at: number): boolean =>
    !isFigure &&
    first < at &&
    at < last - (/^(?:to|of)$/.test(words[last - 1]?.text ?? '') ? 2 : 1) &&
    !isNegator(words[first]);
  const bears = (at: number): boolean =>
    condition.includes(at) ||
    (at >= Math.min(start, Math.max(from, actor)) &&
      at < end &&
      !isInGap(at) &&
      (!name ||
        isCaseItself ||
        runs.has(runStart(words, 0, at)) ||
        (at < start && isVerb(words[runStart(words, from, last)]))));
  // Where only a neighbour names the subject, the statement must bring in nothing of its own.
  const isNamed = hasPhrase(subject.about, words);
  const isForeign = (word: SentenceWord): boolean =>
    !subject.ownTerms.has(word.term) &&
    !(isNamed ? isPlain(word) : (word.figure ?? isStopTerm(word.term)));
  const unknown = unaccountedIn(subject, sentence).filter(
    (at) => bears(at) && !occasion.includes(at),
  );
  // Under "Casualty" a notice is not the usual one, nor under "Pets" a deposit.
  const [heading = []] = paragraph.headings;
  const isHeaded = heading.some((word) => !isPlain(word) && subject.ownTerms.has(word.term));
  const setting = [...(isHeaded ? [] : heading), ...occasion.flatMap((at) => words[at] ?? [])];
  return (
    unknown.flatMap((at) => words[at] ?? []).find(isForeign) ??
    setting.find((word) => isMatter(word) && !subject.wording.has(word))
  );
}

/** Where the words end that say which of a thing is meant: "a $200 [filing fee]", "pets [in the garden]". */
function tailEnd(words: SentenceWord[], last: number, to: number): number {
  const limit = Math.min(to, last + 1 + TAIL_WORDS);
  const isOver = (word: SentenceWord, at: number): boolean =>
    at > last &&
    (at >= limit ||
      /^(?:and|or|by|with|shall|will|is|are|which|that|before|after|because)$/.test(word.text) ||
      (at > last + 1 && opensTail(word) && !words[last]?.figure) ||
      (word.text === 'to' && !words[at + 1]?.hasArticle));
  const end = words.findIndex(isOver);
  return end < 0 ? words.length : end;
}
