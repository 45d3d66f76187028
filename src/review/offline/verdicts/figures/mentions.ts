import type { FoundMeasure } from '../../../../quantities/measures';
import { termOf } from '../../../../search/words';
import { isExcepted } from '../exceptions';
import { isDenied, isTime } from '../language/grammar';
import { findPhrases } from '../language/phrases';
import type { ParsedDocument } from '../language/reading';
import type { Sentence } from '../language/sentence';
import { lineOf, rateOf, type SentenceWord } from '../language/words';
import { namingOf, type Subject } from '../subject';
import { isOthers } from './actors';
import { roleOf, type ChargeRole } from './charge';
import { ownerOf } from './owner';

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

const OLD_FIGURE_BEFORE =
  /(?:instead of|rather than|in (?:lieu|place) of|(?:changed|increased|reduced|decreased|extended|shortened|raised|lowered|amended) from|replac(?:e|es|ing))$/;
const THRESHOLD = /\b(?:(?:more|longer|less|fewer) than|exceeds|in excess of|over|above)$/;
const NEGATION = /\b(?:no|not|nor|never|neither)\b/;
const SHARE = /%|per ?cent|times|twice|double|triple/i;
const LABEL = /(?:[a-z,] [A-Z][a-z]+|\b(?:space|bay|room|unit|flat|floor|level)) $/;
const CALLED_RENT = /\brent (?:is |of |shall be |will be )?#|# (?:monthly |in )?rent\b/;
const RISE = termOf('increase');
const MAX_FIGURES = 60;

/** The figures of one paragraph's sentences, less those that are surely about something else. */
export function findMentions(
  reading: ParsedDocument,
  subject: Subject,
  sentences: Sentence[],
): SubjectFigure[] {
  const { limit } = subject;
  const mentions: SubjectFigure[] = [];
  for (const sentence of sentences) {
    for (const [at, word] of sentence.words.entries()) {
      if (!limit || !isComparable(word, limit) || !namingOf(subject, sentence, at)) continue;
      const isAskedFor = findPhrases(subject.near, sentence.words).some((it) => it.at.includes(at));
      const role = roleOf(sentence, at, isAskedFor);
      // Where the subject is a rise, "rises by 3%" adds to nothing.
      const isRise =
        role === 'extra' && subject.ownTerms.has(RISE) && sentence.words[at - 1]?.text === 'by';
      const place = { sentence, at, word, role: isRise ? ('base' as const) : role };
      if (mentions.length === MAX_FIGURES) return [{ ...place, isSure: false }];
      const last = mentions.findLast(({ isSure }) => isSure);
      const { from } = sentence.partAt(at);
      const isAlternative =
        last?.sentence === sentence && /^(?:or|\w+ing to)\b/.test(lineOf(sentence.words, from, at));
      const isLeftAlone = (isTime(word) || !isAlternative) && isExcepted(subject, sentence, at);
      if (isLeftAlone || isOthers(subject, sentence, at) || isNoAmount(reading, subject, place))
        continue;
      const owner = ownerOf(
        subject,
        sentence,
        at,
        !!last && (place.role !== 'base' || isAlternative),
      );
      // In "150% at first and 200% afterwards", the second figure has no statement of its own.
      const isBare = last?.sentence === sentence && at - from <= 1;
      const isElsewhere = owner === 'other' ? !isBare : owner === 'decoy';
      if ((isElsewhere && !isAlternative) || isDenied(sentence.words, from, at)) continue;
      mentions.push({
        ...place,
        ...(owner === 'subject'
          ? { isSure: !setsNoAmount(subject, sentence, at) && !(isTime(word) && role === 'extra') }
          : { isSure: false, ...(typeof owner === 'object' && owner) }),
      });
    }
  }
  return mentions;
}

function isComparable(word: SentenceWord, limit: FoundMeasure): boolean {
  const { placeholder, measure } = word.figure ?? {};
  if (limit.kind === 'period') return placeholder === '<period>';
  if (limit.kind === 'number') {
    const isOrdinal = measure?.kind === 'number' && measure.ordinal === true;
    return placeholder === '<number>' && isOrdinal === (limit.ordinal === true);
  }
  if (placeholder === '<sum>') return limit.kind !== 'percentage' || SHARE.test(word.text);
  // A bare percentage is a share of the rent only for a limit that is one, and never by the year.
  const isShare = limit.kind === 'rent' && (limit.amount.lt(1) || SHARE.test(limit.text));
  const takesIt = limit.kind === 'percentage' || (isShare && rateOf(word) !== 'year');
  return placeholder === '<percentage>' && takesIt;
}

/** A replaced figure, a room's number, a frequency, or the rent that the limit is measured by. */
function isNoAmount(
  { document }: ParsedDocument,
  { near, ownTerms, passesIf }: Subject,
  { sentence, at, word }: Omit<SubjectFigure, 'isSure'>,
): boolean {
  const { words } = sentence;
  const before = lineOf(words, at - 3, at);
  const isInProvision = findPhrases(passesIf, words).some((match) => match.at.includes(at));
  if (isInProvision || OLD_FIGURE_BEFORE.test(before)) return true;
  if (isTime(word)) {
    const around = lineOf(words, at - 1, at + 3);
    const next = words[at + 1];
    if (
      next &&
      /^(?:terms?|lease|tenancy)$/.test(next.text) &&
      !next.mark &&
      !ownTerms.has(next.term)
    )
      return true;
    return /^(?:every|per|last|final) #|^(?:in|during) # period(?! after| of| from)/.test(around);
  }
  if (word.figure?.placeholder === '<number>') {
    return LABEL.test(document.text.slice(Math.max(0, word.start - 20), word.start));
  }
  const isAboutRent = near.some(({ text }) => /^(?:\w+ )?rent$/i.test(text));
  const isMoney = word.figure?.measure?.kind === 'money';
  return (
    isMoney &&
    !isAboutRent &&
    CALLED_RENT.test(lineOf(words, at - 3, at + 3)) &&
    !/\b(?:late|overdue) rent is/.test(before)
  );
}

/** As in "the first six months", and "more than five days late" unless the rule asks for that. */
function setsNoAmount(
  { near, test, requirement }: Subject,
  sentence: Sentence,
  at: number,
): boolean {
  const before = lineOf(sentence.words, sentence.partAt(at).from, at);
  const isAskedFor = findPhrases(near, sentence.words).some(
    (match) => match.at.includes(at) && match.first < at,
  );
  if (isTime(sentence.words[at]) && /^(?:first|initial)$/.test(sentence.words[at - 1]?.text ?? ''))
    return true;
  // What the tenant is paid is no charge.
  const isPaidOut = sentence.words[at - 1]?.party === 'tenant' && /\bpay\w* \w+$/.test(before);
  if (isPaidOut && test.at_most && requirement.words[0]?.party !== 'landlord') return true;
  return THRESHOLD.test(before) && !NEGATION.test(before) && !isAskedFor;
}
