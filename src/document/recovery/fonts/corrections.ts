import { fluencyAs, shiftedText } from './diagnose';
import { FLUENT, GIBBERISH, MIN_PAIRS, NONSENSE } from './fluency';
import { UNKNOWN, type GlyphMeaning } from './meanings';
import { LIGATURES } from './sightings';
import type { Glyph, UsedFont, GlyphWord } from './survey';

/** The share of letters and digits that must look as a map says, for the map to be believed. */
const MIN_AGREEMENT = 0.75;
/** A font in which OCR is sure of fewer glyphs is not in a script that it knows. */
const MIN_SURE_SHARE = { fluent: 0.6, strange: 0.9 };
const MIN_PAIRS_TO_CONDEMN = 40;
/** A font of more glyphs, all blank, was not drawn. */
const MAX_BLANK_GLYPHS = 3;
/** So much confidence takes three clear sightings. */
const OVERRULING_SUPPORT = 250;

const LIGATURE = new RegExp(`^(${LIGATURES})$`);
/** What OCR can read outside ASCII, and the marks that fonts often hold twice. */
const BEYOND_ASCII = /^[ £€¥‘’“”–—•§©®°é.,-]$/;
const ALPHANUMERIC = /^[a-z\d]$/i;
const CONFUSABLE = [/[il1|]/i, /[o0]/i];

export type GlyphCorrection = Pick<GlyphMeaning, 'text' | 'sure'>;

const UNREADABLE: GlyphCorrection = { text: UNKNOWN, sure: false };

/** The shift for ASCII, and what was learnt for the rest. */
export function correctShifted(
  font: UsedFont,
  meanings: Map<Glyph, GlyphMeaning>,
): Map<Glyph, GlyphCorrection> {
  return correctEach(font, (glyph) => {
    const text = shiftedText(glyph);
    return text === undefined ? outsideAscii(meanings.get(glyph)) : { text, sure: true };
  });
}

/**
 * Weighs the file's word against the look of the glyphs. A font that looks as it claims keeps its
 * text, however strange.
 */
export function correctSuspect(
  font: UsedFont,
  meanings: Map<Glyph, GlyphMeaning>,
  sample: GlyphWord[],
): Map<Glyph, GlyphCorrection> {
  const asClaimed = agreement(meanings, (glyph) => glyph.claimed);
  if (asClaimed >= MIN_AGREEMENT) {
    return correctEach(font, (glyph) => correctInSoundFont(glyph, meanings.get(glyph)));
  }
  if (agreement(meanings, shiftedText) >= MIN_AGREEMENT && !contradictsDigit(meanings)) {
    return correctShifted(font, meanings);
  }
  const claimed = fluencyAs(font, sample, (glyph) => glyph.claimed);
  const learnt = fluencyAs(font, sample, (glyph) => meanings.get(glyph)?.text ?? UNKNOWN);
  const sureShare = [...meanings.values()].filter(({ sure }) => sure).length / font.glyphs.size;
  const isInked = [...meanings.values()].some(({ text }) => text !== ' ');
  const isLegible =
    (isInked || font.glyphs.size <= MAX_BLANK_GLYPHS) &&
    sureShare >= (learnt.share >= GIBBERISH ? MIN_SURE_SHARE.fluent : MIN_SURE_SHARE.strange);
  const hasNonsense = [...font.glyphs.values()].some((glyph) => NONSENSE.test(glyph.claimed));
  // A signature in a script font is short, strange and hard to read, and still right.
  const isExcused = !hasNonsense && !isLegible && claimed.pairs < MIN_PAIRS_TO_CONDEMN;

  // A few scrambled letters may make fluent pairs by chance.
  const isAscii = [...font.glyphs.values()].every((glyph) => /^\p{ASCII}*$/u.test(glyph.claimed));
  const isBelied =
    isAscii &&
    isLegible &&
    asClaimed < 1 - MIN_AGREEMENT &&
    learnt.pairs >= MIN_PAIRS &&
    learnt.share >= FLUENT;

  if (font.hasUnicodeMap && !isBelied && (claimed.share >= GIBBERISH || isExcused)) {
    return correctEach(font, (glyph) =>
      isLegible && NONSENSE.test(glyph.claimed) ? meanings.get(glyph) : undefined,
    );
  }
  return correctEach(font, (glyph) => {
    const meaning = meanings.get(glyph);
    return meaning && (isLegible || meaning.text === ' ') ? meaning : UNREADABLE;
  });
}

/** A digit that is shaped like another is what OCR reads it as. */
export function correctDigits(
  font: UsedFont,
  meanings: Map<Glyph, GlyphMeaning>,
): Map<Glyph, GlyphCorrection> {
  return correctEach(font, (glyph) =>
    font.oddCodes.has(glyph.code) ? correctOddDigit(glyph, meanings.get(glyph)) : undefined,
  );
}

function correctOddDigit(
  { claimed }: Glyph,
  meaning: GlyphMeaning | undefined,
): GlyphCorrection | undefined {
  if (meaning && resembles(meaning.text, claimed)) return undefined;
  return meaning?.sure && /^\d$/.test(meaning.text) ? meaning : { text: claimed, sure: false };
}

/** Of a symbol font with no map, the bullets and spaces are plain from their bounds. */
export function correctSymbols(
  font: UsedFont,
  meanings: Map<Glyph, GlyphMeaning>,
): Map<Glyph, GlyphCorrection> {
  return correctEach(font, (glyph) => {
    const meaning = meanings.get(glyph);
    if (meaning?.text === '•' || meaning?.text === ' ') return meaning;
    return /\d/.test(glyph.claimed) ? UNREADABLE : undefined;
  });
}

function correctEach(
  font: UsedFont,
  correct: (glyph: Glyph) => GlyphCorrection | undefined,
): Map<Glyph, GlyphCorrection> {
  const corrections = new Map<Glyph, GlyphCorrection>();
  for (const glyph of font.glyphs.values()) {
    const correction = correct(glyph);
    if (correction) corrections.set(glyph, correction);
  }
  return corrections;
}

/** ASCII has its own glyphs, so this one only resembles what OCR took it for. */
function outsideAscii(meaning: GlyphMeaning | undefined): GlyphCorrection {
  if (!meaning || /\d/.test(meaning.text)) return UNREADABLE;
  const { text, sure } = meaning;
  if (text === "'") return { text: '’', sure };
  if (text === '"') return { text: '”', sure };
  return { text, sure: sure && (BEYOND_ASCII.test(text) || LIGATURE.test(text)) };
}

function correctInSoundFont(
  glyph: Glyph,
  meaning: GlyphMeaning | undefined,
): GlyphCorrection | undefined {
  const { claimed } = glyph;
  if (glyph.font.oddCodes.has(glyph.code)) return correctOddDigit(glyph, meaning);
  if (!meaning || meaning.text === claimed.normalize('NFKC')) return undefined;
  if (LIGATURE.test(meaning.text) && !/^[a-z]{2}/i.test(claimed.normalize('NFKC'))) return meaning;
  // With no map, what lies outside ASCII is the parser's guess: TeX keeps its "£" at "¿".
  const isGuess =
    !glyph.font.hasUnicodeMap && /\P{ASCII}/u.test(claimed) && /[£€¥]/.test(meaning.text);
  if (isGuess || NONSENSE.test(claimed)) return meaning.sure ? meaning : undefined;
  const isContradicted =
    meaning.sure &&
    meaning.support >= OVERRULING_SUPPORT &&
    ALPHANUMERIC.test(meaning.text) &&
    /^[!-~]$/.test(claimed) &&
    !resembles(meaning.text, claimed);
  return isContradicted ? { text: claimed, sure: false } : undefined;
}

/** The share of the glyphs that look like letters or digits, and look as `textOf` says. */
function agreement(
  meanings: Map<Glyph, GlyphMeaning>,
  textOf: (glyph: Glyph) => string | undefined,
): number {
  const judged = [...meanings].filter(([, { text, sure }]) => sure && ALPHANUMERIC.test(text));
  const agreeing = judged.filter(([glyph, { text }]) => resembles(text, textOf(glyph) ?? ''));
  return judged.length && agreeing.length / judged.length;
}

function contradictsDigit(meanings: Map<Glyph, GlyphMeaning>): boolean {
  return [...meanings].some(
    ([glyph, { text }]) => /\d/.test(text) && !resembles(text, shiftedText(glyph) ?? text),
  );
}

/** Allows for small capitals, and for accents, which the English model leaves out. */
function resembles(seen: string, text: string): boolean {
  const plain = text.normalize('NFD').charAt(0);
  if (seen.toLowerCase() === plain.toLowerCase()) return true;
  return CONFUSABLE.some((family) => family.test(seen) && family.test(plain));
}
