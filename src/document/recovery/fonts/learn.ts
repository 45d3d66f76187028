import type { OcrThreads } from '../ocr/threads';
import { chooseWords } from './choose-words';
import { learnMeanings, type GlyphMeaning } from './meanings';
import { sightGlyphs, sightWords, type WordSighting } from './sightings';
import { MAX_SPECIMEN_WORDS, setSpecimen } from './specimen';
import type { Glyph, GlyphWord } from './survey';
import type { Typefaces } from './typefaces';

/** Glyphs still in doubt are shown again, in other words and at another size. */
const ROUNDS = [
  { size: 36, times: 2 },
  { size: 46, times: 4 },
  { size: 28, times: 4 },
];
/** A font with more is not in an alphabet that OCR knows. */
const MAX_GLYPHS = 400;
/** Confidence summed over sightings: a glyph with less is shown again, to catch a chance misreading. */
const SETTLED_SUPPORT = 150;

const SPACE: GlyphMeaning = { text: ' ', sure: true, support: Infinity };

interface Lesson {
  typefaces: Typefaces;
  ocr: OcrThreads;
  words: GlyphWord[];
  /** The text of a glyph that needs no learning. */
  knownText: (glyph: Glyph) => string | undefined;
}

/** Learns what some glyphs of one font mean, from OCR of a few words that hold them. */
export async function learnGlyphs(
  glyphs: Glyph[],
  lesson: Lesson,
): Promise<Map<Glyph, GlyphMeaning>> {
  const inked = glyphs.filter((glyph) => !lesson.typefaces.isBlank(glyph));
  const meanings = await learnInked(inked, lesson);
  return new Map(glyphs.map((glyph) => [glyph, meanings.get(glyph) ?? SPACE]));
}

async function learnInked(
  glyphs: Glyph[],
  { typefaces, ocr, words, knownText }: Lesson,
): Promise<Map<Glyph, GlyphMeaning>> {
  const shown = new Set<GlyphWord>();
  const seen: WordSighting[] = [];
  let meanings = new Map<Glyph, GlyphMeaning>();
  const learn = (): Glyph[] => {
    meanings = learnMeanings(glyphs, sightGlyphs(seen, knownText), (glyph) =>
      typefaces.inkOf(glyph),
    );
    return [...meanings]
      .filter(([, { sure, support }]) => !sure || support < SETTLED_SUPPORT)
      .map(([glyph]) => glyph);
  };

  let unsettled = learn();
  for (const { size, times } of glyphs.length <= MAX_GLYPHS ? ROUNDS : []) {
    const chosen = chooseWords(unsettled, words, times, shown)
      .map((word) => word.filter((glyph) => typefaces.has(glyph.font)))
      .slice(0, MAX_SPECIMEN_WORDS);
    if (chosen.length === 0) break;
    const specimen = setSpecimen(typefaces, chosen, size);
    seen.push(...sightWords(specimen, await ocr.readSpecimen(specimen.picture)));
    unsettled = learn();
  }
  return meanings;
}
