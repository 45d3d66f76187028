import { logged } from '../../../runtime/log';
import type { PageContent } from '../../page-content';
import type { Tools } from '../tools';
import {
  correctDigits,
  correctShifted,
  correctSuspect,
  correctSymbols,
  type GlyphCorrection,
} from './corrections';
import { diagnoseFonts, sampleWords, shiftedText, type FontDiagnosis } from './diagnose';
import { learnGlyphs } from './learn';
import type { GlyphMeaning } from './meanings';
import { distinctWords, surveyFonts, type Glyph, type UsedFont, type GlyphWord } from './survey';
import { Typefaces } from './typefaces';

const CORRECTORS = {
  shifted: correctShifted,
  suspect: correctSuspect,
  symbols: correctSymbols,
  digits: correctDigits,
};

type Fonts = Map<string, UsedFont>;

interface Findings {
  meanings: Map<UsedFont, Map<Glyph, GlyphMeaning>>;
  /** The document's words, parted where its glyphs are blank. */
  words: GlyphWord[];
}

/** Finds the fonts whose text is not what their glyphs show, and rewrites their runs. */
export async function repairFonts(pages: PageContent[], tools: Tools): Promise<void> {
  const { fonts, sample } = surveyFonts(pages);
  const claimedWords = distinctWords(sample, fonts, claimsSpace);
  const diagnoses = diagnoseFonts([...fonts.values()], claimedWords);
  if (diagnoses.size === 0) return;

  const findings = await lookAtGlyphs(pages, fonts, diagnoses, tools);
  const samples = sampleWords(findings?.words ?? claimedWords);
  for (const [font, diagnosis] of diagnoses) {
    const meanings = findings?.meanings.get(font) ?? new Map<Glyph, GlyphMeaning>();
    const corrections = CORRECTORS[diagnosis](font, meanings, samples.get(font) ?? []);
    if (corrections.size > 0) rewrite(font, corrections);
  }
}

/** Learns the glyphs whose text is in question. There may be none, or PDFium may refuse the file. */
async function lookAtGlyphs(
  pages: PageContent[],
  fonts: Fonts,
  diagnoses: Map<UsedFont, FontDiagnosis>,
  tools: Tools,
): Promise<Findings | undefined> {
  const knownText = (glyph: Glyph): string | undefined => {
    const diagnosis = diagnoses.get(glyph.font);
    if (diagnosis === undefined) return glyph.claimed;
    if (diagnosis === 'digits')
      return glyph.font.oddCodes.has(glyph.code) ? undefined : glyph.claimed;
    return diagnosis === 'shifted' ? shiftedText(glyph) : undefined;
  };
  const unknownIn = (font: UsedFont): Glyph[] =>
    [...font.glyphs.values()].filter((glyph) => knownText(glyph) === undefined);
  const puzzling = [...diagnoses.keys()].filter((font) => unknownIn(font).length > 0);
  const pdf = puzzling.length > 0 ? await tools.pdf().catch(logged('draw the fonts')) : undefined;
  if (!pdf) return undefined;

  const typefaces = new Typefaces(pdf);
  try {
    const isSpace = (glyph: Glyph): boolean => {
      const text = knownText(glyph);
      return text === undefined ? typefaces.isBlank(glyph) : text.trim() === '';
    };
    const words = distinctWords(pages, fonts, isSpace);

    const meanings: Findings['meanings'] = new Map();
    await tools.forEach('repairing', puzzling, async (font) => {
      if (!typefaces.has(font)) return;
      const examples = diagnoses.get(font) === 'symbols' ? [] : words;
      const lesson = { typefaces, ocr: tools.ocr, words: examples, knownText };
      meanings.set(font, await learnGlyphs(unknownIn(font), lesson));
    });
    return { meanings, words };
  } finally {
    typefaces.close();
  }
}

/** A tab or a line feed is no space here: it is what a shifted "&" or "'" comes out as. */
function claimsSpace({ claimed }: Glyph): boolean {
  return /^\p{Zs}$/u.test(claimed);
}

function rewrite(font: UsedFont, corrections: Map<Glyph, GlyphCorrection>): void {
  for (const { page, run } of font.uses) {
    run.codes.forEach((code, index) => {
      const glyph = font.glyphs.get(code);
      const correction = glyph && corrections.get(glyph);
      if (!correction) return;
      if (!correction.sure) (run.doubts ??= []).push(index);
      const isChanged = correction.text !== run.glyphs[index] && correction.text !== ' ';
      if (isChanged && page.reading === 'text') page.reading = 'repaired';
      run.glyphs[index] = correction.text;
    });
  }
}
