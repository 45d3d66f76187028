import { fluencyOf, FLUENT, GIBBERISH, MIN_PAIRS, NONSENSE, type Fluency } from './fluency';
import type { Glyph, UsedFont, GlyphWord } from './survey';

/** In the standard TrueType order, glyphs 3 to 97 are ASCII: each is 29 below its character. */
const SHIFT = { by: 29, first: 3, last: 97 };

/** So many fluent pairs do not come from a wrong shift by chance. */
const MIN_PAIRS_FOR_SHIFT = 40;
const MAX_SAMPLED_WORDS = 400;
/** In ems: two letters are at least this wide. */
const MIN_LIGATURE_ADVANCE = 0.42;

/** Nothing but a letter or a ligature stands between so many different pairs of small letters. */
const MANY_PAIRS = 8;

const SYMBOL_FONT = /symbol|dingbat|wingding|webding|awesome|icon|emoji|barcode|glyphless/i;
const USUAL_INSIDE_WORDS = /^[\p{Ll}\p{M}\p{Pd}\s.,:;/@_&'’()\u00AD]/u;
/** Where the glyph numbers of common fonts' ligatures fall when they are taken for characters. */
const RARE_LATIN = /[\u014C\u0180-\u01FF]/;
/** Ghostscript swaps the bytes of a ligature's letters: "fi" is U+6600 U+6900. */
const SWAPPED_BYTES = /^[\u6600\u7400]./;

/**
 * `shifted` needs OCR only outside ASCII. A `suspect` font is looked at in full, and may well turn
 * out to be sound. `symbols` are past OCR. `digits` is sound but for the shape of some digits.
 */
export type FontDiagnosis = 'shifted' | 'suspect' | 'symbols' | 'digits';

/** In how many words a glyph stands, how often beside a small letter, and between which pairs. */
interface Places {
  all: number;
  beside: number;
  between: Set<string>;
}

export function shiftedText({ code }: Glyph): string | undefined {
  const isAscii = SHIFT.first <= code && code <= SHIFT.last;
  return isAscii ? String.fromCharCode(code + SHIFT.by) : undefined;
}

/** The fonts that may not mean what the file says. This takes no OCR. */
export function diagnoseFonts(fonts: UsedFont[], words: GlyphWord[]): Map<UsedFont, FontDiagnosis> {
  const samples = sampleWords(words);
  const withLigatures = fontsWithBrokenLigatures(words);
  const diagnoses = new Map<UsedFont, FontDiagnosis>();
  const unproven: UsedFont[] = [];

  for (const font of fonts.filter(({ name }) => !SYMBOL_FONT.test(name))) {
    const sample = samples.get(font) ?? [];
    const { pairs, share } = fluencyAs(font, sample, (glyph) => glyph.claimed);
    const isProven = pairs >= MIN_PAIRS && share >= FLUENT;
    if (pairs >= MIN_PAIRS && share < GIBBERISH) {
      diagnoses.set(font, isShifted(font, sample) ? 'shifted' : 'suspect');
    } else if (withLigatures.has(font) || (!font.hasUnicodeMap && !isProven)) {
      diagnoses.set(font, 'suspect');
    } else if (!isProven) {
      unproven.push(font);
    }
  }
  const isAnyBad = diagnoses.size > 0;
  for (const font of fonts) {
    const isOdd = font.oddCodes.size > 0 && !SYMBOL_FONT.test(font.name);
    if (isOdd && !diagnoses.has(font)) diagnoses.set(font, 'digits');
  }
  if (!isAnyBad) return diagnoses;
  // Where one font is bad, those with too little text to judge are not taken on trust.
  for (const font of unproven) diagnoses.set(font, 'suspect');
  for (const font of fonts) {
    if (SYMBOL_FONT.test(font.name) && !font.hasUnicodeMap) diagnoses.set(font, 'symbols');
  }
  return diagnoses;
}

/** Some of the words that each font has a glyph in. */
export function sampleWords(words: GlyphWord[]): Map<UsedFont, GlyphWord[]> {
  const samples = new Map<UsedFont, GlyphWord[]>();
  for (const word of words) {
    for (const { font } of word) {
      const sample = samples.get(font) ?? [];
      samples.set(font, sample);
      if (sample.length < MAX_SAMPLED_WORDS && sample.at(-1) !== word) sample.push(word);
    }
  }
  return samples;
}

/** How much like writing the font's part of the words is, when its glyphs are read by `textOf`. */
export function fluencyAs(
  font: UsedFont,
  words: GlyphWord[],
  textOf: (glyph: Glyph) => string,
): Fluency {
  const texts = words.map((word) =>
    word.map((glyph) => (glyph.font === font ? textOf(glyph) : ' ')),
  );
  return fluencyOf(texts.flatMap((text) => text.join('').split(' ')));
}

function isShifted(font: UsedFont, sample: GlyphWord[]): boolean {
  const { pairs, share } = fluencyAs(font, sample, (glyph) => shiftedText(glyph) ?? ' ');
  const glyphs = [...font.glyphs.values()];
  const letters = glyphs.filter((glyph) => /[a-z]/i.test(shiftedText(glyph) ?? ''));
  return pairs >= MIN_PAIRS_FOR_SHIFT && share >= FLUENT && letters.length > glyphs.length / 3;
}

/** Fonts with a glyph that stands among small letters, and does not claim to be one of them. */
function fontsWithBrokenLigatures(words: GlyphWord[]): Set<UsedFont> {
  const places = new Map<Glyph, Places>();
  for (const word of words) {
    word.forEach((glyph, index) => {
      if (glyph.advance < MIN_LIGATURE_ADVANCE) return;
      const found = places.get(glyph) ?? { all: 0, beside: 0, between: new Set() };
      places.set(glyph, found);
      const [before, after] = [word[index - 1], word[index + 1]].filter(isSmallLetter);
      found.all++;
      if (before) found.beside++;
      if (before && after) found.between.add(before.claimed + after.claimed);
    });
  }
  const suspects = [...places].filter(([glyph, { all, beside, between }]) => {
    if (beside === 0) return false;
    if (NONSENSE.test(glyph.claimed) || RARE_LATIN.test(glyph.claimed)) return true;
    if (SWAPPED_BYTES.test(glyph.claimed)) return true;
    if (between.size > 0 && hasTwin(glyph)) return true;
    // One name, such as "McJoynt", puts a capital between one pair of letters.
    return (
      between.size > Math.max(1, Math.min(all / 4, MANY_PAIRS)) &&
      !USUAL_INSIDE_WORDS.test(glyph.claimed)
    );
  });
  return new Set(suspects.map(([glyph]) => glyph.font));
}

function isSmallLetter(glyph: Glyph | undefined): boolean {
  return glyph !== undefined && glyph.claimed >= 'a' && glyph.claimed < '{';
}

/** Whether a glyph of another width claims the same text. */
function hasTwin({ font, claimed, advance }: Glyph): boolean {
  return [...font.glyphs.values()].some(
    (other) => other.claimed === claimed && Math.abs(other.advance - advance) > advance / 50,
  );
}
