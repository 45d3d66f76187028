import Fraction from 'fraction.js';
import { matchAt, type ValueAndEnd } from './scan';

export interface Numeral {
  amount: Fraction;
  ordinal?: boolean;
}

const valued = (words: string, value: (index: number) => number): [string, number][] =>
  words.split(' ').map((word, index) => [word, value(index)]);

const CARDINALS = new Map([
  ...valued('zero one two three four five six seven eight nine ten eleven twelve', (n) => n),
  ...valued('thirteen fourteen fifteen sixteen seventeen eighteen nineteen', (n) => n + 13),
  ...valued('twenty thirty forty fifty sixty seventy eighty ninety', (n) => 10 * n + 20),
]);
const ORDINALS = new Map([
  ...valued('first second third fourth fifth sixth seventh eighth ninth tenth', (n) => n + 1),
  ...valued('eleventh twelfth thirteenth fourteenth fifteenth sixteenth', (n) => n + 11),
  ...valued('seventeenth eighteenth nineteenth', (n) => n + 17),
  ...valued('twentieth thirtieth fortieth fiftieth sixtieth', (n) => 10 * n + 20),
  ...valued('seventieth eightieth ninetieth', (n) => 10 * n + 70),
]);
const SCALES = new Map([
  ...valued('thousand million billion', (n) => 1000 ** (n + 1)),
  ...valued('lakh lakhs lac lacs', () => 1e5),
  ...valued('crore crores', () => 1e7),
]);
const DENOMINATORS = new Map([
  ...[...ORDINALS].filter(([, value]) => value > 2),
  ...Object.entries({ half: 2, quarter: 4, hundredth: 100 }),
]);

/** A pattern for the words with which a number can start. */
export const NUMBER_WORDS = [...CARDINALS.keys(), ...ORDINALS.keys(), 'half'].join('|');

const GLYPHS = '½⅓⅔¼¾⅛';
const WORD = /([a-z]+)/iy;
const NEXT_WORD = /(?: ?[-‐‑–] ?|,? +)(and +)?([a-z]+)/iy;
const DIGITS = /(\d(?:[\d,.]*\d)?|\.\d+)(st|nd|rd|th)?/iy;
/** In threes, or in India in twos before the last three. */
const WELL_FORMED =
  /^(?:\d{1,3}(?:,\d{3}){1,5}|\d\d?(?:,\d\d){1,4},\d{3}|\d{0,18})(?:\.\d{1,12})?$/;
const DECIMAL_COMMA = /^\d{1,18},\d{2}$/;
const SLASHED = /(\d{1,2})[/⁄](\d{1,3})(?:st|nd|rd|ths?)?(?![\d/])/y;
const SCALE = new RegExp(String.raw` (${[...SCALES.keys()].join('|')})\b`, 'iy');
const POINT = / point((?: (?:zero|one|two|three|four|five|six|seven|eight|nine)\b){1,6})/iy;
const PART_IN_WORDS = /[ -]and[ -]/iy;
const PART_IN_DIGITS = /[ -]?(?=[\d½⅓⅔¼¾⅛])/y;
const HUNDREDTHS = / (?:and|&) (\d\d|no|xx)\/100(?:ths)?/iy;

/** The number that starts at `offset`, in digits or in words. */
export function readNumeral(text: string, offset: number): ValueAndEnd<Numeral> | undefined {
  const fraction = readFraction(text, offset);
  if (fraction) return fraction;
  const whole = readDigits(text, offset) ?? readWords(text, offset);
  if (!whole || whole.ordinal) return whole;
  const part = readPart(text, whole.end);
  const mixed = part ? { amount: whole.amount.add(part.amount), end: part.end } : whole;
  const scale = matchAt(SCALE, text, mixed.end);
  const factor = SCALES.get(scale?.groups[0]?.toLowerCase() ?? '');
  return scale && factor ? { amount: mixed.amount.mul(factor), end: scale.end } : mixed;
}

/** What may follow a whole number: "and a half", "1/2", "and 50/100", "point five". */
export function readPart(text: string, offset: number): ValueAndEnd<Numeral> | undefined {
  const hundredths = matchAt(HUNDREDTHS, text, offset);
  if (hundredths) {
    return { amount: new Fraction(Number(hundredths.groups[0]) || 0, 100), end: hundredths.end };
  }
  const point = matchAt(POINT, text, offset);
  if (point) {
    const words = (point.groups[0] ?? '').trim().toLowerCase().split(' ');
    const digits = words.map((word) => CARDINALS.get(word)).join('');
    return { amount: new Fraction(`0.${digits}`), end: point.end };
  }
  const joint = matchAt(PART_IN_WORDS, text, offset) ?? matchAt(PART_IN_DIGITS, text, offset);
  return joint && readFraction(text, joint.end);
}

/** Less than one: "½", "1/30th", "half", "a quarter", "two-thirds". */
function readFraction(text: string, offset: number): ValueAndEnd<Numeral> | undefined {
  const glyph = text.charAt(offset);
  if (glyph && GLYPHS.includes(glyph)) {
    return { amount: new Fraction(glyph.normalize('NFKD').replace('⁄', '/')), end: offset + 1 };
  }
  const slashed = matchAt(SLASHED, text, offset);
  if (slashed) {
    const [above = 0, below = 0] = slashed.groups.map(Number);
    return above < below ? { amount: new Fraction(above, below), end: slashed.end } : undefined;
  }
  const first = matchAt(WORD, text, offset);
  if (!first) return undefined;
  const word = first.groups[0]?.toLowerCase() ?? '';
  if (word === 'half') return { amount: new Fraction(1, 2), end: first.end };
  const second = matchAt(NEXT_WORD, text, first.end);
  if (!second || second.groups[0]) return undefined;
  const name = second.groups[1]?.toLowerCase() ?? '';
  // "A third party" and "one third-floor flat" hold no fraction.
  const isPart = name === 'half' || /^(?: of\b| ?\(| per ?cent|\W*$)/i.test(peek(text, second.end));
  const above = word === 'a' ? 1 : CARDINALS.get(word);
  const below = DENOMINATORS.get(name.replace(/s$/, ''));
  if (!above || !below || above >= Math.min(below, 10)) return undefined;
  const followsWhole = /and[ -]$/i.test(text.slice(Math.max(0, offset - 4), offset));
  const counts = isPart || (followsWhole && (word !== 'a' || name === 'quarter'));
  return counts ? { amount: new Fraction(above, below), end: second.end } : undefined;
}

const peek = (text: string, offset: number): string => text.slice(offset, offset + 12);

function readDigits(text: string, offset: number): ValueAndEnd<Numeral> | undefined {
  const match = matchAt(DIGITS, text, offset);
  if (!match) return undefined;
  const [digits = '', suffix] = match.groups;
  const plain = DECIMAL_COMMA.test(digits)
    ? digits.replace(',', '.')
    : WELL_FORMED.test(digits) && digits.replaceAll(',', '');
  if (!plain) return undefined;
  return { amount: new Fraction(plain), end: match.end, ...(suffix && { ordinal: true }) };
}

function readWords(text: string, offset: number): ValueAndEnd<Numeral> | undefined {
  const first = matchAt(WORD, text, offset);
  const sum = { total: 0, group: 0, room: Infinity, scale: Infinity };
  let word = first?.groups[0]?.toLowerCase() ?? '';
  let next = first;
  let end: number | undefined;
  if (first && word === 'a' && /^ (?:hundred|thousand|million)\b/i.test(peek(text, first.end))) {
    word = 'one';
  }
  while (next && addWord(sum, word)) {
    end = next.end;
    if (ORDINALS.has(word)) {
      return { amount: new Fraction(sum.total + sum.group), ordinal: true, end };
    }
    next = matchAt(NEXT_WORD, text, end);
    // "And" or a comma goes on with a number only after "hundred" or a larger word.
    const pauses = next?.groups[0] !== undefined || text.charAt(end) === ',';
    if (pauses && CARDINALS.has(word)) break;
    word = next?.groups[1]?.toLowerCase() ?? '';
  }
  return end === undefined ? undefined : { amount: new Fraction(sum.total + sum.group), end };
}

/** Adds a word to the number so far, unless it cannot follow what came before. */
function addWord(
  sum: { total: number; group: number; room: number; scale: number },
  word: string,
): boolean {
  const small = CARDINALS.get(word) ?? ORDINALS.get(word);
  const scale = SCALES.get(word);
  if (small !== undefined && small < sum.room) {
    sum.group += small;
    sum.room = small >= 20 ? 10 : 0;
  } else if (word === 'hundred' && sum.group > 0 && sum.group < 100) {
    sum.group *= 100;
    sum.room = 100;
  } else if (scale && sum.group > 0 && scale < sum.scale) {
    sum.total += sum.group * scale;
    Object.assign(sum, { group: 0, room: 100, scale });
  } else {
    return false;
  }
  return true;
}
