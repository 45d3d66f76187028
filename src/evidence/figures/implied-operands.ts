import { getDaysInMonth } from 'date-fns/getDaysInMonth';
import { parseISO } from 'date-fns/parseISO';
import Fraction from 'fraction.js';
import type { Quantity } from '../../quantities/quantity';

const WHOLE = 100;

const IMPLIED_BY_WORDS = [
  { words: /\bhal(?:f|ves)\b/i, numbers: [2], percentages: [50] },
  { words: /\b(?:a|one|two)[- ]thirds?\b(?![- ]part)/i, numbers: [3], percentages: [] },
  { words: /\bquarter(?:s|ly)?\b/i, numbers: [3, 4], percentages: [25] },
  { words: /\b(?:fortnight(?:s|ly)?|bi-?weekly)\b/i, numbers: [2, 14, 26], percentages: [] },
  { words: /\b(?:double|twice)\b/i, numbers: [2], percentages: [200] },
];

/**
 * What arithmetic may write for the words and figures of its sources: "÷ 2" for a half, "× 105%" for
 * a rise of 5%, and 31 for the days of a date's month. An answer may not state them as facts.
 */
export function impliedOperands(sources: string, figures: Quantity[]): Quantity[] {
  const fromWords = IMPLIED_BY_WORDS.filter(({ words }) => words.test(sources)).flatMap(
    ({ numbers, percentages }) => [...numbers.map(number), ...percentages.map(percentage)],
  );
  const fromFigures = figures.flatMap((figure) => {
    if (figure.kind === 'date') {
      return figure.readings.map((reading) => number(getDaysInMonth(parseISO(reading))));
    }
    if (figure.kind !== 'percentage') return [];
    return [figure.amount.add(WHOLE), figure.amount.neg().add(WHOLE)].map(percentage);
  });
  return [...fromWords, ...fromFigures];
}

function number(amount: number): Quantity {
  return { kind: 'number', amount: new Fraction(amount) };
}

function percentage(amount: number | Fraction): Quantity {
  return { kind: 'percentage', amount: new Fraction(amount) };
}
