import { isDeepStrictEqual } from 'node:util';
import { capitalLineOf, fitToShape, textByShape } from './shapes';
import { likeliestText, type GlyphSighting } from './sightings';
import type { Glyph } from './survey';
import type { InkBounds } from './typefaces';

export const UNKNOWN = '\uFFFD';

/** The share of the sightings, by confidence, that must agree. */
const AGREEMENT = { letter: 0.7, digit: 0.8 };
/** Confidence summed over the sightings that agree: one good one for a letter, two for a digit. */
const SUPPORT = { letter: 80, digit: 150 };
/** In ems. Glyphs whose advances differ by less are taken to be equally wide. */
const SAME_ADVANCE = 0.012;

/** OCR tells these apart poorly, and the verifier forgives their difference. */
const QUOTES = [/['‘’]/, /["“”]/];
/** What a glyph may be, when another glyph of its font has the better claim to its text. */
const LOOK_ALIKES: Record<string, string> = { l: 'I', I: 'l', '0': 'O', '1': 'l', '5': 'S' };

export interface GlyphMeaning {
  text: string;
  sure: boolean;
  /** The confidence of the sightings that bear it out, summed. */
  support: number;
}

/** What the glyphs of one font look like, whatever the file claims. */
export function learnMeanings(
  glyphs: Glyph[],
  sightings: Map<Glyph, GlyphSighting[]>,
  inkOf: (glyph: Glyph) => InkBounds,
): Map<Glyph, GlyphMeaning> {
  const looks = glyphs.map((glyph) => {
    const seen = sightings.get(glyph) ?? [];
    return { glyph, seen, ink: inkOf(glyph), text: likeliestText(seen) ?? UNKNOWN };
  });
  const capitalLine = capitalLineOf(looks);
  const meanings = new Map(
    looks.map(({ glyph, seen, ink }) => {
      const text = textByShape(ink, glyph.advance);
      const fitted = seen.map((one) => ({ ...one, text: fitToShape(one.text, ink, capitalLine) }));
      return [glyph, text ? { text, sure: true, support: Infinity } : meaningOf(fitted)];
    }),
  );
  settleRivals(meanings, inkOf);
  checkZero(meanings);
  for (const meaning of meanings.values()) {
    if (!meaning.sure && /\d/.test(meaning.text)) meaning.text = UNKNOWN;
  }
  return meanings;
}

function meaningOf(sightings: GlyphSighting[]): GlyphMeaning {
  const text = likeliestText(sightings) ?? UNKNOWN;
  const agreeing = sightings.filter((other) => looksTheSame(other.text, text));
  const support = confidenceOf(agreeing);
  const kind = /\d/.test(text) ? 'digit' : 'letter';
  const sure = support >= SUPPORT[kind] && support >= confidenceOf(sightings) * AGREEMENT[kind];
  return { text, sure, support };
}

function confidenceOf(sightings: GlyphSighting[]): number {
  return sightings.reduce((sum, { confidence }) => sum + confidence, 0);
}

function looksTheSame(a: string, b: string): boolean {
  return a === b || QUOTES.some((family) => family.test(a) && family.test(b));
}

/** Two glyphs of different shapes are seldom the same letter or digit: the weaker one gives way. */
function settleRivals(
  meanings: Map<Glyph, GlyphMeaning>,
  inkOf: (glyph: Glyph) => InkBounds,
): void {
  const ranked = [...meanings]
    .filter(([, { text }]) => /^[a-z\d]$/i.test(text))
    .sort(([, a], [, b]) => b.support - a.support);
  const taken = new Set(ranked.map(([, { text }]) => text));
  const holders = new Map<string, Glyph>();
  for (const [glyph, meaning] of ranked) {
    const holder = holders.get(meaning.text);
    if (!holder) {
      holders.set(meaning.text, glyph);
    } else if (/\d/.test(meaning.text) || !isDeepStrictEqual(inkOf(holder), inkOf(glyph))) {
      const other = LOOK_ALIKES[meaning.text];
      if (other && !taken.has(other)) meaning.text = other;
      meaning.sure = false;
    }
  }
}

/** Where the other digits are all one width, a zero has it too, and a capital O does not. */
function checkZero(meanings: Map<Glyph, GlyphMeaning>): void {
  const withText = (pattern: RegExp): [Glyph, GlyphMeaning][] =>
    [...meanings].filter(([, { text }]) => pattern.test(text));
  const [digit, ...others] = withText(/^[2-9]$/).map(([glyph]) => glyph);
  if (!digit || others.length === 0 || !others.every((other) => isAsWide(digit, other))) return;
  const isMonospaced = [...meanings.keys()].every((glyph) => isAsWide(digit, glyph));
  if (isMonospaced) return;
  for (const [glyph, meaning] of withText(/^[0O]$/)) {
    if (isAsWide(digit, glyph) !== (meaning.text === '0')) meaning.sure = false;
  }
}

function isAsWide(a: Glyph, b: Glyph): boolean {
  return Math.abs(a.advance - b.advance) < SAME_ADVANCE;
}
