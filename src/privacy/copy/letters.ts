import type { PdfiumModule } from '../../document/pdfium/module';
import { withFloats } from '../../document/pdfium/page-space';
import type { Bounds } from './bounds';

export interface DrawnLetter {
  /** The text object that shows it. */
  object: number;
  /** A point that is level with the middle of its line, even for a comma or an apostrophe. */
  body: [x: number, y: number];
  /** Around its ink. */
  bounds: Bounds;
}

/** From a letter's origin, as shares of the font's size. */
const BODY = { along: 0.1, up: 0.3 };
/** Room for four doubles, or for a matrix of six floats. */
const SCRATCH = Array<number>(8).fill(0);

/** The letters of a page, and of its forms, as PDFium now has them. */
export function lettersOn(module: PdfiumModule, page: number): DrawnLetter[] {
  const text = module.FPDFText_LoadPage(page);
  const letters = withFloats(module, SCRATCH, (scratch) =>
    Array.from({ length: module.FPDFText_CountChars(text) }, (_, at) => at)
      .filter((at) => !module.FPDFText_IsGenerated(text, at))
      .map((at) => letterAt(module, text, at, scratch)),
  );
  module.FPDFText_ClosePage(text);
  return letters.filter(({ object }) => object);
}

function letterAt(module: PdfiumModule, text: number, at: number, scratch: number): DrawnLetter {
  const slot = (index: number): number => scratch + 8 * index;
  const double = (index: number): number => module.pdfium.getValue(slot(index), 'double');
  const float = (index: number): number => module.pdfium.getValue(scratch + 4 * index, 'float');

  module.FPDFText_GetCharBox(text, at, slot(0), slot(2), slot(3), slot(1));
  const bounds: Bounds = [double(0), double(1), double(2), double(3)];
  module.FPDFText_GetCharOrigin(text, at, slot(0), slot(1));
  const [x, y] = [double(0), double(1)];
  module.FPDFText_GetMatrix(text, at, scratch);
  const size = module.FPDFText_GetFontSize(text, at);
  const step = (axis: number): number =>
    size * (BODY.along * float(axis) + BODY.up * float(axis + 2));
  const object = module.FPDFText_GetTextObject(text, at);
  return { object, body: [x + step(0), y + step(1)], bounds };
}
