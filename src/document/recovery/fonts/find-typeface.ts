import type { Box, PageContent, TextRun } from '../../page-content';
import { withMemory, type PdfiumModule } from '../../pdfium/module';
import { withPage, type PdfiumDocument } from '../../pdfium/open';
import { InputError } from '../../../runtime/errors';
import { boxOfPoints, centreOf, middleOf, toRect } from '../../boxes';
import { cornersOf, type PdfPoint } from '../../pdfium/page-space';
import type { UsedFont } from './survey';

const MAX_PLACES_TRIED = 5;
const MAX_NAME_BYTES = 256;

export interface Typeface {
  /** A text object that keeps the font loaded after its page is closed. */
  keeper: number;
  scale: number;
  /** Type 3 glyphs may be drawn upside down, for the page to turn over. */
  flipped: boolean;
}

/** The two parsers share no ids, so a font is found by its name and by where it is used. */
export function findTypeface(pdf: PdfiumDocument, font: UsedFont): Typeface | undefined {
  const longest = font.uses.toSorted((a, b) => b.run.codes.length - a.run.codes.length);
  for (const { page, run } of longest.slice(0, MAX_PLACES_TRIED)) {
    try {
      const typeface = withPage(pdf, page.number, (handle) => typefaceAt(pdf, handle, page, run));
      if (typeface) return typeface;
    } catch (error) {
      // A page that PDFium finds damaged may not be the only one with the font.
      if (!(error instanceof InputError)) throw error;
    }
  }
  return undefined;
}

function typefaceAt(
  { module, handle }: PdfiumDocument,
  pageHandle: number,
  page: PageContent,
  run: TextRun,
): Typeface | undefined {
  const textPage = module.FPDFText_LoadPage(pageHandle);
  try {
    const fontOf = (character: number): number =>
      module.FPDFTextObj_GetFont(module.FPDFText_GetTextObject(textPage, character));
    const [point = [0, 0]] = cornersOf(module, pageHandle, toRect(middleOfRun(run), page));
    const character = charactersNear(module, textPage, point, run.size).find((index) => {
      const name = fontOf(index) ? nameOf(module, fontOf(index)) : undefined;
      return name !== undefined && namesAgree(name, run.font.name);
    });
    if (character === undefined) return undefined;
    const keeper = module.FPDFPageObj_CreateTextObj(handle, fontOf(character), 1);
    return { keeper, scale: 1, flipped: isMirrored(module, textPage, character) };
  } finally {
    module.FPDFText_ClosePage(textPage);
  }
}

/** The centre of the run's middle glyph, as a box with no area. */
function middleOfRun({ codes, boxes }: TextRun): Box {
  const start = (codes.length >> 1) * 4;
  const box = boxOfPoints(boxes, start, start + 4);
  return { left: centreOf(box), right: centreOf(box), top: middleOf(box), bottom: middleOf(box) };
}

/** Nearest first. */
function charactersNear(
  module: PdfiumModule,
  textPage: number,
  [x, y]: PdfPoint,
  reach: number,
): number[] {
  const distances = withMemory(module, 32, (at) =>
    Array.from({ length: module.FPDFText_CountChars(textPage) }, (_, index) => {
      module.FPDFText_GetCharBox(textPage, index, at, at + 8, at + 16, at + 24);
      const edge = (offset: number): number => module.pdfium.getValue(at + offset, 'double');
      const distance = Math.hypot((edge(0) + edge(8)) / 2 - x, (edge(16) + edge(24)) / 2 - y);
      return { index, distance };
    }),
  );
  return distances
    .filter(({ distance }) => distance <= reach)
    .sort((a, b) => a.distance - b.distance)
    .map(({ index }) => index);
}

function nameOf(module: PdfiumModule, font: number): string {
  return withMemory(module, MAX_NAME_BYTES, (pointer) => {
    module.FPDFFont_GetBaseFontName(font, pointer, MAX_NAME_BYTES);
    return module.pdfium.UTF8ToString(pointer);
  });
}

/** The parsers differ over prefixes and suffixes, and a Type 3 font may have no name. */
function namesAgree(first: string, second: string): boolean {
  const [a = '', b = ''] = [first, second].map((name) =>
    name.replace(/^[A-Z]{6}\+|[^a-zA-Z\d]/g, '').toLowerCase(),
  );
  return a.includes(b) || b.includes(a);
}

function isMirrored(module: PdfiumModule, textPage: number, character: number): boolean {
  return withMemory(module, 24, (at) => {
    module.FPDFText_GetMatrix(textPage, character, at);
    const entry = (index: number): number => module.pdfium.getValue(at + index * 4, 'float');
    return entry(0) * entry(3) < entry(1) * entry(2);
  });
}
