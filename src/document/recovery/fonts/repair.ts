import type { PageContent } from '../../page-content';
import type { Tools } from '../tools';
import { correctShifted, correctSuspect, type Correction } from './corrections';
import { diagnoseFonts, sampleWords, shiftedText, type Diagnosis } from './diagnose';
import { learnGlyphs } from './learn';
import type { Meaning } from './meanings';
import { distinctWords, surveyFonts, type Glyph, type UsedFont } from './survey';
import { Typefaces } from './typefaces';

const SPACE: Meaning = { text: ' ', sure: true, support: Infinity };

/** Finds the fonts whose text is not what their glyphs show, and rewrites their runs. */
export async function repairFonts(pages: PageContent[], tools: Tools): Promise<void> {
  const fonts = surveyFonts(pages);
  const claimedWords = distinctWords(pagesWithNewGlyphs(fonts), fonts, claimsSpace);
  const diagnoses = diagnoseFonts([...fonts.values()], claimedWords);
  if (diagnoses.size === 0) return;

  const knownText = (glyph: Glyph): string | undefined => {
    const diagnosis = diagnoses.get(glyph.font);
    if (diagnosis === undefined) return glyph.claimed;
    return diagnosis === 'shifted' ? shiftedText(glyph) : undefined;
  };
  const unknownIn = (font: UsedFont): Glyph[] =>
    [...font.glyphs.values()].filter((glyph) => knownText(glyph) === undefined);
  if ([...diagnoses.keys()].every((font) => unknownIn(font).length === 0)) {
    for (const font of diagnoses.keys()) rewrite(font, correctShifted(font, new Map()));
    return;
  }

  const typefaces = new Typefaces(await tools.pdf());
  try {
    const isBlank = (glyph: Glyph): boolean =>
      typefaces.has(glyph.font) && typefaces.isBlank(glyph);
    const isSpace = (glyph: Glyph): boolean =>
      knownText(glyph)?.trim() === '' || (knownText(glyph) === undefined && isBlank(glyph));
    const words = distinctWords(pages, fonts, isSpace);
    const samples = sampleWords(words);
    const lesson = { typefaces, ocr: tools.ocr, words, knownText };

    await tools.forEach(
      'repairing',
      [...diagnoses],
      async ([font, diagnosis]: [UsedFont, Diagnosis]) => {
        const unknown = unknownIn(font);
        const inked = unknown.filter((glyph) => typefaces.has(font) && !isBlank(glyph));
        const meanings = await learnGlyphs(inked, lesson);
        for (const glyph of unknown.filter(isBlank)) meanings.set(glyph, SPACE);
        rewrite(
          font,
          diagnosis === 'shifted'
            ? correctShifted(font, meanings)
            : correctSuspect(font, meanings, samples.get(font) ?? []),
        );
      },
    );
  } finally {
    typefaces.close();
  }
}

/** A few pages that show every glyph between them: enough to judge a long document's fonts by. */
function pagesWithNewGlyphs(fonts: Map<string, UsedFont>): PageContent[] {
  const glyphs = [...fonts.values()].flatMap((font) => [...font.glyphs.values()]);
  return [...new Set(glyphs.map((glyph) => glyph.firstPage))];
}

/** A tab or a line feed is no space here: it is what a shifted "&" or "'" comes out as. */
function claimsSpace({ claimed }: Glyph): boolean {
  return /^\p{Zs}$/u.test(claimed);
}

function rewrite(font: UsedFont, corrections: Map<Glyph, Correction>): void {
  if (corrections.size === 0) return;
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
