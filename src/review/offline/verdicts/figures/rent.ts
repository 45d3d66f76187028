import Fraction from 'fraction.js';
import { isSameQuantity } from '../../../../quantities/compare';
import { convertRate, TIMES_A_YEAR } from '../../../../quantities/convert';
import { showQuantity } from '../../../../quantities/display';
import type { Money, Period, TimeUnit } from '../../../../quantities/quantity';
import { inForce } from '../amendments';
import type { Mention, Wanted } from './mentions';
import type { Reading } from '../language/reading';
import type { Sentence } from '../language/sentence';
import phrases from './rent-phrases.json';
import { findStatements } from './statements';
import { WEIGHT } from '../ruling';
import { subjectOf } from '../subject';
import { lineOf, type Word } from '../language/words';

export interface Rent {
  money: Money & { per: TimeUnit };
  sentence: Sentence;
  /** How a rent for an odd stretch of time was brought to one week or month. */
  step?: string;
  /** Where its figure stands. */
  start: number;
}

/** The rent is found as any rule's figure is, by a test in the same language. */
const RENT = subjectOf(phrases);
const HAS_MONEY = /[$£€]|\b(?:dollars|pounds|USD|GBP|EUR)\b/i;
const FREQUENCIES: [RegExp, number, TimeUnit][] = [
  [/\b(?:monthly|(?:per|each|every) (?:calendar )?month|month to month)\b/, 1, 'month'],
  [/\b(?:(?<!bi )weekly|(?:per|each|every) week)\b/, 1, 'week'],
  [/\b(?:bi ?weekly|fortnight(?:ly)?|every other week)\b/, 2, 'week'],
  [/\b(?:quarterly|(?:per|each|every) quarter)\b/, 3, 'month'],
  [/\b(?:annual(?:ly)?|yearly|(?:per|each|for) (?:year|annum))\b/, 1, 'year'],
];
const RENT_SENTENCE = /(?:\w+ ){0,3}rent\b[^.\n]{0,80}/gi;
const OPENING_CHARACTERS = 20_000;
const WHOLE_TERM = /\b(?:total|aggregate|entire|whole|full term|for (?:\S+ ){0,2}term)\b/;
const FOR_THE_TERM = /^(?:in total|for (?:\w+ ){0,2}(?:term|year|#))/;
const IN_INSTALMENTS =
  /^(?:\S+ ){0,6}(?:in (?:\S+ ){0,4}(?:install?ments|payments)|at (?:rate of )?#)/;
const ODD_PERIOD = /\b(?:semi|semester|twice|half|every (?:#|other month))/;
/** A "rent" this many times smaller than another is for an extra, such as a locker. */
const EXTRA_RATIO = 4;

const known = new WeakMap<Reading, Rent[]>();

export const yearly = ({ money }: Rent): Fraction => convertRate(money.amount, money.per, 'year');

/** Each different rent that the document states. None where one is doubtful. */
export function findRents(reading: Reading): Rent[] {
  const rents = known.get(reading) ?? readRents(reading);
  known.set(reading, rents);
  return rents;
}

function readRents(reading: Reading): Rent[] {
  const wanted: Wanted = {
    accepts: ({ figure }) => figure?.measure?.kind === 'money' && !figure.definition,
    mayBeIn: (text) => HAS_MONEY.test(text),
  };
  const usual = usualPeriod(reading);
  const stated = findStatements(reading, RENT, wanted)
    .map((statement) => ({
      ...statement,
      mentions: statement.mentions.filter((it) => periodOf(it, usual)),
    }))
    .filter(({ mentions }) => mentions.length > 0);
  const mentions = inForce(reading, stated).current.flatMap((statement) => statement.mentions);
  const sure = mentions.filter(({ weight, figure }) => weight > WEIGHT.guessed || !figure.doubt);
  const best = [sure.filter(isCalledRent), sure].find((some) => some.length > 0) ?? [];
  if (best.some(({ figure }) => figure.doubt)) return [];
  const rents = best.flatMap((mention) => toRent(mention, usual) ?? []);
  const highest = Math.max(...rents.map((rent) => yearly(rent).valueOf()));
  // Exactly a twelfth is more likely one rent read in two ways.
  const isExtra = (amount: number): boolean =>
    amount * EXTRA_RATIO <= highest && amount * TIMES_A_YEAR.month !== highest;
  return rents.filter(
    (rent, index) =>
      !isExtra(yearly(rent).valueOf()) &&
      rents.findIndex((other) => yearly(other).equals(yearly(rent))) === index,
  );
}

function isCalledRent({ sentence, at }: Mention): boolean {
  const { from, to } = sentence.partAt(at);
  const [heading = []] = sentence.paragraph.headings;
  const words = sentence.words.slice(from, to);
  const isRent = ({ text }: Word): boolean => /^rent(?:al)?$/.test(text);
  return words.some(isRent) || (heading.some(isRent) && !sentence.words.some(isRent));
}

function toRent(mention: Mention, usual: Period | undefined): Rent | undefined {
  const { sentence, at, figure } = mention;
  const period = periodOf(mention, usual);
  const { measure } = figure;
  if (measure?.kind !== 'money' || !period || measure.amount.equals(0)) return undefined;
  const money = { ...measure, amount: measure.amount.div(period.amount), per: period.unit };
  const step = `${showQuantity(measure)} ÷ ${showQuantity(period)} = ${showQuantity(money)}`;
  const start = sentence.words[at]?.start ?? 0;
  return { money, sentence, start, ...(!period.amount.equals(1) && { step }) };
}

/** The stretch of time that the sum pays for, from the nearest words that say. */
function periodOf(
  { sentence, at, figure: { measure } }: Mention,
  usual: Period | undefined,
): Period | undefined {
  if (measure?.kind === 'money' && measure.per) return frequencyIn(`per ${measure.per}`);
  const { words, paragraph } = sentence;
  const { from, to } = sentence.partAt(at);
  const previous = words.findLastIndex(
    (word, index) => index < at && word.figure?.placeholder === '<sum>',
  );
  const before = lineOf(words, Math.max(from, previous + 1), at);
  const after = lineOf(words, at + 1, to);
  const stated = words
    .slice(from, to)
    .map(({ figure }) => figure?.measure)
    .find((each) => each?.kind === 'period');
  const length = stated?.unit === 'day' || stated?.amount.equals(0) ? undefined : stated;
  if (/^(?:\w+ )?(?:every|each) #/.test(after) && length) return length;
  if (ODD_PERIOD.test(`${before} ${after}`)) return undefined;
  if (frequencyIn(before)) return frequencyIn(before);
  // The sum is the whole that the instalments add up to.
  if (
    WHOLE_TERM.test(before) ||
    FOR_THE_TERM.test(after) ||
    IN_INSTALMENTS.test(lineOf(words, at + 1, Infinity))
  ) {
    const inTwelve = words.slice(at, at + 6).some(({ term }) => term === '12');
    return length ?? (inTwelve || after.startsWith('for year') ? frequencyIn('yearly') : undefined);
  }
  const whole = paragraph.sentences.map((each) => lineOf(each.words, 0, Infinity)).join(' ');
  const isDueMonthly = /\b(?:due|payable|by|on) (?:on |or |before |by )*#/.test(whole);
  return (
    frequencyIn(after) ??
    frequencyIn(whole) ??
    (isDueMonthly
      ? frequencyIn('monthly')
      : /\brent (?:is |means |of )?$/.test(`${before} `)
        ? usual
        : undefined)
  );
}

function frequencyIn(line: string): Period | undefined {
  // In "annual rent in monthly installments of", the last one is the nearest.
  const [found] = FREQUENCIES.filter(([pattern]) => pattern.test(line)).sort(
    ([a], [b]) => line.search(b) - line.search(a),
  );
  return found && { kind: 'period', amount: new Fraction(found[1]), unit: found[2] };
}

/** How often the rent falls due, where the document says so apart from its amount, and only one way. */
function usualPeriod({ document }: Reading): Period | undefined {
  const sayings = document.text.slice(0, OPENING_CHARACTERS).match(RENT_SENTENCE) ?? [];
  const [first, ...others] = sayings.flatMap((text) => frequencyIn(text.toLowerCase()) ?? []);
  return first && others.every((other) => isSameQuantity(other, first)) ? first : undefined;
}
