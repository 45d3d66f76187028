import Fraction from 'fraction.js';
import { readNumeral, readPart, type Numeral } from './numbers';
import type { CalendarDate, Quantity } from './quantity';
import { matchAt, type ValueAndEnd } from './scan';
import {
  readCurrencyName,
  readCurrencySign,
  readPercent,
  readRate,
  readSmallChange,
  readTimeUnit,
} from './units';

type Amount = ValueAndEnd<Exclude<Quantity, CalendarDate> & { conflict?: Fraction }>;

const ARTICLE = /an?(?= )/iy;
/** Cents that are misspelt, and so were not read, may stand between a sum's words and its digits. */
const OPENING = /( and [a-z -]{3,20} cents)? ?[([] ?/iy;
const CLOSING = /(?: only)? ?[)\]]/iy;
const OF_ONE = / (?:of )?(?:an?|one)\b| of(?= \d)/iy;
const AND = /,? (?:and |& )?/iy;
const NO_CENTS = /,? and (?:no cents|(?:no|xx|00)\/100)\b/iy;
/** What closes a sum without changing it: "500/-", "2'480.–", the rest of a blank. */
const TAIL = /\/[-=]|[.,][-–—]{1,2}(?![\d\p{L}])|_+|[.…]{3,}/uy;
/** One digit to a box, where the boxes were not recognised. */
const LOOSE_DIGITS = /\d \d(?![\d/⁄]|[.,]\d| ?%| ?[a-z]*(?:day|week|month|year))/iy;
const SHORT_SCALE = /(k|m|bn)\b/iy;
const SHORT_SCALES: Record<string, number> = { k: 1e3, m: 1e6, bn: 1e9 };

/** The money, period, percentage or number that starts at `offset`. */
export function readAmount(text: string, offset: number): Amount | undefined {
  const bare = readBare(text, offset);
  if (!bare) return undefined;
  const echoed = withEcho(text, bare);
  // The unit may follow the brackets: "sixty (60) days".
  const amount = echoed.kind === 'number' ? withEcho(text, withUnit(text, echoed)) : echoed;
  if (amount.kind !== 'money' && amount.kind !== 'percentage') return amount;
  // So may the unit's name: "twelve (12%) percent".
  const named =
    amount.kind === 'money'
      ? readCurrencyName(text, amount.end)
      : { end: readPercent(text, amount.end) ?? amount.end };
  return { ...amount, ...named, ...readRate(text, named?.end ?? amount.end) };
}

function readBare(text: string, offset: number): Amount | undefined {
  const sign = readCurrencySign(text, offset);
  const numeral = readNumeral(text, sign?.end ?? offset);
  if (sign) {
    if (!numeral || matchAt(LOOSE_DIGITS, text, sign.end)) return undefined;
    const scale = matchAt(SHORT_SCALE, text, numeral.end);
    const amount = numeral.amount.mul(SHORT_SCALES[scale?.groups[0]?.toLowerCase() ?? ''] ?? 1);
    const { end } = scale ?? matchAt(TAIL, text, numeral.end) ?? numeral;
    return { kind: 'money', amount, currency: sign.currency, end };
  }
  if (numeral) return withUnit(text, { kind: 'number', ...numeral });
  const article = matchAt(ARTICLE, text, offset);
  const one =
    article && withUnit(text, { kind: 'number', amount: new Fraction(1), end: article.end });
  return one?.kind === 'period' ? one : undefined;
}

function withUnit(text: string, number: Amount & { kind: 'number' }): Amount {
  if (number.ordinal) return number;
  const { amount, conflict } = number;
  const kept = { amount, ...(conflict && { conflict }) };
  // "Half of one percent" and "half a month" are parts of one unit.
  const whole = amount.lt(1) ? readWhole(text, number.end) : undefined;
  const end = whole?.end ?? number.end;
  const percent = readPercent(text, end);
  if (percent) return { kind: 'percentage', ...kept, end: percent };
  const time = readTimeUnit(text, end);
  if (time) {
    const part = /^ and /i.test(text.slice(time.end, time.end + 5)) && readPart(text, time.end);
    const rest = part && !readTimeUnit(text, readWhole(text, part.end)?.end ?? part.end) && part;
    const length = amount.add(rest ? rest.amount : 0).mul(time.size);
    return { kind: 'period', ...kept, amount: length, unit: time.unit, end: (rest || time).end };
  }
  const name = readCurrencyName(text, number.end);
  if (!name) {
    const change = readSmallChange(text, number.end);
    if (!change) return number;
    const other = conflict && { conflict: conflict.div(100) };
    return { kind: 'money', amount: amount.div(100), ...other, ...change };
  }
  const cents = readCents(text, name.end);
  return {
    kind: 'money',
    ...kept,
    ...name,
    ...(cents && { ...cents, amount: amount.add(cents.amount) }),
  };
}

function readWhole(text: string, offset: number): { end: number } | undefined {
  const of = matchAt(OF_ONE, text, offset);
  if (!of || !/ of$/i.test(text.slice(offset, of.end))) return of;
  const one = readNumeral(text, of.end + 1);
  return one?.amount.equals(1) ? one : undefined;
}

/** "and fifty cents", "Eighty Two Cents" or "and 50/100". */
function readCents(text: string, offset: number): ValueAndEnd<Numeral> | undefined {
  const none = matchAt(NO_CENTS, text, offset);
  if (none) return { amount: new Fraction(0), end: none.end };
  const and = matchAt(AND, text, offset);
  const count = and && readNumeral(text, and.end);
  if (!count) return undefined;
  const cents = readSmallChange(text, count.end);
  if (cents) return { amount: count.amount.div(100), end: cents.end };
  return text.slice(and.end, count.end).includes('/100') ? count : undefined;
}

/** Takes in the same amount said again in brackets, once in words and once in digits. */
function withEcho(text: string, first: Amount): Amount {
  const opening = matchAt(OPENING, text, first.end);
  const echo = opening && readBare(text, opening.end);
  const closing = echo && matchAt(CLOSING, text, echo.end);
  if (!closing || !isRestatement(first, echo)) return first;
  // In "fifty ($0.50) cents" the unit is still to come.
  const isInCents = first.kind === 'number' && echo.kind === 'money';
  const cents = isInCents ? readSmallChange(text, closing.end) : undefined;
  if (cents && first.amount.div(100).equals(echo.amount)) return { ...echo, end: cents.end };
  if (opening.groups[0] && first.amount.equals(echo.amount.floor()))
    return { ...echo, end: closing.end };
  const agrees = first.amount.equals(echo.amount);
  const before = text.slice(Math.max(0, first.end - 1), first.end);
  // In "4(2)" and "$900 ($450)" the brackets hold another figure.
  if (!agrees && /[\d%]/.test(before) && /\d/.test(text.slice(opening.end, echo.end))) return first;
  const fuller = first.kind === 'number' ? echo : first;
  return {
    ...fuller,
    amount: first.amount,
    end: closing.end,
    ...(!agrees && { conflict: echo.amount }),
  };
}

function isRestatement(first: Amount, echo: Amount): boolean {
  if (first.kind === 'period' && echo.kind === 'period') return first.unit === echo.unit;
  return first.kind === echo.kind || first.kind === 'number' || echo.kind === 'number';
}
