/** The letters that commonly follow each letter. They make up 98% of the pairs in English. */
const FOLLOWERS: Record<string, string> = {
  a: 'bcdfgiklmnoprstuvwxy',
  b: 'aeijlorstuy',
  c: 'acehiklorstuy',
  d: 'adegilmorsuvy',
  e: 'abcdefghiklmnopqrstuvwxy',
  f: 'aefilortuy',
  g: 'aehilnorsu',
  h: 'aceiorstu',
  i: 'abcdefgiklmnoprstvxz',
  j: 'aeou',
  k: 'eins',
  l: 'adefilostuvy',
  m: 'abeimopsu',
  n: 'acdefgiklmnostuvy',
  o: 'abcdfgiklmnoprstuvwy',
  p: 'aehiloprtu',
  q: 'u',
  r: 'acdefgiklmnoprstuvy',
  s: 'acdefhilopstu',
  t: 'aehilmorstuwy',
  u: 'abcdefgilmnprst',
  v: 'aeio',
  w: 'aehinors',
  x: 'ceipt',
  y: 'aeimos',
  z: 'ae',
};

/** Below this share of usual pairs, text is gibberish. Other European languages stay above it. */
export const GIBBERISH = 0.65;
export const FLUENT = 0.85;
/** With fewer pairs, a text is too short to be called gibberish, or to be called fluent. */
export const MIN_PAIRS = 8;

/** What no writing holds: control codes, private codes and the mark for an unknown character. */
export const NONSENSE = /^$|[\p{Cc}\p{Co}\p{Cn}\uFFFD]/u;

const ASCII_LETTERS = /^[a-z]{2}$/i;
const USUAL_PAIRS = [
  /^\d[\d.,:;%/)]|^[.,:/(£$€]\d/,
  /^\p{L}[.,;:)\]’'”"?!/]|^[([‘“"]\p{L}/u,
  /^(?:(?!\p{Script=Latin})[\p{L}\p{M}]){2}/u,
];
/** Pairs that say little: accents, references such as "7F3A", dashes, and runs of punctuation. */
const NEUTRAL_PAIRS = [
  /^[a-z]\P{ASCII}|^\P{ASCII}[a-z]/iu,
  /^[A-Z]\d|^\d[A-Zs]/,
  /[-–—_…*]|^[.’'/][a-zA-Z]/,
  /^[.,;:)\]’”"]{2}|^\)\(|^\([“"]|^([^\p{L}])\1/u,
];

export interface Fluency {
  /** How many pairs of characters there were to judge by. */
  pairs: number;
  /** The share of them that are usual in writing: near 1 for prose, under a half for gibberish. */
  share: number;
}

/** How much like writing these words are. */
export function fluencyOf(words: Iterable<string>): Fluency {
  let usual = 0;
  let pairs = 0;
  for (const word of words) {
    for (let at = 1; at < word.length; at++) {
      const kind = kindOfPair(word.slice(at - 1, at + 1));
      if (kind !== 'neutral') pairs++;
      if (kind === 'usual') usual++;
    }
  }
  return { pairs, share: pairs === 0 ? 1 : usual / pairs };
}

function kindOfPair(pair: string): 'usual' | 'odd' | 'neutral' {
  if (ASCII_LETTERS.test(pair)) {
    const [first = '', second = ''] = pair.toLowerCase();
    return FOLLOWERS[first]?.includes(second) && !/[a-z][A-Z]/.test(pair) ? 'usual' : 'odd';
  }
  if (NONSENSE.test(pair)) return 'odd';
  if (USUAL_PAIRS.some((pattern) => pattern.test(pair))) return 'usual';
  return NEUTRAL_PAIRS.some((pattern) => pattern.test(pair)) ? 'neutral' : 'odd';
}
