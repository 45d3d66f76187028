import { MONTH_NAMES } from '../../quantities/dates';
import { findFigures } from '../../quantities/find';
import type { Figure } from '../../quantities/quantity';

/** "5 October", "October 5", "October 2031" or "October". */
interface PartialDate {
  text: string;
  day: number | undefined;
  /** From 1. */
  month: number;
  year: number | undefined;
}

const DAY = String.raw`(\d\d?)(?:st|nd|rd|th)?`;
const PARTIAL_DATE = new RegExp(
  String.raw`\b(?:(?<!\d[.,])${DAY} (?:day )?(?:of )?)?(${MONTH_NAMES})\b(?:\.?,? (\d{4})\b| ${DAY}\b(?![.,]\d))?`,
  'gi',
);

/** The partial dates in `text` that are part of no known date, and that `sources` do not name. */
export function untracedPartialDates(text: string, known: Figure[], sources: string): string[] {
  const dates = [...known.flatMap(partsOf), ...findPartialDates(sources)];
  const isPartOf = (date: PartialDate, whole: PartialDate): boolean =>
    date.month === whole.month &&
    (date.day ?? whole.day) === whole.day &&
    (date.year ?? whole.year) === whole.year;
  return findPartialDates(text)
    .filter((date) => /\d/.test(date.text) || /^\p{Lu}\p{Ll}/u.test(date.text))
    .filter((date) => !dates.some((whole) => isPartOf(date, whole)))
    .map((date) => date.text);
}

function findPartialDates(text: string): PartialDate[] {
  const wholeDates = findFigures(text).filter(({ kind }) => kind === 'date');
  return [...text.matchAll(PARTIAL_DATE)].flatMap(
    ({ 0: written, 1: dayBefore, 2: name = '', 3: year, 4: dayAfter, index }) => {
      const isInWhole = wholeDates.some(
        ({ start, end }) => index < end && start < index + written.length,
      );
      // In "clause 6 may apply" it is a verb.
      if (isInWhole || name === 'may') return [];
      const month = new Date(`1 ${name.slice(0, 3)} 2000`).getMonth() + 1;
      const day = Number(dayBefore ?? dayAfter) || undefined;
      return { text: written, day, month, year: Number(year) || undefined };
    },
  );
}

function partsOf(figure: Figure): PartialDate[] {
  if (figure.kind !== 'date') return [];
  return figure.readings.map((reading) => {
    const [year, month = 0, day] = reading.split('-').map(Number);
    return { text: figure.text, day, month, year };
  });
}
