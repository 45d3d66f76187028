import { readNumeral } from './numbers';
import type { CalendarDate } from './quantity';
import { matchAt, type ValueAndEnd } from './scan';

/** A pattern for a month's name, in full or shortened. */
export const MONTH_NAMES =
  'jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|' +
  'sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?';

const MONTH_STEMS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const YEAR = String.raw`([12]\d{3})(?!\d)`;
const YEAR_FIRST = /([12]\d{3})([-/.])(\d\d?)\2(\d\d?)(?!\d)/y;
const YEAR_LAST = /(\d\d?) ?([-/.]) ?(\d\d?) ?\2 ?([12]\d{3}|(?<=\/)\d\d)(?![\d/])/y;
const MONTH_AND_YEAR = new RegExp(
  String.raw`(?: \(\d\d?(?:st|nd|rd|th)?\))?(?: day)?(?: of)?[ -]?(${MONTH_NAMES})\.?,?[ -]?${YEAR}`,
  'iy',
);
const MONTH = new RegExp(String.raw`(${MONTH_NAMES})(?![a-z])\.? ?(?:the )?`, 'iy');
const AFTER_DAY = new RegExp(String.raw`(?: ?, ?| )${YEAR}`, 'y');
const DAY_IN_DIGITS = /(\d\d?)(?: ?(?:st|nd|rd|th))?(?!\d)/iy;
/** Two-digit years below this are in the 2000s. */
const CENTURY_PIVOT = 70;

/** The date, with its day, month and year, that starts at `offset`. */
export function readDate(text: string, offset: number): ValueAndEnd<CalendarDate> | undefined {
  return (
    readNumeric(text, offset) ??
    readDayFirst(text, offset) ??
    readMonthFirst(text, offset) ??
    readLastDay(text, offset)
  );
}

/** "The last day of April, 2025". */
function readLastDay(text: string, offset: number): ValueAndEnd<CalendarDate> | undefined {
  const last = matchAt(/last(?= day of)/iy, text, offset);
  const rest = last && matchAt(MONTH_AND_YEAR, text, last.end);
  if (!rest) return undefined;
  const [year, month] = [Number(rest.groups[1]), monthOf(rest.groups[0])];
  return dateOf(rest.end, [year, month, new Date(Date.UTC(year, month, 0)).getUTCDate()]);
}

function readNumeric(text: string, offset: number): ValueAndEnd<CalendarDate> | undefined {
  const iso = matchAt(YEAR_FIRST, text, offset);
  if (iso) {
    const [year = 0, , month = 0, day = 0] = iso.groups.map(Number);
    return dateOf(iso.end, [year, month, day]);
  }
  const local = matchAt(YEAR_LAST, text, offset);
  if (!local) return undefined;
  const [first = 0, , second = 0, written = 0] = local.groups.map(Number);
  const year = written >= 100 ? written : written + (written < CENTURY_PIVOT ? 2000 : 1900);
  return dateOf(local.end, [year, second, first], [year, first, second]);
}

function readDayFirst(text: string, offset: number): ValueAndEnd<CalendarDate> | undefined {
  const day = readDay(text, offset);
  const rest = day && matchAt(MONTH_AND_YEAR, text, day.end);
  return rest && dateOf(rest.end, [Number(rest.groups[1]), monthOf(rest.groups[0]), day.day]);
}

function readMonthFirst(text: string, offset: number): ValueAndEnd<CalendarDate> | undefined {
  const month = matchAt(MONTH, text, offset);
  const day = month && readDay(text, month.end);
  const year = day && matchAt(AFTER_DAY, text, day.end);
  return year && dateOf(year.end, [Number(year.groups[0]), monthOf(month.groups[0]), day.day]);
}

function readDay(text: string, offset: number): ValueAndEnd<{ day: number }> | undefined {
  const digits = matchAt(DAY_IN_DIGITS, text, offset);
  if (digits) return { day: Number(digits.groups[0]), end: digits.end };
  const words = readNumeral(text, offset);
  return words?.ordinal ? { day: words.amount.valueOf(), end: words.end } : undefined;
}

function monthOf(name = ''): number {
  return MONTH_STEMS.indexOf(name.slice(0, 3).toLowerCase()) + 1;
}

/** Keeps the readings that the calendar has. */
function dateOf(
  end: number,
  ...candidates: [year: number, month: number, day: number][]
): ValueAndEnd<CalendarDate> | undefined {
  const real = candidates.flatMap(([year, month, day]) => {
    const date = new Date(Date.UTC(year, month - 1, day));
    const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
    return exists ? [date.toISOString().slice(0, 10)] : [];
  });
  const [first, ...others] = new Set(real);
  return first ? { kind: 'date', readings: [first, ...others], end } : undefined;
}
