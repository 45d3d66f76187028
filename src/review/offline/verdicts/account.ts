import { remember } from '../../../facts/remember';
import { isExcepted } from './exceptions';
import { exceptionStart, hasComma, isCondition, opensAct } from './language/grammar';
import { findPhrases, hasPhrase } from './language/phrases';
import type { Sentence } from './language/sentence';
import { anyOf, placesOf, says, sketchAround } from './language/sketch';
import { isDescribing, isPlain } from './language/word-lists';
import { isOrdinal, lineOf, oneOf, type SentenceWord } from './language/words';
import { findOwn, isComparable, type Subject } from './subject';

const isJoint = oneOf('and or nor');
const isAdding = oneOf('plus with');
/** A figure that has been replaced, a frequency, a term's length or a room's number. */
const NO_AMOUNT = anyOf`(?:instead of|rather than|in (?:lieu|place) of|\w+ed from|replac(?:e|es|ing)) @
  (?:every|per|last|final) @period|#sum (?:in \w+ )?(?:for|on) @sum|(?:in|during) @period period(?! after| of| from)|@period (?:terms?|lease|tenancy)\b
  (?:where|if) (?:\w+ )?(?:rent|it) (?:is|exceeds) (?:\w+ ){0,2}@sum
  (?:space|bay|room|unit|flat|apartment|suite|floor) @number`;
const CALLED_RENT = anyOf`(?<!late |overdue )rent (?:for \w+ month )?(?:, |is |of |shall be |will be )?@sum|@sum (?:monthly |in |is (?:\w+ )?|of (?:\w+ ){1,2})?rent\b`;

/** The places of the words that neither the rule nor the usual wording of its subject accounts for. */
export const unaccountedIn = (subject: Subject, sentence: Sentence): number[] =>
  accounts(subject)(sentence);

const accounts = remember((subject: Subject) =>
  remember((sentence: Sentence): number[] => {
    const { words } = sentence;
    const { phrases, idioms } = subject.wording;
    const modifiers = modifiersIn(subject, words);
    const known = new Set([
      ...findPhrases(phrases, words).flatMap(({ at }) => at),
      ...idioms.flatMap((idiom) => placesOf(idiom, words)),
      ...listedIn(subject, words),
      ...[...words.keys()].filter((at) => isKnown(subject, words, at) && !modifiers.includes(at)),
    ]);
    accountForCases(subject, sentence, known);
    return [...words.keys()].filter((at) => !known.has(at));
  }),
);

function isKnown(subject: Subject, words: SentenceWord[], at: number): boolean {
  const word = words[at];
  // "Provided" opens a proviso, where "provide" is harmless.
  if (!word || (word.text === 'provided' && (at === 0 || word.mark))) return false;
  if (!word.figure)
    return (
      !!(word.party ?? word.isDefinedTerm) ||
      /^(?:.?|\d+)$/.test(word.term) ||
      subject.wording.has(word)
    );
  // A bracket gives a figure again in other terms, and has its own ruling if that is in doubt.
  const isRestated = word.mark.includes('(') && !!words[at - 1]?.figure;
  const isCount = word.figure.placeholder === '<number>' && !isOrdinal(word);
  return isRestated || isCount || isNoAmount(subject, words, at);
}

/** Whether a figure measures nothing, or is the rent that the limit is measured by. */
export function isNoAmount({ near }: Subject, words: SentenceWord[], at: number): boolean {
  const sketch = sketchAround(words, at);
  const isRent = words[at]?.figure?.measure?.kind === 'money' && says(CALLED_RENT, sketch);
  return (
    says(NO_AMOUNT, sketch) || (isRent && !near.some(({ text }) => /^(?:\w+ )?rent$/i.test(text)))
  );
}

/** A word that is usual in the clause may yet make another thing of its subject: "the [cleaning] deposit". */
function modifiersIn(subject: Subject, words: SentenceWord[]): number[] {
  return findOwn(subject.limit ? subject.about : [], subject, words).flatMap(({ first }) => {
    const at =
      first - (words[first - 1]?.text === 'of' && subject.bound === 'longest period' ? 2 : 1);
    const word = words[at];
    const isOther =
      word?.hasArticle && !isPlain(word) && !isDescribing(word) && !subject.ownTerms.has(word.term);
    return isOther && !words[first]?.mark ? at : [];
  });
}

/** One more word in a list with the rule's own only widens it: "safe, [clean] and habitable". */
function listedIn({ wording }: Subject, words: SentenceWord[]): number[] {
  const lists: [number, SentenceWord][][] = [];
  for (const [at, word] of words.entries()) {
    const goesOn = isJoint(words[at - 1]) || (word.mark === ',' && !word.hasArticle);
    if (isJoint(word)) continue;
    if (!goesOn || lists.length === 0) lists.push([]);
    lists.at(-1)?.push([at, word]);
  }
  return lists.flatMap((list) => {
    const items = list.slice(0, list.findLastIndex(([at]) => isJoint(words[at - 1])) + 1);
    const names = items.filter(([, word]) => !isPlain(word) && !isDescribing(word));
    // The first may end another phrase ("in winter, repairs and …"), and the last start one ("and bill it").
    const isApart = (at: number): boolean =>
      (at === items[0]?.[0] && !isJoint(words[at + 1])) ||
      (words[at - 1]?.text === 'and' && words[at + 1]?.mark === '');
    return names.some(([, word]) => wording.has(word))
      ? names.flatMap(([at]) => (isApart(at) ? [] : at))
      : [];
  });
}

/**
 * Adds each case that the rule leaves alone, and each "if" that brings in the subject. An "except"
 * counts only where all that it excepts is such a case.
 */
function accountForCases(subject: Subject, sentence: Sentence, known: Set<number>): void {
  const { words } = sentence;
  const openerOf = (at: number): number =>
    exceptionStart(words, sentence.partAt(at).from, at) ?? -1;
  const startsRun = (word: SentenceWord, at: number): boolean =>
    at === 0 ||
    [hasComma, isJoint, isCondition, isAdding].some((test) => test(word)) ||
    opensAct(words, at) ||
    openerOf(at) === at;
  const starts = words.flatMap((word, at) => (startsRun(word, at) ? at : []));
  const inIdiom = new Set(known);
  for (const [index, from] of starts.entries()) {
    const run = words.slice(from, starts[index + 1]);
    const opener = openerOf(from);
    const isLeftAlone =
      (known.has(opener) && /^(?:when|where|in which)\b/.test(lineOf(run, 0, 2))) ||
      (isAdding(run[0]) && hasPhrase(subject.notNear, run)) ||
      (hasPhrase(subject.exceptFor, run) &&
        (!run.some((word) => isComparable(subject, word)) ||
          isExcepted(subject, sentence, from + run.length - 1)));
    if (isLeftAlone) run.forEach((_, at) => known.add(from + at));
    else if (opener >= 0 && !inIdiom.has(opener)) known.delete(opener);
    else if (
      isCondition(run[0]) &&
      (hasPhrase(subject.about, run) || run.some((it) => isComparable(subject, it)))
    )
      known.add(from);
  }
}
