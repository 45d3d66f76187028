import { toCardinal, toOrdinal } from 'n2words/en-US';
import { capitalised } from '../../runtime/wording';

const ROMAN = {
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
};
/** Word counts no higher in letters. A file could otherwise ask for a million of them. */
const HIGHEST_IN_LETTERS = 32_767;
const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const SUFFIXES: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };

const FORMATS: Record<string, (value: number) => string> = {
  lowerRoman: roman,
  upperRoman: (value) => roman(value).toUpperCase(),
  lowerLetter: letters,
  upperLetter: (value) => letters(value).toUpperCase(),
  decimalZero: (value) => String(value).padStart(2, '0'),
  ordinal: (value) => `${value}${SUFFIXES[ORDINALS.select(value)] ?? 'th'}`,
  cardinalText: (value) => capitalised(toCardinal(value)),
  ordinalText: (value) => capitalised(toOrdinal(value)),
  chicago: (value) => '*†‡§'.charAt((value - 1) % 4).repeat(Math.ceil(value / 4)),
};

/** A count in one of Word's formats. Those of other scripts come out in digits. */
export function formatNumber(value: number, format: string): string {
  if (format === 'none') return '';
  if (value < 1 || value > HIGHEST_IN_LETTERS) {
    return value === 0 && format === 'decimalZero' ? '00' : String(value);
  }
  const padded = /^0+1,/.exec(format)?.[0];
  if (padded) return String(value).padStart(padded.length - 1, '0');
  return Object.hasOwn(FORMATS, format) ? (FORMATS[format]?.(value) ?? '') : String(value);
}

function roman(value: number): string {
  let rest = value;
  return Object.entries(ROMAN)
    .map(([numeral, worth]) => {
      const times = Math.floor(rest / worth);
      rest -= times * worth;
      return numeral.repeat(times);
    })
    .join('');
}

/** After "z" come "aa" and "bb". */
function letters(value: number): string {
  return String.fromCharCode(97 + ((value - 1) % 26)).repeat(Math.ceil(value / 26));
}
