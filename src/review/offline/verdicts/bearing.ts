import { convertPeriod } from '../../../quantities/convert';
import { isStopTerm } from '../../../search/words';
import { isNoAmount, unaccountedIn } from './account';
import { isExcepted, isOthers } from './exceptions';
import { occasionOf } from './foreign';
import {
  isAmount,
  isDenied,
  isModal,
  isNegator,
  isParty,
  isTime,
  isVerb,
} from './language/grammar';
import { findPhrases, gapTo, hasPhrase, termsIn } from './language/phrases';
import type { Sentence } from './language/sentence';
import { anyOf, placesOf, says, sketchOf } from './language/sketch';
import { isDescribing, isMatter, isNeutral } from './language/word-lists';
import { lineOf, type SentenceWord } from './language/words';
import type { Ruling } from './ruling';
import { findOwn, isComparable, namesSubject, type Subject } from './subject';
import { MEASURES, PUSHES } from './bounds';

/** In another clause, a word further than this from the subject's name is about something else. */
const REACH = 10;
/** So short a remark, with no party in it, has no matter of its own. */
const REMARK_WORDS = 6;
const POINTS_BACK = anyOf`^(?:it|they|this|that|these|but|however|provided|except|unless|otherwise|or|plus|notwithstanding|foregoing)\b
  (?:do(?:es|ing)? so|exempt\w*|exceptions?|only|sole|solely)\b`;
const NAMES_THE_CLAUSE = anyOf`(?:this|that) (?:right|period|limit|cap|promise|requirement|duty|obligation|notice|paragraph)\b
  ^time (?!is)`;
const TAKES_BACK = anyOf`(?:does|do|shall|will) (?:not|never) apply(?= to| if| wh| during| in| ,|$)|no longer|of no effect|(?:does|shall|will) not (?:begin|start|run)\b`;
/** The figure again, or a share of it, for whomever and whatever. */
const RESCALES = anyOf`like (?:sum|charge|amount)|#number (?:of )?that (?:time|period)`;
const LOOSE_NOTICE = anyOf`(?:reasonable|less|no|without(?: \w+){0,2})(?: prior| advance| written)* notice|at (?:\w+ )?time\b(?! of)|at once`;
const PAID_BACK = anyOf`(?<=tenant (?:\w+ ){0,2})(?:reimburse|repay|contribute)\b`;
const GRANTS =
  /\b(?:may|can|right to|entitled to|(?:permit|allow) \w+ to|consents? to)(?: \w+){0,2}$/;

/**
 * The word by which a sentence may bear on a pass, beyond what has been ruled on. In the passing
 * clause (`isClose`), whatever speaks to its point must be accounted for or be a usual aside.
 */
export function bearingOf(
  subject: Subject,
  passes: Ruling[],
  sentence: Sentence,
  isClose: boolean,
): SentenceWord | undefined {
  const { words, parts } = sentence;
  const { bound, limit, requirement, wording } = subject;
  const read = passes.flatMap((it) => it.read);
  const isRead = (word: SentenceWord): boolean =>
    read.some(
      (it) =>
        it === word ||
        ((it.figure?.definition ?? word.figure?.definition) && it.term === word.term),
    );
  // Each default in a list has its own time to cure.
  const items = words.flatMap((it, at) =>
    read.includes(it) && occasionOf(subject, sentence, [at]).length > 0
      ? sentence.partAt(at).item
      : [],
  );
  const isOnSubject = countsIn(subject, sentence, isClose);
  const counts = (at: number): boolean =>
    isOnSubject(at) &&
    (bound !== 'shortest period' ||
      items.every((it) => it === sentence.partAt(at).item) ||
      namesSubject(subject, sentence.statementAt(at)));
  // A lead-in is weighed where it stands.
  const left = unaccountedIn(subject, sentence).filter((at) =>
    sentence.wordsAt([at]).some((it) => !isRead(it) && it.end > sentence.start),
  );
  const isAsserted = (at: number): boolean =>
    counts(at) &&
    !isDenied(
      words,
      sentence.partAt(at).from,
      at,
      [at - 1, at].filter((it) => words[it]?.text !== 'not'),
    );
  const isTooLong = ({ figure }: SentenceWord): boolean =>
    bound === 'longest period' &&
    limit?.kind === 'period' &&
    figure?.measure?.kind === 'period' &&
    convertPeriod(figure.measure, limit.unit).least.gt(limit.amount);
  const isFigure = (word: SentenceWord): boolean =>
    (isClose || (namesSubject(subject, words) && (bound === 'highest sum' || isTooLong(word)))) &&
    (isComparable(subject, word) || (bound.endsWith('sum') && isAmount(word) && !isTime(word)));
  // What the landlord pays for in one clause, the tenant may pay back in another.
  const isPromise = !limit && requirement.words[0]?.party === 'landlord' && !wording.isAside(words);
  const push =
    [
      ...placesOf(PUSHES[bound], words).filter((at) => left.includes(at)),
      ...left.filter((at) => sentence.wordsAt([at]).some(isFigure)),
      ...(bound === 'shortest period' ? looseNoticeIn(subject, passes, sentence, left) : []),
      ...(isPromise ? placesOf(PAID_BACK, words) : []),
    ].find(isAsserted) ??
    placesOf(TAKES_BACK, words).find(counts) ??
    placesOf(RESCALES, isClose ? words : [])[0];
  if (push !== undefined || !isClose) return words[push ?? -1];

  // The deciding sentence is taken a statement at a time, and any other whole.
  const unruled = parts.filter(
    ({ from, to }) => !words.slice(from, to).some((it) => read.includes(it)),
  );
  const measures = placesOf(MEASURES[bound], words).filter(isAsserted);
  for (const { from, to } of unruled.length < parts.length
    ? unruled
    : [{ from: 0, to: words.length }]) {
    const statement = words.slice(from, to);
    const joint = words[from]?.text;
    // In "30 days after the Term ends and Tenant has paid", the time has a second start.
    if (
      bound === 'longest period' &&
      joint === 'and' &&
      isParty(statement[1]) &&
      left.includes(from) &&
      !statement.some((it) => isModal(it) || isTime(it))
    )
      return words[from];
    // "Or" only goes on with a provision's list, but it may offer another way than a figure's.
    const unknown = left.find(
      (at) => at >= from + Number(!limit && joint === 'or') && at < to && counts(at),
    );
    const isDecoy = hasPhrase(subject.notNear, statement) && !namesSubject(subject, statement);
    if (
      unknown === undefined ||
      isDecoy ||
      statement.length < 2 ||
      (wording.isAside(statement) &&
        !(bound === 'longest period' && hasPhrase(subject.near, statement)))
    )
      continue;
    if (measures.some((at) => from <= at && at < to) || isOnThePoint(subject, statement))
      return words[unknown];
  }
  return undefined;
}

/** Whether a statement points back, or uses the words that the test turns on. */
function isOnThePoint(subject: Subject, statement: SentenceWord[]): boolean {
  return (
    [POINTS_BACK, NAMES_THE_CLAUSE].some((pattern) => says(pattern, sketchOf(statement).text)) ||
    (subject.limit
      ? !!subject.test.near && hasPhrase(subject.near, statement)
      : usesPoint(subject, statement)) ||
    (statement.length <= REMARK_WORDS && !statement.some(isParty) && statement.some(isVerb))
  );
}

/** Whether a statement has a word of the provision that is not just the subject's name. */
export function usesPoint({ about, passesIf }: Subject, statement: SentenceWord[]): boolean {
  const point = termsIn(passesIf).filter((term) => !termsIn(about).includes(term));
  const isEmpty = (word: SentenceWord): boolean =>
    [isParty, isNeutral, isDescribing, isNegator].some((it) => it(word)) || isStopTerm(word.term);
  return statement.some((word) => point.includes(word.term) && !isEmpty(word));
}

/** Whether the word at an index is said of the rule's subject, party and case. */
function countsIn(subject: Subject, sentence: Sentence, isClose: boolean): (at: number) => boolean {
  const { words, paragraph } = sentence;
  const [heading = []] = paragraph.headings;
  const isElsewhere =
    subject.bound !== 'highest sum' &&
    heading.some((it) => isMatter(it) && !subject.wording.has(it));
  const names = isElsewhere ? [] : findOwn(subject.about, subject, words);
  const isOnSubject =
    isClose ||
    namesSubject(subject, heading) ||
    names.some(({ at, first }) => at.length > 1 && first < REACH);
  // In the same clause, the other party may have a right of its own, or be let off this one.
  const isLetOff = (at: number): boolean => {
    const { from, to } = sentence.partAt(at);
    const statement = words.slice(from, to);
    const hasFigure = statement.some(
      (it, index) => isComparable(subject, it) && !isNoAmount(subject, words, from + index),
    );
    const { text } = sketchOf(statement);
    return (
      isClose &&
      !hasFigure &&
      !hasPhrase(subject.about, statement) &&
      (text.includes('notice') || says(NAMES_THE_CLAUSE, text))
    );
  };
  const nearest = (matches: typeof names, at: number): number =>
    Math.min(...matches.map((it) => gapTo(it, at)));
  return (at) =>
    (isOnSubject || nearest(names, at) <= REACH) &&
    nearest(findPhrases(subject.notNear, words), at) > Math.min(REACH, nearest(names, at)) &&
    !isExcepted(subject, sentence, at) &&
    (!isOthers(subject, sentence, at) || isLetOff(at));
}

/** "On reasonable notice", or the same right given in another clause with no notice at all. */
function looseNoticeIn(
  subject: Subject,
  passes: Ruling[],
  sentence: Sentence,
  left: number[],
): number[] {
  const { words, paragraph, provision, leadIns } = sentence;
  const isApart = passes.every(
    ({ sentence: it }) =>
      it.paragraph !== paragraph &&
      it.provision.headings[0] !== (provision.headings[0] ?? null) &&
      !leadIns.some(({ start }) => start === (it.leadIns[0] ?? it).start),
  );
  const grants = findOwn(isApart ? subject.about : [], subject, words).filter(
    ({ first, last }) =>
      GRANTS.test(lineOf(words, first - 5, first)) &&
      words
        .slice(Math.max(0, first - 6), last + 3)
        .some(({ party }) => party && party === subject.by) &&
      !left.includes(last + 1),
  );
  // A lead-in leaves the notice to its items.
  if (provision.text.endsWith(':')) return [];
  return [...placesOf(LOOSE_NOTICE, words), ...grants.map(({ first }) => first)].filter(
    (at) => !sentence.statementAt(at).some(isTime),
  );
}
