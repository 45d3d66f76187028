import { isStopTerm } from '../../../search/words';
import { isNoAmount, unaccountedIn } from './account';
import { isExcepted, isOthers } from './exceptions';
import {
  isAmount,
  isDenied,
  isModal,
  isNegator,
  isParty,
  isTime,
  isVerb,
} from './language/grammar';
import { findPhrases, hasPhrase, termsIn, type PhraseMatch } from './language/phrases';
import type { Sentence } from './language/sentence';
import { isDescribing, isMatter, isNeutral } from './language/word-lists';
import { lineOf, placesOf, sketchOf, type SentenceWord } from './language/words';
import type { Ruling } from './ruling';
import { findOwn, isComparable, namesSubject, type Subject } from './subject';
import { PUSHES } from './usual-wording';

/** In another clause, a word further than this from the subject's name is about something else. */
const REACH = 10;
/** So short a remark, with no party in it, has no matter of its own. */
const REMARK_WORDS = 6;
const POINTS_BACK =
  /^(?:it|they|this|that|these|but|however|provided|except|unless|otherwise|or|plus|notwithstanding)\b|^foregoing|\b(?:do(?:es|ing)? so|exempt\w*|exceptions?|only|sole|solely)\b/;
const NAMES_THE_CLAUSE =
  /\b(?:this|that) (?:right|period|limit|cap|promise|requirement|duty|obligation|notice|paragraph)\b/;
const TAKES_BACK =
  /\b(?:(?:does|do|shall|will) (?:not|never) apply(?= to| if| wh| during| in| ,|$)|no longer|of no effect)\b/g;
const LOOSE_NOTICE =
  /\b(?:reasonable|less|no|without(?: \w+){0,2})(?: prior| advance| written)* notice\b|\bat (?:\w+ )?time\b(?! of)|\bat once\b/g;
const GRANTS =
  /\b(?:may|can|right to|entitled to|(?:permit|allow) \w+ to|consents? to)(?: \w+){0,2}$/;
const PAID_BACK = /(?<=\btenant (?:\w+ ){0,2})(?:reimburse|repay|contribute)\b/g;
/** How a statement speaks of what a test measures, with no figure. */
const MEASURES = {
  sum: /\b(?:pays?|payable|owe[sd]?|due|rent|rate|charge[sd]?|fees?|costs?|reimburse|repay|forfeits?|bill(?:ed)?)\b/g,
  period: /\b(?:time|days?|weeks?|months?|years?|date|until|notice|once|begins?|starts?|liable)\b/g,
  provision:
    /\btenant (?:\w+ ){0,3}(?:pays?|reimburses?|bears?|expense|cost)\b|\b(?:fees?|penalty|due)\b/g,
};

/**
 * The word by which a sentence may bear on a pass, beyond what has been ruled on. In the passing
 * clause (`isClose`), whatever speaks to its point must be accounted for or be a usual aside.
 */
export function bearingOf(
  subject: Subject,
  passes: Ruling[],
  sentence: Sentence,
  isClose: boolean,
): number | undefined {
  const { words, parts } = sentence;
  const read = passes.flatMap((it) => it.read);
  const ruled = parts.filter(({ from, to }) =>
    words.slice(from, to).some((it) => read.includes(it)),
  );
  // A lead-in is weighed where it stands.
  const left = unaccountedIn(subject, sentence).filter(
    (at) =>
      !read.some(
        (it) => it === words[at] || (it.figure?.definition && it.term === words[at]?.term),
      ) && (words[at]?.end ?? 0) > sentence.start,
  );
  const counts = countsIn(subject, sentence, isClose);
  const isAsserted = (at: number): boolean =>
    counts(at) &&
    !isDenied(
      words,
      sentence.partAt(at).from,
      at,
      [at - 1, at].filter((it) => words[it]?.text !== 'not'),
    );
  const isOfKind = (word: SentenceWord | undefined): boolean =>
    !!word &&
    !!subject.limit &&
    (isComparable(subject, word) ||
      (subject.limit.kind !== 'period' && isAmount(word) && !isTime(word)));
  const push =
    [
      ...placesOf(PUSHES[subject.bound], words).filter((at) => left.includes(at)),
      ...looseNoticeIn(subject, passes, sentence, left),
      ...left.filter(
        (at) =>
          (isClose || (subject.bound === 'highest sum' && namesSubject(subject, words))) &&
          isOfKind(words[at]),
      ),
    ].find(isAsserted) ?? placesOf(TAKES_BACK, words).find(counts);
  if (push !== undefined) return push;
  if (!isClose) {
    // What the landlord pays for in one clause, the tenant may pay back in another.
    const isPromise = !subject.limit && subject.requirement.words[0]?.party === 'landlord';
    const isUsual = subject.wording.asides.some((aside) => aside.test(sketchOf(words).text));
    return isPromise && !isUsual ? placesOf(PAID_BACK, words).find(isAsserted) : undefined;
  }

  // The deciding sentence is taken a statement at a time, and any other whole.
  const statements =
    ruled.length > 0 ? parts.filter((it) => !ruled.includes(it)) : [{ from: 0, to: words.length }];
  const about = termsIn(subject.about);
  const point = new Set(
    termsIn(subject.passesIf).filter((term) => !subject.limit && !about.includes(term)),
  );
  const measure =
    MEASURES[subject.limit?.kind === 'period' ? 'period' : subject.limit ? 'sum' : 'provision'];
  for (const { from, to } of statements) {
    const statement = words.slice(from, to);
    // In "30 days after the Term ends and Tenant has paid", the time has a second start.
    const isStart =
      subject.bound === 'longest period' &&
      words[from]?.text === 'and' &&
      !statement.some((it) => isModal(it) || isTime(it));
    if (isStart && left.includes(from)) return from;
    // "Or" only goes on with a provision's list, but it may offer another way than a figure's.
    const start = !subject.limit && words[from]?.text === 'or' ? from + 1 : from;
    const unknown = left.find((at) => start <= at && at < to && counts(at));
    const isDecoy = hasPhrase(subject.notNear, statement) && !namesSubject(subject, statement);
    if (unknown === undefined || isDecoy || statement.length < 2) continue;
    const { text } = sketchOf(statement);
    if (subject.wording.asides.some((aside) => aside.test(text))) continue;
    const isLinked =
      POINTS_BACK.test(text) ||
      NAMES_THE_CLAUSE.test(text) ||
      (!!subject.test.near && hasPhrase(subject.near, statement)) ||
      statement.some(
        (it) =>
          point.has(it.term) &&
          !it.party &&
          !isNeutral(it) &&
          !isDescribing(it) &&
          !isNegator(it) &&
          !isStopTerm(it.term),
      ) ||
      placesOf(measure, words).some((at) => from <= at && at < to && isAsserted(at)) ||
      (statement.length <= REMARK_WORDS && !statement.some(isParty) && statement.some(isVerb));
    if (isLinked) return unknown;
  }
  return undefined;
}

const gapTo = (matches: PhraseMatch[], at: number): number =>
  Math.min(...matches.map(({ first, last }) => Math.max(0, first - at, at - last)));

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
  // The other party may have a right of its own, but it may also be let off this one.
  const isOwnMatter = (at: number): boolean => {
    const { from, to } = sentence.partAt(at);
    const statement = words.slice(from, to);
    const hasFigure = statement.some(
      (it, index) => isComparable(subject, it) && !isNoAmount(subject, words, from + index),
    );
    return (
      !isClose ||
      hasFigure ||
      hasPhrase(subject.about, statement) ||
      !(
        hasPhrase(subject.wording.phrases, statement) ||
        /\bnotice/.test(sketchOf(statement).text) ||
        NAMES_THE_CLAUSE.test(sketchOf(statement).text)
      )
    );
  };
  return (at) =>
    (isOnSubject || gapTo(names, at) <= REACH) &&
    gapTo(findPhrases(subject.notNear, words), at) > Math.min(REACH, gapTo(names, at)) &&
    !isExcepted(subject, sentence, at) &&
    !(isOthers(subject, sentence, at) && isOwnMatter(at));
}

/** "On reasonable notice", or the same right given in another clause with no notice at all. */
function looseNoticeIn(
  subject: Subject,
  passes: Ruling[],
  sentence: Sentence,
  left: number[],
): number[] {
  const { words, paragraph, provision, leadIns } = sentence;
  if (subject.bound !== 'shortest period') return [];
  const isApart = passes.every(
    ({ sentence: it }) =>
      it.paragraph !== paragraph &&
      it.provision.headings[0] !== (provision.headings[0] ?? null) &&
      !leadIns.some(({ start }) => start === (it.leadIns[0] ?? it).start),
  );
  const grants = findOwn(subject.about, subject, words).filter(
    ({ first, last }) =>
      isApart &&
      GRANTS.test(lineOf(words, first - 5, first)) &&
      words
        .slice(Math.max(0, first - 6), last + 3)
        .some(({ party }) => party && party === subject.by) &&
      !left.includes(last + 1),
  );
  return [...placesOf(LOOSE_NOTICE, words), ...grants.map(({ first }) => first)].filter((at) => {
    const { from, to } = sentence.partAt(at);
    return (
      !words.slice(from, to).some(isTime) && !(leadIns.length === 0 && /:$/.test(provision.text))
    );
  });
}
