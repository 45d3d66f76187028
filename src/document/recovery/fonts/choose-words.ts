import type { Glyph, GlyphWord } from './survey';

/** OCR reads a word best when it is long enough to give context. */
const IDEAL_LENGTH = 7;
/** A longer word, such as an address or a ruled line, is cut to the part around the glyph. */
const MAX_LENGTH = 16;

/**
 * Few words that show each glyph `times` times, or as often as the document allows. Rare glyphs
 * choose first, because their words bring the common ones with them.
 *
 * @param shown words that were chosen before, and are now the last resort
 */
export function chooseWords(
  glyphs: Glyph[],
  words: GlyphWord[],
  times: number,
  shown: Set<GlyphWord>,
): GlyphWord[] {
  const holders = new Map(glyphs.map((glyph): [Glyph, GlyphWord[]] => [glyph, []]));
  for (const word of words) {
    for (const glyph of new Set(word)) holders.get(glyph)?.push(word);
  }
  const counts = new Map<Glyph, number>();
  const isWanted = (glyph: Glyph): boolean =>
    holders.has(glyph) && (counts.get(glyph) ?? 0) < times;
  const worthOf = (word: GlyphWord): number =>
    (shown.has(word) ? -MAX_LENGTH : 0) +
    new Set(word.slice(0, MAX_LENGTH).filter(isWanted)).size / 2 -
    Math.abs(Math.min(word.length, MAX_LENGTH * 2) - IDEAL_LENGTH) / 2;

  const chosen = new Map<GlyphWord, GlyphWord>();
  for (const [glyph, candidates] of [...holders].sort(([, a], [, b]) => a.length - b.length)) {
    if (!isWanted(glyph)) continue;
    const ranked = candidates
      .filter((word) => !chosen.has(word) || word.length > MAX_LENGTH)
      .map((word) => ({ word, worth: worthOf(word) }))
      .sort((a, b) => b.worth - a.worth);
    for (const { word } of ranked) {
      if (!isWanted(glyph)) break;
      const part = partAround(word, glyph);
      chosen.set(part, word);
      for (const member of new Set(part)) counts.set(member, (counts.get(member) ?? 0) + 1);
    }
  }
  for (const word of chosen.values()) shown.add(word);
  return [...chosen.keys()];
}

function partAround(word: GlyphWord, glyph: Glyph): GlyphWord {
  if (word.length <= MAX_LENGTH) return word;
  const start = Math.max(0, word.indexOf(glyph) - MAX_LENGTH / 2);
  return word.slice(start, start + MAX_LENGTH);
}
