import Fraction from 'fraction.js';
import { CURRENCY_SIGNS, readCurrencyName, readPercent, readTimeUnit } from './units';

/** The marks that a document is seen to put between the thousands of its sums: `,`, `.` or a space. */
export type Notation = ReadonlySet<string>;

/** Text whose numbers are all written as in "1,250.50". It is as long as the original. */
interface PlainText {
  plain: string;
  /** By where it starts, what else a number may mean whose separator nothing settles. */
  otherReadings: Map<number, Fraction>;
}

const NUMBER = /(?<![\p{L}\d]|\d[.,:/-])\d{1,3}(?:[.,'’ ]\d{3}(?!\d))*(?:[.,]\d\d?(?!\d))?/gu;
const SIGN = String.raw`(?:${CURRENCY_SIGNS})[ \t_]{0,3}`;
const AFTER_SIGN = new RegExp(String.raw`(?<=${SIGN})`, 'iy');
const SUM = new RegExp(
  String.raw`${SIGN}(\d[\d.,]{0,24}(?: \d{3}\b){0,3})|(?<![\d.,])(\d[\d.,]{0,24}(?: \d{3}\b){0,3}) ?(?:€|eur)`,
  'gi',
);
/** A price for each unit, or a number of millions, may well have three decimals. */
const UNIT_PRICE =
  /^ ?(?:(?:\/|per |an? )(?:\w+ )?(?:sq|[ru]?sf|foot|kwh|unit|share|mile|lit[re]|gallon)|psf|[mb]illion|(?:m|bn)\b)/i;
const AREA = /^ ?(?:square|sq\b|m2|m²|rentable|[ru]?sf\b)/i;
const PEEK = 24;

/** A shorter text is no document, and must not push one out of `last`. */
const WORTH_KEEPING = 2000;

let last: { text: string; notation: Notation } | undefined;

/** How the text writes sums of money. The last answer is kept, so it may be asked for often. */
export function notationOf(text: string): Notation {
  if (text.length < WORTH_KEEPING) return findNotation(withPlainSpaces(text));
  if (last?.text !== text) last = { text, notation: findNotation(withPlainSpaces(text)) };
  return last.notation;
}

function findNotation(text: string): Notation {
  const marks = new Set<string>();
  const unsure = { '.': new Set<string>(), ' ': new Set<string>() };
  for (const { 0: whole, 1: afterSign, 2: beforeName, index } of text.matchAll(SUM)) {
    const sum = (afterSign ?? beforeName ?? '').replace(/[.,]$/, '');
    const after = text.slice(index + whole.length, index + whole.length + PEEK);
    if (/,\d\d?$|\.\d{3}\.\d{3}$/.test(sum) || (whole.endsWith(',') && /^[-–]/.test(after))) {
      marks.add('.');
    } else if (/\.\d\d$|,\d{3}$/.test(sum)) marks.add(',');
    else if (/^[1-9]\d{0,2}\.\d{3}$/.test(sum) && !UNIT_PRICE.test(after)) unsure['.'].add(sum);
    else if (/^\d{1,3} \d{3}$/.test(sum)) unsure[' '].add(sum);
  }
  // Two different sums written one way are a habit, unless others show the opposite.
  if (unsure['.'].size > 1 && !marks.has(',')) marks.add('.');
  if (unsure[' '].size > 1) marks.add(' ');
  return marks;
}

function withPlainSpaces(text: string): string {
  return text.replace(/[\u00a0\u2007\u2009\u202f]/g, ' ');
}

/** Rewrites "€1.250,50", "1 250 euros" and "CHF 2'480", one character for one. */
export function inPlainNotation(text: string, notation: () => Notation): PlainText {
  const otherReadings = new Map<number, Fraction>();
  const spaced = withPlainSpaces(text);
  const plain = spaced.replace(NUMBER, (written: string, start: number) => {
    if (written.length < '1,5'.length || /^\d+$/.test(written)) return written;
    const end = start + written.length;
    if (/^[.,]?\d/.test(spaced.slice(end, end + 2))) return written;
    const { digits, other } = plainNumber(spaced, { start, end }, notation, text);
    if (other) otherReadings.set(start, new Fraction(other));
    return digits;
  });
  return { plain, otherReadings };
}

function plainNumber(
  text: string,
  { start, end }: { start: number; end: number },
  notation: () => Notation,
  original: string,
): { digits: string; other?: string } {
  const written = text.slice(start, end);
  const [, whole = '', decimals = ''] = /^(.*?)([.,]\d\d?)?$/.exec(written) ?? [];
  const groups = whole.split(/\D/);
  const [mark, ...otherMarks] = new Set(whole.match(/\D/g));
  const regrouped = { digits: groups.join(',') + decimals.replace(',', '.') };
  const unchanged = { digits: written };
  const after = text.slice(end, end + PEEK);
  AFTER_SIGN.lastIndex = start;
  const isSum = AFTER_SIGN.test(text) || readCurrencyName(text, end) !== undefined;
  const hasUnit = !!(readPercent(text, end) ?? readTimeUnit(text, end));

  if (!mark) return isSum || hasUnit || decimals.length > 2 ? regrouped : unchanged;
  if (otherMarks.length > 0 || written.startsWith('0') || decimals.startsWith(mark))
    return unchanged;
  if (mark === "'" || mark === '’') return regrouped;
  if (mark === ' ') {
    // Neither a fixed space nor a leading zero parts two numbers.
    const isSure = !original.slice(start, end).includes(' ') || / 0/.test(whole);
    if (hasUnit || !(isSum || (AREA.test(after) && (isSure || notation().has(' ')))))
      return unchanged;
    const isOdd = !isSure && !decimals && notation().has(',') && !notation().has(' ');
    return { ...regrouped, ...(isOdd && { other: groups[0] }) };
  }
  if (decimals || groups.length > 2)
    return mark === ',' || isSum || decimals ? regrouped : unchanged;
  if (mark === ',' || !(isSum || AREA.test(after))) return unchanged;
  return thousandsOrDecimals(groups, after, notation());
}

/** One point with three digits after it. */
function thousandsOrDecimals(
  groups: string[],
  after: string,
  notation: Notation,
): { digits: string; other?: string } {
  const [thousands, decimals] = [groups.join(','), groups.join('.')];
  const isHabit = notation.has('.') && !notation.has(',');
  if (isHabit && !UNIT_PRICE.test(after)) return { digits: thousands };
  if (UNIT_PRICE.test(after) && !notation.has('.')) return { digits: decimals };
  // Any other sum with three decimals is as odd as a point between thousands would be.
  return { digits: thousands, other: decimals };
}
