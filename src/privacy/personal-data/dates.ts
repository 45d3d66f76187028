import type { Span } from '../../document/document';
import { indexAt } from '../../document/places';
import { spansOf } from '../phrases';
import type { TextAsCells } from './cells';
import { MONTH } from './words';

const DAY = String.raw`(?:[0-2]?\d|3[01])`;
const YEAR = String.raw`(?:1[89]|20)\d\d`;
const DATE = new RegExp(
  String.raw`(?<![\p{L}\d]|\d[/.-])(?:${[
    String.raw`${DAY} ?(?<mark>[/.-]) ?${DAY} ?\k<mark> ?(?:${YEAR}|\d\d)`,
    String.raw`${YEAR}[/.-]${DAY}[/.-]${DAY}`,
    String.raw`${DAY}(?:st|nd|rd|th)?(?: day)?(?: of)?[ -]?${MONTH}[.,]?[ -]?(?:${YEAR}|\d\d)`,
    String.raw`${MONTH}\.? (?:${DAY}(?:st|nd|rd|th)?,? )?${YEAR}`,
  ].join('|')})(?!\d|[/.-]\d)`,
  'giu',
);
const BORN =
  /\b(?:birth(?:day|date)?|d\.?o\.?b|born|b(?=\. ))\b(?:[^\d;]{0,4}|[^\d;]{0,24}[:)] ?| (?:on|is|was|in [^\d;]{1,24})(?: the)? )$/i;
/** A date so much older than the contract's latest, close after a name, may be a birthday. */
const ADULT_YEARS = 16;
const NEAR_A_NAME = 24;

export function findDates(text: string): Span[] {
  return spansOf(text, DATE);
}

/** @param names in order */
export function findBirthDates(cells: TextAsCells, dates: Span[], names: Span[]): Span[] {
  const { text } = cells;
  const yearOf = ({ start, end }: Span): number =>
    Number(/\d{4}/.exec(text.slice(start, end))?.[0]);
  const latest = dates.reduce((year, date) => Math.max(year, yearOf(date) || 0), 0);
  return dates.filter((date) => {
    if (cells.labelsOf(date.start).some((label) => BORN.test(label))) return true;
    const name = names[indexAt(names, date.start)];
    if (!name || name.end > date.start || date.start - name.end > NEAR_A_NAME) return false;
    const between = text.slice(name.end, date.start);
    return between === ' (' || (latest - yearOf(date) >= ADULT_YEARS && !/dated|\n/i.test(between));
  });
}

const ONLY_A_MONTH = new RegExp(`^${MONTH}$`, 'i');

/** "May" and "June" are names too, but not beside a day or a year. */
export function isMonthOfDate(text: string, { start, end }: Span): boolean {
  if (!ONLY_A_MONTH.test(text.slice(start, end))) return false;
  const before = text.slice(Math.max(0, start - 12), start);
  return (
    /(?:\d(?:st|nd|rd|th)?(?: day)?|day)(?: of)?[ -]$/i.test(before) ||
    /^[.,]?\s{1,2}\d/.test(text.slice(end, end + 4))
  );
}
