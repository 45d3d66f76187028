import { termOf } from '../../../../search/words';
import { isNoAmount, unaccountedIn } from '../account';
import { isExcepted, isOtherPartys, isOthers } from '../exceptions';
import { foreignTo } from '../foreign';
import { isDenied, isNegator, isParty, isTime, isVerb, startingPointOf } from '../language/grammar';
import { findPhrases, gapTo, type PhraseMatch } from '../language/phrases';
import type { Sentence } from '../language/sentence';
import { anyOf, says, sketchAround } from '../language/sketch';
import { isPlain } from '../language/word-lists';
import { lineOf, type SentenceWord } from '../language/words';
import { findOwn, isComparable, namingOf, type Subject } from '../subject';
import { roleOf, type ChargeRole } from './charge';

/** A figure of the limit's kind that is, or may be, the subject's. */
export interface SubjectFigure {
  sentence: Sentence;
  /** Its index among the sentence's words. */
  at: number;
  word: SentenceWord;
  role: ChargeRole;
  isSure: boolean;
  unknown?: SentenceWord;
}

/** "The first six months", "$200 from the deposit", a total, and a sum for the subject and more. */
const NOT_ITS_SIZE = anyOf`(?:#ordinal|initial) @period|for @period (?:by|on|upon|with) (?:\S+ ){0,3}NAME
  @sum (?:(?!NAME)\S+ )*(?:from|against|into|of|and|or) (?:\S+ )*NAME(?<!NAME.*@.*)|total (?:due|rent|payment)(?: \w+){0,2} @|for total of @
  @sum(?<!NAME.*) , (?:of which|made up|comprising|consisting)|@sum , being (?:\w+ )*NAME and
  @sum (?:\w+ )*NAME (?:\w+ )?and (?:\w+ ){0,3}(?:rent|fee|#ordinal)(?!.*#sum (?:as|for)| of #)
  @sum (?:where|if) (?:\w+ ){0,5}#sum`;
/** A time to make a start, and a cap that is given as a share of last year's whole. */
const STARTS_WITHIN = anyOf`(?:commenc|begin|start)\w* (?:\w+ ){0,4}within @period`;
const OF_LAST_YEAR = anyOf`@percentage of (?:\w+ ){0,7}(?:preceding|prior|previous)`;
/** "More than five days late", unless the rule asks for that. */
const THRESHOLD = anyOf`(?:(?:more|longer|less|fewer) than|exceeds|in excess of|over|above) @(?<!\b(?:no|not|nor|never|neither) .*)`;
const NOTICE_DEADLINE = anyOf`noti[cf]\w+ (?:\S+ )*(?:within @period|@period (?:after|from|following))`;
const PAID_TO_TENANT = anyOf`pay\w* tenant @`;
/** "An additional sum" beside the rent, and a rise where that is the subject, add to nothing. */
const ONLY_CHARGE = anyOf`(?:additional|further) (?:sum|amount) (?:of|equal to) @`;
const RISE = termOf('increase');
const COUNT_WORDS = 4;
const MAX_FIGURES = 60;

/** The figures of one paragraph's sentences, less those that are surely about something else. */
export function findMentions(subject: Subject, sentences: Sentence[]): SubjectFigure[] {
  const mentions: SubjectFigure[] = [];
  for (const sentence of sentences) {
    for (const [at, word] of sentence.words.entries()) {
      if (!isComparable(subject, word) || !namingOf(subject, sentence, at)) continue;
      if (mentions.length === MAX_FIGURES)
        return [{ sentence, at, word, role: 'base', isSure: false }];
      const mention = mentionAt(
        subject,
        { sentence, at, word },
        mentions.findLast(({ isSure }) => isSure),
      );
      if (mention) mentions.push(mention);
    }
  }
  return mentions;
}

function mentionAt(
  subject: Subject,
  place: Pick<SubjectFigure, 'sentence' | 'at' | 'word'>,
  last: SubjectFigure | undefined,
): SubjectFigure | undefined {
  const { sentence, at, word } = place;
  const { words } = sentence;
  const { from } = sentence.partAt(at);
  const [label, decoy] = namesOf(subject, sentence, at);
  const isAlternative =
    last?.sentence === sentence && /^(?:or|\w+ing to)\b/.test(lineOf(words, from, at));
  const isLeftAlone = isExcepted(subject, sentence, at);
  const isInProvision = findPhrases(subject.passesIf, words).some((it) => it.at.includes(at));
  if ((isLeftAlone && (isTime(word) || !isAlternative)) || (decoy && !isAlternative))
    return undefined;
  if (isInProvision || isOthers(subject, sentence, at) || isNoAmount(subject, words, at))
    return undefined;

  const isWhole = subject.ownTerms.has(RISE)
    ? words[at - 1]?.text === 'by'
    : !last && !subject.ownTerms.has('deposit') && says(ONLY_CHARGE, sketchAround(words, at));
  const role = isWhole ? 'base' : roleOf(sentence, at, !!label?.at.includes(at));
  const goesOn = last && (role !== 'base' || isAlternative);
  if (!label && !goesOn && !isImplied(subject, sentence, at)) return undefined;
  if (
    isDenied(words, from, at) &&
    sentence.wordsAt(unaccountedIn(subject, sentence)).some(isNegator)
  )
    return undefined;
  const unknown = foreignTo(subject, sentence, [at, ...(label?.at ?? [])]);
  if (!label && !goesOn && unknown) return undefined;
  const isInDoubt =
    isLeftAlone ||
    isOfEarlierItem(subject, words, at) ||
    (!!subject.requirement.words[0]?.isPossessive && isOtherPartys(subject, words, at)) ||
    namingOf(subject, sentence, at) === 'outer' ||
    (isTime(word) && role === 'extra');
  return {
    ...place,
    role,
    unknown,
    isSure: !unknown && !isInDoubt && givesItsSize(subject, words, at, label),
  };
}

/** In "to pay within 5 days, or to perform within 30", the subject comes later with a time of its own. */
function isOfEarlierItem(subject: Subject, words: SentenceWord[], at: number): boolean {
  const names = isTime(words[at]) ? findOwn(subject.about, subject, words) : [];
  return (
    names.length > 0 &&
    names.every(
      ({ last }) => last > at && words.slice(last + 1).some((it) => isComparable(subject, it)),
    )
  );
}

/** The nearest of the test's phrases in the figure's statement, and a decoy if one is nearer. */
function namesOf(subject: Subject, sentence: Sentence, at: number): (PhraseMatch | undefined)[] {
  const { words } = sentence;
  const { from, to } = sentence.partAt(at);
  const [start, end] = isTime(words[at]) ? startingPointOf(words, at, to) : [at, at];
  const isInReach = ({ at: places, first, last }: PhraseMatch): boolean =>
    places.includes(at) ||
    (last >= from &&
      first < to &&
      (first < start || first >= end) &&
      !sentence.wordsAt(places).some(({ figure }) => figure));
  const [label, decoy] = [
    findOwn(subject.near, subject, words),
    findPhrases(subject.notNear, words),
  ].map((matches) => matches.filter(isInReach).sort((a, b) => gapTo(a, at) - gapTo(b, at))[0]);
  if (!label || !decoy) return [label, decoy];
  // In "insurance of $300,000 with a deductible", the figure has its name already.
  const isNamed =
    label.last < at && at + 1 < decoy.first && !/^(?:as|for|per)$/.test(words[at + 1]?.text ?? '');
  return isNamed || gapTo(label, at) < gapTo(decoy, at) ? [label] : [label, decoy];
}

/** A figure with no name of its own takes one from earlier in its sentence, a heading or the sentence before. */
function isImplied(subject: Subject, sentence: Sentence, at: number): boolean {
  const { words, paragraph, earlier } = sentence;
  const { from } = sentence.partAt(at);
  // In "…, and each visit will last two hours", the time has another owner.
  const lead = words.slice(from, at);
  if (isTime(words[at]) && lead.some(isVerb) && !lead.some(isParty)) return false;
  const hasOwnName = lead.some((it) => !isPlain(it) && !subject.ownTerms.has(it.term));
  return [
    words.slice(0, from),
    paragraph.headings[0],
    subject.test.near || hasOwnName ? [] : earlier[0]?.words,
  ].some((some = []) => findOwn(subject.near, subject, some).length > 0);
}

function givesItsSize(
  { test, requirement, limit }: Subject,
  words: SentenceWord[],
  at: number,
  label: PhraseMatch | undefined,
): boolean {
  const sketch = sketchAround(words, at);
  const isNotice = label && label.last < at && /^noti[cf]/.test(words[label.first]?.text ?? '');
  // A count stands by what it counts, and a clause's number does not.
  const isLoose =
    words[at]?.figure?.placeholder === '<number>' && (!label || gapTo(label, at) > COUNT_WORDS);
  const measure = words[at]?.figure?.measure;
  const isWholeAndMore =
    limit?.kind === 'percentage' &&
    limit.amount.lt(100) &&
    measure?.kind === 'percentage' &&
    measure.amount.gt(100);
  return !(
    isLoose ||
    (test.at_least && says(STARTS_WITHIN, sketch)) ||
    (isWholeAndMore && says(OF_LAST_YEAR, sketch)) ||
    says(NOT_ITS_SIZE, sketchAround(words, at, label?.at)) ||
    (says(THRESHOLD, sketch) && !(label?.at.includes(at) && label.first < at)) ||
    (test.at_least &&
      isNotice &&
      !words[at]?.figure?.definition &&
      says(NOTICE_DEADLINE, sketch)) ||
    (test.at_most && requirement.words[0]?.party !== 'landlord' && says(PAID_TO_TENANT, sketch))
  );
}
