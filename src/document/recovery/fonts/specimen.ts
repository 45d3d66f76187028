import type { Box } from '../../page-content';
import { renderOpenPage, type RenderedImage } from '../../pdfium/render';
import type { UsedFont, GlyphWord } from './survey';
import type { Typefaces } from './typefaces';

/** In points, each drawn as one pixel. */
const SHEET = { width: 1600, height: 12_000, margin: 40 };
/** In ems. */
const SPACING = { line: 1.8, word: 0.7, betweenFonts: 0.08 };

export const MAX_SPECIMEN_WORDS = 150;

export interface FontSpecimen {
  picture: RenderedImage;
  /** Where each word was set. */
  places: { word: GlyphWord; box: Box }[];
}

/**
 * Sets words in the document's own fonts, black on white. Unlike a picture of the page, this is
 * always large, clean and upright, and it shows glyphs that the page hides or covers.
 */
export function setSpecimen(typefaces: Typefaces, words: GlyphWord[], size: number): FontSpecimen {
  const { module, handle, pageCount } = typefaces.pdf;
  const page = module.FPDFPage_New(handle, pageCount, SHEET.width, SHEET.height);
  try {
    let left = SHEET.margin;
    let baseline = SHEET.margin + size;
    const places = words.map((word) => {
      const { pieces, width } = setWord(typefaces, word, size);
      if (left + width > SHEET.width - SHEET.margin) {
        left = SHEET.margin;
        baseline += size * SPACING.line;
      }
      for (const { text, offset } of pieces) {
        module.FPDFPageObj_Transform(text, 1, 0, 0, 1, left + offset, SHEET.height - baseline);
        module.FPDFPage_InsertObject(page, text);
      }
      const box = { left, right: left + width, top: baseline - size, bottom: baseline + size / 3 };
      left += width + size * SPACING.word;
      return { word, box };
    });
    const height = (baseline + size + SHEET.margin) / SHEET.height;
    const region = { page: pageCount + 1, x: 0, y: 0, width: 1, height };
    return { places, picture: renderOpenPage(module, page, region, { dpi: 72, colour: 'grey' }) };
  } finally {
    module.FPDF_ClosePage(page);
    module.FPDFPage_Delete(handle, pageCount);
  }
}

/** One text object for each stretch of the word in one font. */
function setWord(
  typefaces: Typefaces,
  word: GlyphWord,
  size: number,
): { pieces: { text: number; offset: number }[]; width: number } {
  const stretches: { font: UsedFont; codes: number[] }[] = [];
  for (const { font, code } of word) {
    const last = stretches.at(-1);
    if (last?.font === font) last.codes.push(code);
    else stretches.push({ font, codes: [code] });
  }
  let width = 0;
  const pieces = stretches.map(({ font, codes }) => {
    const text = typefaces.setText(font, codes, size);
    const { left, right } = typefaces.boundsOf(text);
    const offset = width - left;
    width += right - left + size * SPACING.betweenFonts;
    return { text, offset };
  });
  return { pieces, width };
}
