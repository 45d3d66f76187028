import { centreOf, grow, heightOf, holdsCentreOf } from '../../boxes';
import type { SeenWord } from '../ocr/tesseract';
import type { FontSpecimen } from './specimen';
import type { Glyph, GlyphWord } from './survey';

export const LIGATURES = 'ff[bhijklt]|tt[fi]|fti|f[fbhijklt]|t[fit]|[cs]t|Th';
/** A word that OCR trusts less than this says nothing. */
const MIN_CONFIDENCE = 10;

/** What OCR read where a word of the specimen was set. */
export interface WordSighting {
  word: GlyphWord;
  text: string;
  confidence: number;
}

/** What OCR read for one glyph in one word. */
export interface GlyphSighting {
  text: string;
  confidence: number;
}

export function sightWords({ places }: FontSpecimen, seen: SeenWord[]): WordSighting[] {
  return places.flatMap(({ word, box }) => {
    const reach = grow(box, heightOf(box) / 8);
    const parts = seen
      .filter((part) => holdsCentreOf(reach, part.box))
      .sort((a, b) => centreOf(a.box) - centreOf(b.box));
    const text = parts.map((part) => part.text).join('');
    const confidence = Math.min(...parts.map((part) => part.confidence));
    return text && confidence >= MIN_CONFIDENCE
      ? [{ word, text: text.normalize('NFKC'), confidence }]
      : [];
  });
}

/**
 * Shares out each word's text among its glyphs. Words with a character for each glyph come first.
 * What they teach shows which glyph of a longer text is the ligature.
 *
 * @param knownText the text of a glyph that needs no learning
 */
export function sightGlyphs(
  words: WordSighting[],
  knownText: (glyph: Glyph) => string | undefined,
): Map<Glyph, GlyphSighting[]> {
  const sightings = new Map<Glyph, GlyphSighting[]>();
  const record = ({ word, confidence }: WordSighting, texts: string[] | undefined): void =>
    texts?.forEach((text, index) => {
      const glyph = word[index];
      if (glyph) sightings.set(glyph, [...(sightings.get(glyph) ?? []), { text, confidence }]);
    });

  for (const sighting of words) {
    if (sighting.text.length === sighting.word.length) record(sighting, sighting.text.split(''));
  }
  const learnt = new Map([...sightings].map(([glyph, seen]) => [glyph, likeliestText(seen)]));
  for (const sighting of words) {
    if (sighting.text.length <= sighting.word.length) continue;
    const texts = sighting.word.map((glyph) => knownText(glyph) ?? learnt.get(glyph));
    record(sighting, splitText(sighting.text, texts));
  }
  return sightings;
}

export function likeliestText(sightings: GlyphSighting[]): string | undefined {
  const weights = new Map<string, number>();
  for (const { text, confidence } of sightings) {
    weights.set(text, (weights.get(text) ?? 0) + confidence);
  }
  return [...weights].sort(([, a], [, b]) => b - a)[0]?.[0];
}

/** Cuts the text so that it fits what is expected. An unknown glyph is one character or a ligature. */
function splitText(text: string, expected: (string | undefined)[]): string[] | undefined {
  const patterns = expected.map((known) => {
    if (known === undefined) return `${LIGATURES}|.`;
    return /^[a-z]+$/i.test(known) ? known : `.{${known.length}}`;
  });
  return new RegExp(`^(${patterns.join(')(')})$`).exec(text)?.slice(1);
}
