import Fraction from 'fraction.js';
import { findFigures } from '../../quantities/find';
import type { Figure } from '../../quantities/quantity';

const SMALL_CHANGE = /(?<![\w£$€.,])(\d{1,3})(?:(p| pence)\b|¢| cents?\b)(?!\.m\b)/g;
const TO_THE_UNIT = 100;

/** Every figure in the text, with "50p" and "75 cents" as the sums of money that they are. */
export function findFiguresWithChange(text: string): Figure[] {
  const figures = findFigures(text);
  const change = [...text.matchAll(SMALL_CHANGE)]
    .map(({ 0: written, 1: digits, 2: pence, index: start }): Figure => {
      const amount = new Fraction(Number(digits), TO_THE_UNIT);
      const place = { start, end: start + written.length, text: written };
      return { kind: 'money', amount, currency: pence ? 'GBP' : '$', ...place };
    })
    // In "10 dollars and 50 cents" it is part of a larger sum.
    .filter(({ start }) => !figures.some((figure) => figure.start < start && start < figure.end));
  const starts = new Set(change.map(({ start }) => start));
  return [...figures.filter(({ start }) => !starts.has(start)), ...change].sort(
    (a, b) => a.start - b.start,
  );
}
