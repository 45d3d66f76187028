import { termOf } from '../../../../search/words';
import { foreignTo, isNoAmount, unaccountedIn } from '../account';
import { isExcepted, isOthers } from '../exceptions';
import { isDenied, isNegator, isParty, isTime, isVerb, startingPointOf } from '../language/grammar';
import { findPhrases, type PhraseMatch } from '../language/phrases';
import type { Sentence } from '../language/sentence';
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

const THRESHOLD = /\b(?:(?:more|longer|less|fewer) than|exceeds|in excess of|over|above)$/;
const NEGATION = /\b(?:no|not|nor|never|neither)\b/;
const RISE = termOf('increase');
const MAX_FIGURES = 60;

/** The figures of one paragraph's sentences, less those that are surely about something else. */
export function findMentions(subject: Subject, sentences: Sentence[]): SubjectFigure[] {
  const mentions: SubjectFigure[] = [];
  for (const sentence of sentences) {
    for (const [at, word] of sentence.words.entries()) {
      if (!isComparable(subject, word) || !namingOf(subject, sentence, at)) continue;
      const isAskedFor = findPhrases(subject.near, sentence.words).some((it) => it.at.includes(at));
      const role = roleOf(sentence, at, isAskedFor);
      // Where the subject is a rise, "rises by 3%" adds to nothing.
      // Nor does a charge that is "an additional sum" beside the rent.
      const isRise =
        role === 'extra' &&
        ((subject.ownTerms.has(RISE) && sentence.words[at - 1]?.text === 'by') ||
          (mentions.length === 0 &&
            /\b(?:additional|further) (?:sum|amount) (?:of|equal to)$/.test(
              lineOf(sentence.words, at - 4, at),
            ) &&
            !subject.ownTerms.has('deposit')));
      const place = { sentence, at, word, role: isRise ? ('base' as const) : role };
      if (mentions.length === MAX_FIGURES) return [{ ...place, isSure: false }];
      const last = mentions.findLast(({ isSure }) => isSure);
      const { from } = sentence.partAt(at);
      const isAlternative =
        last?.sentence === sentence && /^(?:or|\w+ing to)\b/.test(lineOf(sentence.words, from, at));
      const isLeftAlone = (isTime(word) || !isAlternative) && isExcepted(subject, sentence, at);
      if (
        isLeftAlone ||
        isOthers(subject, sentence, at) ||
        isNoAmount(subject, sentence.words, at) ||
        findPhrases(subject.passesIf, sentence.words).some((it) => it.at.includes(at))
      )
        continue;
      const [label, decoy] = namesOf(subject, sentence, at);
      if (
        (decoy && !isAlternative) ||
        (isDenied(sentence.words, from, at) &&
          unaccountedIn(subject, sentence).some((it) => isNegator(sentence.words[it])))
      )
        continue;
      const goesOn = !!last && (place.role !== 'base' || isAlternative);
      const unknown = foreignTo(subject, sentence, [at, ...(label?.at ?? [])]);
      if (!label && !goesOn && (unknown || !isImplied(subject, sentence, at))) continue;
      const isSure =
        !unknown &&
        !isExcepted(subject, sentence, at) &&
        namingOf(subject, sentence, at) !== 'outer' &&
        !setsNoAmount(subject, sentence, at, label) &&
        !(isTime(word) && role === 'extra');
      mentions.push({ ...place, isSure, unknown });
    }
  }
  return mentions;
}

/** The nearest of the test's phrases in the figure's statement, and a decoy if one is nearer. */
function namesOf(subject: Subject, sentence: Sentence, at: number): (PhraseMatch | undefined)[] {
  const { words } = sentence;
  const { from, to } = sentence.partAt(at);
  const [start, end] = isTime(words[at]) ? startingPointOf(words, at, to) : [at, at];
  const gapTo = ({ first, last }: PhraseMatch): number => Math.max(0, first - at, at - last);
  const nearest = (matches: PhraseMatch[]): PhraseMatch | undefined =>
    matches
      .filter(
        ({ at: places, first, last }) =>
          places.includes(at) || (last >= from && first < to && (first < start || first >= end)),
      )
      .filter((it) => it.at.includes(at) || !it.at.some((index) => words[index]?.figure))
      .sort((a, b) => gapTo(a) - gapTo(b))[0];
  const label = nearest(findOwn(subject.near, subject, words));
  const decoy = nearest(findPhrases(subject.notNear, words));
  // In "insurance of $300,000 with a deductible", the figure has its name already.
  const isNamed =
    label &&
    decoy &&
    label.last < at &&
    at + 1 < decoy.first &&
    !/^(?:as|for|per)$/.test(words[at + 1]?.text ?? '');
  return [label, decoy && !isNamed && (!label || gapTo(decoy) <= gapTo(label)) ? decoy : undefined];
}

/** A figure with no name of its own takes one from earlier in its sentence, a heading or the sentence before. */
function isImplied(subject: Subject, sentence: Sentence, at: number): boolean {
  const { words, paragraph, earlier } = sentence;
  const [heading = []] = paragraph.headings;
  const before = words.slice(0, sentence.partAt(at).from);
  const sources = subject.test.near
    ? [before, heading]
    : [before, heading, earlier[0]?.words ?? []];
  // In "…, and each visit will last two hours", the time has another owner.
  const lead = words.slice(sentence.partAt(at).from, at);
  if (isTime(words[at]) && lead.some(isVerb) && !lead.some(isParty)) return false;
  return sources.some((some) => findOwn(subject.near, subject, some).length > 0);
}

/** As in "the first six months", and "more than five days late" unless the rule asks for that. */
function setsNoAmount(
  { near, test, requirement }: Subject,
  sentence: Sentence,
  at: number,
  label: PhraseMatch | undefined,
): boolean {
  const { words } = sentence;
  // "Deduct $200 from the deposit" gives no deposit, and "notify within 20 days" no length of notice.
  const between = label ? lineOf(words, at + 1, label.first) : '';
  if (
    /^<sum/.test(words[at]?.figure?.placeholder ?? '') &&
    /\b(?:from|against|into|of|and|or)\b/.test(between)
  )
    return true;
  // Nor does "renew for five years by notice", and a total holds more than the subject.
  if (
    (test.near &&
      isTime(words[at]) &&
      /^for # (?:by|on|upon|with)$/.test(lineOf(words, at - 1, at + 2))) ||
    /\btotal (?:due|rent|payment)|for total of$/.test(lineOf(words, at - 4, at))
  )
    return true;
  // In "$3,000 for the deposit and the first rent", the sum is for both.
  if (
    label &&
    label.first > at &&
    !isTime(words[at]) &&
    /^(?:\w+ )?and (?:\w+ ){0,3}(?:rent|fee|#)/.test(
      lineOf(words, label.last + 1, label.last + 6),
    ) &&
    !words.slice(label.last).some((it) => it.figure?.measure?.kind === 'money')
  )
    return true;
  const isDeadline = /^within #|# (?:after|from|following)$/.test(lineOf(words, at - 1, at + 2));
  const isNotice = label && label.last < at && /^noti[cf]/.test(words[label.first]?.text ?? '');
  if (test.at_least && isNotice && isDeadline && !words[at]?.figure?.definition) return true;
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
