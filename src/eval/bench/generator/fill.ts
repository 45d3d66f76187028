import type { Random } from './random';

export const NUMBER_STYLES = ['digits', 'words', 'both'] as const;

/** What stays the same throughout one lease. */
export interface Particulars {
  names: Record<string, string>;
  rent: number;
  numbers: (typeof NUMBER_STYLES)[number];
}

export interface FilledText {
  text: string;
  /** The words that stood in `[[ ]]`. */
  evidence: string[];
}

const SMALL_NUMBERS = `zero one two three four five six seven eight nine ten eleven twelve thirteen
  fourteen fifteen sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

/** Puts a lease's particulars, and the value `n`, in place of a template's `{…}`. */
export function fill(template: string, lease: Particulars, random: Random, n = 0): FilledText {
  const marked = template
    .replace(/\{([^{}]+)\}/g, (_match, slot: string) =>
      slot.includes('|') ? random.pick(slot.split('|')) : valueOf(slot, lease, n),
    )
    .replaceAll("'", '’')
    .replace(/"([^"]*)"/g, '“$1”');
  return {
    text: marked.replace(/\[\[|\]\]/g, ''),
    evidence: [...marked.matchAll(/\[\[(.*?)\]\]/g)].map(([, words = '']) => words),
  };
}

function valueOf(slot: string, { names, rent, numbers }: Particulars, n: number): string {
  const [, unit, possessive] = /^(hour|day|week|month)s('?)$/.exec(slot) ?? [];
  if (unit && n === 1) return `${spell(n, numbers)} ${unit}${possessive ? "'s" : ''}`;
  if (unit) return `${spell(n, numbers)} ${slot}`;
  switch (slot) {
    case 'percent':
      return numbers === 'digits' ? `${n}%` : `${inWords(n)} percent (${n}%)`;
    case 'rent':
      return dollars(rent);
    case 'yearly-rent':
      return dollars(12 * rent);
    case 'n-rents':
      return dollars(n * rent);
    case 'n-percent-of-rent':
      return dollars(Math.floor((n * rent) / 100));
    default: {
      const name = names[slot];
      if (name === undefined) throw new Error(`A lease template has an unknown slot, {${slot}}.`);
      return name;
    }
  }
}

function spell(n: number, style: Particulars['numbers']): string {
  if (style === 'digits') return String(n);
  return style === 'words' ? inWords(n) : `${inWords(n)} (${n})`;
}

/** For whole numbers below 100. */
function inWords(n: number): string {
  const tens = TENS[Math.floor(n / 10) - 2];
  if (!tens) return SMALL_NUMBERS[n] ?? String(n);
  return n % 10 === 0 ? tens : `${tens}-${inWords(n % 10)}`;
}

function dollars(amount: number): string {
  return amount.toLocaleString('en-US', { style: 'currency', currency: 'USD' });
}
