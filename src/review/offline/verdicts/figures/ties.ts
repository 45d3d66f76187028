import { hasComma, isConditional, isTime, isVerb, startingPointOf } from '../language/grammar';
import { findPhrases, hasPhrase, type Match } from '../language/phrases';
import type { Sentence } from '../language/sentence';
import { lineOf, type Word } from '../language/words';
import { findOwn, namesSubject, type Subject } from '../subject';

/**
 * Whose a figure is. `own` has the subject's words in its part of the sentence, and `full` the
 * longer of two such phrases; `shared` has them in an earlier part; `contested` has one bare word of
 * the subject's, and a decoy's further off.
 */
export type Tie = 'full' | 'own' | 'shared' | 'contested' | 'decoy' | 'none';

/** What stands between a figure and the words that it belongs to, counted as so many words. */
const COSTS = { comma: 3, figure: 8, following: 2, naming: 0.5 };
/** Words further off than this say nothing about a figure. */
const REACH = { own: 50, following: 8 };
const NAMES_IT = /^(?:(?:as|for|per|non|refundable|additional|flat|one|time)\b ?)*$/;
const SET_ASIDE =
  /\b(?:(?:instead|in lieu|in place|on top) of|in addition to|besides|beyond)(?: \w+)?$/;
const IN_PASSING =
  /\b(?:besides|addition to|separate from|apart from|less|minus|with|without|excluding|exclusive of|counting|including|includes?|not|than|no)(?: \w+){0,2}$/;

/** Goes by which of the rule's words stand nearest: the subject's, or a decoy's. */
export function tieOf(subject: Subject, sentence: Sentence, at: number): Tie {
  const { words } = sentence;
  const { from, to } = sentence.partAt(at);
  const cost = (match: Match): number => distance(words, match, at);
  const all = findOwn(subject.near, subject, words).filter(
    (match) =>
      cost(match) <= REACH.own && !SET_ASIDE.test(lineOf(words, match.first - 4, match.first)),
  );
  // In "If it takes ten days, the deposit is refunded", the days belong to the condition.
  const isCondition =
    isTime(words[at]) && words[at - 1]?.text !== 'until' && isConditional(words, from, at);
  const isAcross = ({ first, last }: Match): boolean =>
    isCondition &&
    (words.slice(at + 1, first + 1).some(hasComma) ||
      (last < at && !isConditional(words, from, last)));
  const own = all.filter((match) => match.last >= from && match.first < to && !isAcross(match));
  // In "$500 of the deposit", the sum is only a part.
  if (
    own.some(({ first }) => first === at + 2) &&
    words[at + 1]?.text === 'of' &&
    words[at]?.figure?.measure?.kind === 'money'
  )
    return 'decoy';
  const nearest = Math.min(...own.map(cost));

  const decoys = decoysAround(subject, sentence, at);
  if (decoys.some((match) => cost(match) <= nearest)) return 'decoy';
  const isBare = all.every((match) => match.at.length === 1);
  if (isBare && isUnderDecoy(subject, sentence)) return 'decoy';
  if (
    isBare &&
    own.length > 0 &&
    !isTime(words[at]) &&
    (decoys.length > 0 || followsDecoy(subject, sentence, from))
  )
    return 'contested';
  const extendsOther = ({ first, last }: Match): boolean =>
    last - first === 1 &&
    own.some((other) => other.first === other.last && [first, last].includes(other.first));
  if (own.length > 0) return own.some(extendsOther) ? 'full' : 'own';

  // "Between 30 [days] and 60 days' notice" shares the words that follow it.
  const isCutShort = at === to - 1 && !words[to]?.mark;
  if (isCutShort && all.some(({ first }) => first >= to && first < to + REACH.following))
    return 'own';
  if (isCondition || !all.some(({ first }) => first < from)) return 'none';
  // "…, or within 60 days if there is damage" has no verb, and so is one statement with the part before.
  return words.slice(from, at).some(isVerb) ? 'shared' : 'own';
}

function decoysAround({ notNear }: Subject, sentence: Sentence, at: number): Match[] {
  const { words } = sentence;
  const { from, to } = sentence.partAt(at);
  const [startFrom, startTo] = startingPointOf(words, at, to);
  return findPhrases(notNear, words).filter((match) => {
    if (match.at.includes(at)) return true;
    if (match.last < from || match.first >= to) return false;
    if (match.first >= startFrom && match.first < startTo) return false;
    if (match.at.some((index) => words[index]?.figure)) return false;
    // "With a deductible of at most $500" names its figure, however it is brought in.
    if (/^of (?:\w+ ){0,3}#$/.test(lineOf(words, match.last + 1, at + 1))) return true;
    return !IN_PASSING.test(lineOf(words, from, match.first)) || distance(words, match, at) <= 2;
  });
}

/** "One cat is allowed, for which a deposit of $200 is due." */
function followsDecoy({ notNear }: Subject, { words }: Sentence, from: number): boolean {
  const before = words.slice(0, from);
  return (
    !before.some(({ figure }) => figure?.placeholder === '<sum>') && hasPhrase(notNear, before)
  );
}

/** Under the heading "Pets", a bare "deposit" is a pet deposit. */
function isUnderDecoy(subject: Subject, { paragraph }: Sentence): boolean {
  const title = paragraph.headings[0] ?? paragraph.sentences[0]?.words ?? [];
  return hasPhrase(subject.notNear, title) && !namesSubject(subject, title);
}

function distance(words: Word[], match: Match, at: number): number {
  if (match.first < at && at < match.last) return 1;
  const others = match.at.filter((index) => index !== at);
  if (others.length < match.at.length && match.last - match.first < match.at.length) return 0;
  const isBefore = match.first < at;
  const [from, to] = isBefore ? [others.at(-1) ?? at, at] : [at, others[0] ?? at];
  const between = words.slice(from + 1, to + 1);
  const commas = between.filter((word) => hasComma(word) || word.mark.includes('\t')).length;
  // "$300 pet deposit" and "$300 as a pet deposit" name the figure outright.
  if (!isBefore && commas === 0 && NAMES_IT.test(lineOf(words, at + 1, to))) return COSTS.naming;
  const placeholder = words[at]?.figure?.placeholder;
  const figures = between.slice(0, -1).filter(({ figure }) => figure?.placeholder === placeholder);
  const crossing = commas * COSTS.comma + figures.length * COSTS.figure;
  return between.length + crossing + (isBefore ? 0 : COSTS.following);
}
