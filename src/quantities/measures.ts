import Fraction from 'fraction.js';
import { showNumber, showQuantity, showUnit } from './display';
import { findFigures } from './find';
import type { Notation } from './notation';
import type { CalendarDate, Figure, Quantity, TimeUnit } from './quantity';
import { matchAt } from './scan';

/** So many weeks', months' or years' rent. 5% of the monthly rent has the amount 1/20. */
export interface RentShare {
  kind: 'rent';
  amount: Fraction;
  unit: TimeUnit;
  per?: TimeUnit;
}

/** What can be held against a limit. */
export type Measure = Exclude<Quantity, CalendarDate> | RentShare;

export type FoundMeasure = Measure & Pick<Figure, 'start' | 'end' | 'text' | 'conflict'>;

const QUALIFIERS = String.raw`(?:(?:the|an?|your|one|one \(1\)|each|any|that|such|then|current|applicable|full|total|base|basic|minimum|fixed|net|tenant|contract|agreed|initial|first|regular|periodic|gross|overdue|unpaid|late|delinquent|outstanding|past|due|amount of|\w+['’]s|monthly|weekly|annual|yearly)[ -]){0,6}`;
const RENT = String.raw`(?:rent(?:al)?|install?ments?)\b`;
const WORTH_OF_RENT = new RegExp(
  String.raw`(?:['’]s?)?(?: worth)?(?: of)? ${QUALIFIERS}${RENT}(?! (?:increase|period|term|agreement))`,
  'iy',
);
const PART_OF_RENT = new RegExp(String.raw` of ${QUALIFIERS}${RENT}`, 'iy');
const TIMES_RENT = new RegExp(
  String.raw`(?: times| ?[x×]| of| (?=the |monthly )) ?${QUALIFIERS}(?:${RENT}|(?<=monthly )payments?\b)`,
  'iy',
);
const MULTIPLE = new RegExp(
  String.raw`\b(?:(twice|double|thrice|triple|\d(?:\.\d+)?x)|(?<=(?:equal|equivalent|identical) (?:in amount )?to |equals |same (?:amount )?as )(?=the |your )) ?${QUALIFIERS}${RENT}(?! for)`,
  'gi',
);
const DAY_AFTER = / (?:calendar )?day(?= (?:after|following|before|prior|preceding|next))/iy;
const CENTS_A_DOLLAR = / (?:per|for each|for every|on each|on the) dollar/iy;
const RENT_TIMES = /\b(?:(?:monthly|weekly|annual|base) )*rent,? (?:multiplied by|times|[x×]) $/i;
const RENT_FOR = /\brent(?:al)? (?:payable |due )?for $/i;

/** The figures of a text, with "two months' rent" and "twice the rent" read as shares of the rent. */
export function findMeasures(text: string, notation?: Notation): FoundMeasure[] {
  const figures = findFigures(text, notation).filter((figure) => figure.kind !== 'date');
  const measures = figures.map(
    (figure) => asRentShare(text, figure) ?? asIdiom(text, figure) ?? figure,
  );
  for (const { 0: words, 1: multiple = '', index: start } of text.matchAll(MULTIPLE)) {
    const end = start + words.length;
    if (measures.some((other) => other.start < end && start < other.end)) continue;
    const amount = new Fraction(factorOf(multiple));
    measures.push({ kind: 'rent', amount, unit: unitOfRent(words), start, end, text: words });
  }
  let reached = 0;
  return measures
    .sort((a, b) => a.start - b.start)
    .filter(({ start, end }) => start >= reached && (reached = end) > 0);
}

function factorOf(multiple: string): string | number {
  if (/^\d/.test(multiple)) return multiple.slice(0, -1);
  if (/^(?:thrice|triple)/i.test(multiple)) return 3;
  return multiple ? 2 : 1;
}

function asRentShare(text: string, figure: FoundMeasure): FoundMeasure | undefined {
  const share = (end: number, unit: TimeUnit, divisor = 1): FoundMeasure => ({
    ...figure,
    kind: 'rent',
    amount: figure.amount.div(divisor),
    unit,
    end,
    text: text.slice(figure.start, end),
  });
  if (figure.kind === 'period') {
    const rent = matchAt(WORTH_OF_RENT, text, figure.end);
    // In "within five days of the rent date" the days are time.
    const before = text.slice(Math.max(0, figure.start - 20), figure.start);
    const isDeadline = /\bwithin $/i.test(before) || figure.unit.endsWith('day');
    const isWorth = rent && !(isDeadline && text.startsWith(' of ', figure.end));
    const follows = RENT_FOR.test(before);
    return isWorth || follows ? share(rent?.end ?? figure.end, figure.unit) : undefined;
  }
  if (figure.kind === 'money' || (figure.kind === 'number' && figure.ordinal)) return undefined;
  const isPercentage = figure.kind === 'percentage';
  const rent = matchAt(isPercentage ? PART_OF_RENT : TIMES_RENT, text, figure.end);
  if (!rent) return undefined;
  const words = text.slice(figure.end, rent.end);
  // "Two monthly installments of $900" counts payments, and is no share of the rent.
  if (/^ monthly/i.test(words) && /^ of [^a-z]/.test(text.slice(rent.end))) return undefined;
  return share(rent.end, unitOfRent(words), isPercentage ? 100 : 1);
}

/** "The thirtieth day after" is a period, "five cents a dollar" a percentage, "rent times two" a share. */
function asIdiom(text: string, figure: FoundMeasure): FoundMeasure | undefined {
  const reaching = (end: number): FoundMeasure => ({
    ...figure,
    end,
    text: text.slice(figure.start, end),
  });
  if (figure.kind === 'money') {
    const each = figure.amount.lt(1) ? matchAt(CENTS_A_DOLLAR, text, figure.end) : undefined;
    return each && { ...reaching(each.end), kind: 'percentage', amount: figure.amount.mul(100) };
  }
  if (figure.kind !== 'number') return undefined;
  const rent = RENT_TIMES.exec(text.slice(Math.max(0, figure.start - 40), figure.start))?.[0];
  if (rent) {
    const start = figure.start - rent.length;
    return { ...figure, kind: 'rent', unit: unitOfRent(rent), start, text: rent + figure.text };
  }
  const day = figure.ordinal ? matchAt(DAY_AFTER, text, figure.end) : undefined;
  return day && { ...reaching(day.end), kind: 'period', unit: 'day' };
}

function unitOfRent(words: string): TimeUnit {
  if (/week/i.test(words)) return 'week';
  return /annual|year/i.test(words) ? 'year' : 'month';
}

/** For people: as `showQuantity`, or "2 months' rent", or "5% of a month's rent". */
export function showMeasure(measure: Measure): string {
  if (measure.kind !== 'rent') return showQuantity(measure);
  const { amount, unit, per } = measure;
  const rate = per ? ` a ${showUnit(per)}` : '';
  if (amount.lt(1)) return `${showNumber(amount.mul(100))}% of a ${showUnit(unit)}'s rent${rate}`;
  return `${showNumber(amount)} ${showUnit(unit)}${amount.equals(1) ? "'s" : "s'"} rent${rate}`;
}
