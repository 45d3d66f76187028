import { hasComma, isConditional, isDenied, isTime, isVerb, startingPointOf } from './grammar';
import { actorOf, type Actor } from './parties';
import { findPhrases, hasPhrase, type Match } from './phrases';
import type { Paragraph, Sentence } from './reading';
import { WEIGHT, type Weight } from './ruling';
import { findOwn, isExcepted, namingOf, partAt, sentenceBefore, type Subject } from './subject';
import { lineOf, type Stated, type Word } from './words';

/** A figure that belongs to the subject. */
export interface Mention {
  sentence: Sentence;
  /** Its index among the sentence's words. */
  at: number;
  figure: Stated;
  /** Where the figure is the other party's: the sentence that gives the rule's party the same. */
  likewise?: Sentence;
  /** Where the figure stands in a definition or a table: the sentence that puts its term to work. */
  use?: Sentence;
  weight: Weight;
}

/** What stands between a figure and the words that it belongs to, counted as so many words. */
const COSTS = { comma: 3, figure: 8, following: 2 };
const OLD_FIGURE_BEFORE =
  /(?:instead of|rather than|in (?:lieu|place) of|(?:changed|increased|reduced|decreased|extended|shortened|raised|lowered|amended|goes|rises) from|notwithstanding|despite|replac\w+|supersed\w+|delet\w+|strik\w+|formerly|previously)(?: (?:words?|figure|reference to|within|original|printed))*$/;
const OLD_FIGURE_AFTER =
  /^(?:\w+ ){0,8}(?:(?:is|are|be) (?:\w+ )?(?:replaced|changed|amended|increased|reduced|extended|shortened|deleted|struck|stricken|superseded)|no longer|does not apply)/;
const THRESHOLD =
  /(?:(?<!(?:no|not|nor|never|neither) (?:\S+ ){0,24})(?:(?:more|longer|less|fewer) than|exceeds|in excess of)|\bevery|\bper)$/;
const SET_ASIDE = /\b(?:instead|in lieu|in place) of(?: \w+)?$/;
const ASIDE =
  /\b(?:besides|addition to|separate from|apart from|less|minus|with|without|excluding|exclusive of|counting|including|includes?|not|than|no)(?: \w+){0,2}$/;

/**
 * The figures of a paragraph that belong to the subject. `isImplied` is for a paragraph that amends
 * a clause on the subject, and need not name it again.
 */
export function findMentions(
  subject: Subject,
  paragraph: Paragraph,
  accepts: (word: Word) => boolean,
  isImplied = false,
): Mention[] {
  const mentions: Mention[] = [];
  for (const sentence of paragraph.sentences) {
    if (!sentence.words.some(accepts)) continue;
    const naming = isImplied ? 'sentence' : namingOf(subject, sentence);
    for (const [at, word] of naming ? sentence.words.entries() : []) {
      if (!word.figure || !accepts(word) || !isAsserted(subject, sentence, at)) continue;
      const tie = tieOf(subject, sentence, at);
      if (tie === 'decoy' || isExcepted(subject, sentence, at)) continue;
      if (tie === 'none' && !isImplied && !followsOn(subject, sentence, at, mentions)) continue;
      const actor = subject.test.by && actorFor(subject, sentence, at);
      const isOthers = actor && actor !== 'both' && actor !== subject.test.by;
      const likewise = isOthers ? saysLikewise(subject, sentence) : undefined;
      if (isOthers && !likewise) continue;
      mentions.push({
        sentence,
        at,
        likewise,
        figure: word.figure,
        weight: weightOf(tie, naming === 'sentence', sentence),
      });
    }
  }
  return mentions;
}

/** False for a figure that is denied, replaced, or only a threshold: "more than five days late". */
function isAsserted({ near }: Subject, sentence: Sentence, at: number): boolean {
  const { words } = sentence;
  const { from, to } = partAt(sentence, at);
  const before = lineOf(words, from, at);
  // A rule can ask for the threshold itself: "more than <period> late".
  const isThreshold =
    THRESHOLD.test(before) &&
    !findPhrases(near, words).some((match) => match.at.includes(at) && match.at.includes(at - 1));
  const isOld = OLD_FIGURE_BEFORE.test(before) || OLD_FIGURE_AFTER.test(lineOf(words, at + 1, to));
  // In "30 days after the end of the 12-month term", only the first period is a deadline.
  const isInner =
    isTime(words[at]) &&
    /^(?:term|lease|tenancy)\b/.test(lineOf(words, at + 1, to)) &&
    !words[at + 1]?.mark;
  return !isOld && !isInner && !isThreshold && !isDenied(words, from, at);
}

type Tie = 'full' | 'own' | 'shared' | 'decoy' | 'none';

function weightOf(tie: Tie, isNamed: boolean, { words }: Sentence): Weight {
  if (tie === 'none')
    return CONTINUES.test(lineOf(words, 0, Infinity)) ? WEIGHT.implied : WEIGHT.guessed;
  if (tie === 'shared' || !isNamed) return WEIGHT.implied;
  return tie === 'full' ? WEIGHT.namedInFull : WEIGHT.named;
}

/** Whether the nearest of the rule's words is the subject's or a decoy's. */
function tieOf(subject: Subject, sentence: Sentence, at: number): Tie {
  const { words } = sentence;
  const { from, to } = partAt(sentence, at);
  const [startFrom, startTo] = startingPointOf(words, at, to);
  const isInPart = (match: Match): boolean => match.last >= from && match.first < to;
  const cost = (match: Match): number => distance(words, match, at);
  const own = findOwn(subject.near, subject, words).filter(
    ({ first }) => !SET_ASIDE.test(lineOf(words, first - 4, first)),
  );
  const decoys = findPhrases(subject.notNear, words).filter((match) => {
    if (match.at.includes(at)) return true;
    const isStartingPoint = match.first >= startFrom && match.first < startTo;
    const isAside = ASIDE.test(lineOf(words, from, match.first)) && cost(match) > 2;
    const isOthers = match.at.some((index) => words[index]?.figure);
    return isInPart(match) && !isStartingPoint && !isAside && !isOthers;
  });
  // In "If it takes ten days, the deposit is refunded", the days belong to the condition.
  const isCondition = isTime(words[at]) && isConditional(words, from, at);
  const isAcross = (match: Match): boolean =>
    isCondition && match.first > at && words.slice(at + 1, match.first + 1).some(hasComma);
  const nearest = Math.min(...own.filter((match) => isInPart(match) && !isAcross(match)).map(cost));
  if (decoys.some((match) => cost(match) <= nearest)) return 'decoy';
  if (isUnderDecoy(subject, sentence) && own.every((match) => match.at.length === 1))
    return 'decoy';
  const extendsOther = (match: Match): boolean =>
    match.last - match.first === 1 &&
    own.some((it) => it.at.length === 1 && it.last === match.last);
  if (nearest < Infinity) return own.filter(isInPart).some(extendsOther) ? 'full' : 'own';
  // "Between 30 [days] and 60 days' notice" shares the words that follow.
  if (at === to - 1 && !words[to]?.mark && own.some(({ first }) => first >= to && first < to + 8))
    return 'own';
  if (!own.some((match) => match.first < from)) return 'none';
  // "…, or within 60 days if there is damage" leaves out words that it shares with the part before.
  return words.slice(from, at).some(isVerb) ? 'shared' : 'own';
}

/** Under the heading "Pets", a bare "deposit" is a pet deposit. */
function isUnderDecoy(subject: Subject, { paragraph }: Sentence): boolean {
  const [opening] = paragraph.sentences;
  const title = paragraph.headings[0] ?? opening?.words ?? [];
  return hasPhrase(subject.notNear, title) && findOwn(subject.about, subject, title).length === 0;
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
  const naming = /^(?:(?:as|for|per|non|refundable|additional|flat|one|time) ?)*$/;
  if (!isBefore && commas === 0 && naming.test(lineOf(words, at + 1, to))) return 0.5;
  const placeholder = words[at]?.figure?.placeholder;
  const figures = between.slice(0, -1).filter(({ figure }) => figure?.placeholder === placeholder);
  const crossing = commas * COSTS.comma + figures.length * COSTS.figure;
  return between.length + crossing + (isBefore ? 0 : COSTS.following);
}

const STATES_A_PERIOD =
  /\b(?:period|deadline|time ?frame|(?:do|does) (?:so|this|that)|# (?:is|will|shall|suffices)|(?:gives?|needs?|has|have|is|means|be)(?: \w+){0,3} #$)/;
const CONTINUES =
  /\b(?:additional|further|another|plus|more|exceed|maximum|cap|capped|total|limited|extended?|instead|increase[sd]?|rises?|raised|doubled?|becomes|reduced|shortened|thereafter|daily|each day)\b/;

/** A figure with none of the rule's words may still go on from its heading or the sentence before. */
function followsOn(subject: Subject, sentence: Sentence, at: number, earlier: Mention[]): boolean {
  const { words, paragraph } = sentence;
  if (earlier.length > 0) {
    const isDaily = words.some(({ figure }) => figure?.measure && 'per' in figure.measure);
    return isDaily || CONTINUES.test(lineOf(words, 0, words.length));
  }
  // A clause holds many deadlines: a period counts only if its sentence tells of nothing else.
  const line = lineOf(words, 0, words.length);
  if (isTime(words[at]) && words.some(isVerb) && !STATES_A_PERIOD.test(line)) return false;
  const context = [paragraph.headings[0] ?? [], sentenceBefore(sentence)?.words ?? []];
  return context.some((each) => findOwn(subject.near, subject, each).length > 0);
}

/** Looks in the figure's own part, then in the parts, heading and sentence before it. */
function actorFor(subject: Subject, sentence: Sentence, at: number): Actor | undefined {
  const { words, paragraph } = sentence;
  const { from, to } = partAt(sentence, at);
  const [heading = []] = paragraph.headings;
  const hasOwnSubject =
    words.slice(from + 2, to).some(isVerb) && !hasPhrase(subject.about, words.slice(0, from));
  const before = /^(?:this|that|it|he|she|they|notice)\b/.test(lineOf(words, 0, 1))
    ? (sentenceBefore(sentence)?.words ?? [])
    : [];
  return (
    actorOf(words, from, to, at) ??
    (hasOwnSubject ? undefined : actorOf(words, 0, from, at)) ??
    actorOf(heading, 0, heading.length, heading.length) ??
    actorOf(before, 0, before.length, before.length)
  );
}

/** "Landlord must give the same notice", in this sentence or the next. */
function saysLikewise({ test: { by } }: Subject, sentence: Sentence): Sentence | undefined {
  const { sentences } = sentence.paragraph;
  const index = sentences.indexOf(sentence);
  return sentences.slice(index, index + 2).find(({ words, parts }) =>
    parts.some(({ from, to }) => {
      const isSame =
        /^[^#]*\b(?:likewise|(?:do|give|gives|on|with|you|tenant) (?:same|like|equal)|same (?:notice|period|goes|applies))\b[^#]*$/.test(
          lineOf(words, from, to),
        );
      return isSame && actorOf(words, from, to, to) === by;
    }),
  );
}
