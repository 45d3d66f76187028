import type { Span } from '../../../../document/document';
import { wholeSentences } from '../../../../document/sentences';
import type { FoundMeasure, Measure } from '../../../../quantities/measures';
import { readLimit } from '../../../../rules/limit';
import { overrides } from '../amendments';
import { isVerb } from '../language/grammar';
import { compilePhrases } from '../language/phrases';
import type { Reading } from '../language/reading';
import type { Sentence } from '../language/sentence';
import { rateOf, SIGNS_OF_FIGURES, type Word } from '../language/words';
import { WEIGHT, type Ruling } from '../ruling';
import { namingOf, type Subject } from '../subject';
import { compareWithLimit } from './compare';
import type { Mention, Wanted } from './mentions';
import { findRents, type Rent } from './rent';
import { addsUnknown, choiceIn, roleOf } from './roles';
import { findStatements, type Statement } from './statements';

const { sum, period, percentage } = SIGNS_OF_FIGURES;
const SIGNS: Partial<Record<Measure['kind'], RegExp[]>> = { period: [period], number: [/./] };
const LABEL = /(?:[a-z,] [A-Z][a-z]+|\b(?:space|bay|room|unit|flat|floor|level)) $/;
const SHARE = /%|per ?cent|times|twice|double|triple/i;
const CALLED_RENT = /^ (?:monthly |in )?rent\b/i;

/** Holds each figure that the document gives for the subject against the test's limit. */
export function ruleOnFigures(reading: Reading, subject: Subject): Ruling[] {
  const { test } = subject;
  const limit = readLimit(test.at_most ?? test.at_least ?? '');
  if (!limit) return [];
  const rents = (): Rent[] => findRents(reading);
  const isAboutRent = subject.near.some(({ text }) => /^(?:\w+ )?rent$/i.test(text));
  const accepts = (word: Word): boolean => isComparable(word, limit);
  const signs = [
    ...(SIGNS[limit.kind] ?? [percentage, sum]),
    reading.glossary.signOfTerms(accepts),
  ];
  const wanted: Wanted = {
    accepts,
    isOther: (word) => isLabel(reading, word) || (!isAboutRent && isRent(reading, word)),
    mayBeIn: (text) => signs.some((sign) => sign.test(text)),
  };
  return charges(reading, findStatements(reading, subject, wanted)).map(
    ({ mentions, ...place }) => {
      const {
        rents: used,
        isOutlier,
        ...comparison
      } = compareWithLimit(test, limit, mentions, rents);
      const quotes = [
        ...mentions.flatMap((mention) => quotesFor(reading, subject, mention)),
        ...used.flatMap(({ sentence }) => [sentence, ...sentence.leadIns]),
      ];
      const weight = Math.max(...mentions.map((mention) => mention.weight));
      const ruling = { ...place, ...comparison, quotes, weight };
      // In "the greater of £50 and the costs", a provision may speak for the part with no figure.
      ruling.isIncomplete ||= mentions.length === 1 && mentions.some((it) => choiceIn(it));
      const isOpen =
        mentions.some((it) => addsUnknown(subject, it, limit.kind === 'percentage')) &&
        mentions.every((it) => roleOf(it) !== 'cap');
      if (isOpen && ruling.outcome === (test.at_most ? 'pass' : 'fail')) {
        const reason = `${ruling.reason} But it is added to an amount that is not stated.`;
        return { ...ruling, outcome: 'unclear', reason };
      }
      if (!test.doubt_outliers || !isOutlier || weight === WEIGHT.namedInFull) return ruling;
      const reason = `${ruling.reason} But it is so far from it that it may be about something else.`;
      return { ...ruling, outcome: 'unclear', reason, weight: WEIGHT.guessed };
    },
  );
}

function isComparable(word: Word, limit: FoundMeasure): boolean {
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

/** The number in "Apartment 12" counts nothing. */
function isLabel({ document }: Reading, { start, figure }: Word): boolean {
  const before = document.text.slice(Math.max(0, start - 20), start);
  return figure?.placeholder === '<number>' && LABEL.test(before);
}

function isRent(reading: Reading, { start, end, figure }: Word): boolean {
  if (figure?.measure?.kind !== 'money') return false;
  if (CALLED_RENT.test(reading.document.text.slice(end, end + 20))) return true;
  return findRents(reading).some((rent) => rent.start === (figure.definition?.start ?? start));
}

/** Groups the figures that add up, cap or choose between one another. Any other stands alone. */
function charges(reading: Reading, statements: Statement[]): Statement[] {
  const groups: Statement[] = [];
  for (const statement of statements) {
    const own: Statement[] = [];
    for (const mention of statement.mentions) {
      const replaces = (): boolean => statement.amends ?? overrides(reading, mention.sentence);
      const joined = groupsJoinedBy(mention, own, groups.at(-1), replaces);
      for (const { mentions } of joined) {
        if (!mentions.some((other) => isRestatement(other, mention))) mentions.push(mention);
      }
      if (joined.length === 0)
        own.push({ ...statement, sentence: mention.sentence, mentions: [mention] });
    }
    groups.push(...own);
  }
  return groups;
}

/** `own` are the groups of the figure's own paragraph so far, and `previous` the last before it. */
function groupsJoinedBy(
  mention: Mention,
  own: Statement[],
  previous: Statement | undefined,
  replaces: () => boolean,
): Statement[] {
  if (mention.weight === WEIGHT.guessed && mention.figure.doubt && mention.figure.measure)
    return [];
  const role = roleOf(mention);
  const last = own.at(-1);
  if (role === 'base') {
    const isChoice = last?.mentions.at(-1)?.sentence === mention.sentence && choiceIn(mention);
    const lacksBase = last?.mentions.every((other) => !['base', 'cap'].includes(roleOf(other)));
    return last && (isChoice || lacksBase) ? [last] : [];
  }
  if (last) return own;
  // A further sum, or a cap, in a later paragraph bears on the earlier one, unless it replaces it.
  const isSure =
    mention.weight >= WEIGHT.named &&
    previous?.mentions.some(({ weight }) => weight > WEIGHT.guessed);
  return previous && isSure && (role === 'extra' || !replaces()) ? [previous] : [];
}

/** A summary and its clause state one figure twice. */
function isRestatement(a: Mention, b: Mention): boolean {
  const isElsewhere = a.sentence.paragraph !== b.sentence.paragraph;
  return isElsewhere && a.word.term === b.word.term && roleOf(a) === roleOf(b);
}

function quotesFor(reading: Reading, subject: Subject, mention: Mention): Span[] {
  const { sentence, likewise, figure } = mention;
  const definition = figure.definition && wholeSentences(reading.document, figure.definition);
  const spans = [
    useOf(reading, subject, mention),
    sentence,
    likewise,
    definition,
    ...sentence.leadIns,
  ];
  return spans.filter((span) => span !== undefined);
}

/** Where the figure stands in a definition or a table: the sentence that puts its term to work. */
function useOf(
  reading: Reading,
  subject: Subject,
  { sentence, word }: Mention,
): Sentence | undefined {
  const term = reading.glossary.termDefinedAt(word.start);
  if (!term) return undefined;
  const isFormal = /\t|["”]/.test(sentence.text);
  const uses = ({ figure }: Word): boolean => figure?.definition?.start === word.start;
  return reading
    .sentencesWith(compilePhrases([term]), subject.about)
    .filter(({ start }) => isFormal || start < sentence.start)
    .find((each) => each.words.some(uses) && each.words.some(isVerb) && namingOf(subject, each));
}
