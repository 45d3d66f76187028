import { findFigures } from '../../../quantities/find';
import { NUMBER_WORDS, readNumeral } from '../../../quantities/numbers';
import type { CalendarDate } from '../../../quantities/quantity';

/** Months of the term, counted from 1, both included. */
export interface Months {
  first: number;
  last: number;
}

/** The part of the term that a question is about. */
export type Stretch = { months: Months } | { date: CalendarDate };

const COUNT = String.raw`(\d{1,3}(?:st|nd|rd|th)?|${NUMBER_WORDS})`;
const TO = String.raw` ?(?:[-–—]|to|through|and) ?`;
const OF_THE_TERM = String.raw`(?: of the (?:(?:fixed|initial|original|contractual|lease) )?(?:term|tenancy|lease|agreement|contract))?`;
const UNIT = String.raw`(?:(?:lease|rental|contract) )?(year|month)s?`;

/** "year 2" and "months 13-24"; then "the second year" and "the third 12 months". */
const NUMBERED = new RegExp(
  String.raw`\b${UNIT} ${COUNT}\b(?:${TO}${COUNT}\b)?${OF_THE_TERM}`,
  'gi',
);
const ORDINAL = new RegExp(
  String.raw`\b${COUNT}(?: \(\w+\))? (?:${COUNT}(?: \(\d+\))?[ -])?${UNIT}\b(?!['’])${OF_THE_TERM}`,
  'gi',
);
const AT_THE_START = /\b(?:initial|starting|opening)(?= (?:\w+ ){0,2}(?:rent|price|fee))/i;

/** Parts a question into the stretch of the term that it names, if any, and the rest. */
export function takeStretch(question: string): { stretch: Stretch | undefined; rest: string } {
  const named = monthsIn(question);
  const [first] = named;
  const agree = named.every(
    ({ months }) => months.first === first?.months.first && months.last === first.months.last,
  );
  if (first && agree) {
    const rest = named.reduce((text, { words }) => text.replace(words, ''), question);
    return { stretch: { months: first.months }, rest: rest.replace('()', '') };
  }
  const date = findFigures(question).find((figure) => figure.kind === 'date');
  if (date) return { stretch: { date }, rest: question.replace(date.text, '') };
  const stretch = AT_THE_START.test(question) ? { months: { first: 1, last: 1 } } : undefined;
  return { stretch, rest: question.replace(AT_THE_START, '') };
}

/** Each stretch of months that the text names, with the words that name it. */
export function monthsIn(text: string): { months: Months; words: string }[] {
  const numbered = [...text.matchAll(NUMBERED)].flatMap(([words, unit = '', from = '', to]) => {
    const size = monthsEach(unit);
    const [first, last] = [countOf(from), countOf(to ?? from)];
    return first && last
      ? [{ words, months: { first: (first - 1) * size + 1, last: last * size } }]
      : [];
  });
  const ordinal = [...text.matchAll(ORDINAL)].flatMap(
    ([words, nth = '', length = '1', unit = '']) => {
      const size = monthsEach(unit) * countOf(length);
      const place = readNumeral(nth, 0)?.ordinal ? countOf(nth) : 0;
      return place && size
        ? [{ words, months: { first: (place - 1) * size + 1, last: place * size } }]
        : [];
    },
  );
  return [...numbered, ...ordinal];
}

function monthsEach(unit: string): number {
  return unit.toLowerCase() === 'year' ? 12 : 1;
}

function countOf(words: string): number {
  return readNumeral(words, 0)?.amount.valueOf() ?? 0;
}
