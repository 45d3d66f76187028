import type { Rect } from '../../document/document';
import type { PdfiumModule } from '../../document/pdfium/module';
import { withPage, type PdfiumDocument } from '../../document/pdfium/open';
import { boundsOf, cornersOf, withFloats } from '../../document/pdfium/page-space';
import { wholePage } from '../../document/pdfium/render';
import { InputError } from '../../runtime/errors';
import { areaOf, rectOf, sharedArea, type Bounds } from './bounds';
import { eraseContent } from './erase-content';
import { objectsOn } from './page-objects';

/** `FPDF_ANNOT_*`: free text, stamp, ink and form field. Removing one takes content off the page. */
const SHOWS_CONTENT = new Set([3, 13, 15, 20]);
const FILL_WINDING = 2;
/** Marked content may spell out the very text that its glyphs show. */
const SPELLING_PARAMETERS = ['ActualText', 'Alt', 'E'];
/** The share of the smaller of an annotation and a rect that makes one lie on the other. */
const LIES_ON = 0.3;
/** In page sizes. */
const FAR = 100;
const OFF_PAGE = [
  { x: -FAR, y: -FAR, width: FAR, height: 2 * FAR },
  { x: 1, y: -FAR, width: FAR, height: 2 * FAR },
  { x: -FAR, y: -FAR, width: 2 * FAR, height: FAR },
  { x: -FAR, y: 1, width: 2 * FAR, height: FAR },
];

export interface ErasedAreas {
  /** What was painted. */
  boxes: Rect[];
  /** The places of the form fields and typed notes that stay. */
  fields: Rect[];
}

/**
 * Removes the text, pixels, drawings and annotations in a page's rects, and paints a box there. A
 * form field or a typed note goes whole, and is painted over whole.
 */
export function erase(pdf: PdfiumDocument, number: number, rects: Rect[]): ErasedAreas {
  const { module } = pdf;
  return withPage(pdf, number, (page) => {
    const inPageSpace = (rect: Omit<Rect, 'page'>): Bounds =>
      boundsOf(cornersOf(module, page, { ...rect, page: number }));
    const displayed = (bounds: Bounds): Rect =>
      rectOf(bounds, number, cornersOf(module, page, wholePage(number)));
    const wanted = rects.map(inPageSpace);
    // Text beyond the page is reported at its edge, so a rect that reaches there takes all of it.
    const beyond = rects.some(reachesEdge) ? OFF_PAGE.map(inPageSpace) : [];
    const { emptied, staying } = removeAnnotations(module, page, wanted);
    forgetSpellings(module, page);
    for (const bounds of [...wanted, ...emptied, ...beyond]) eraseContent(module, page, bounds);
    for (const bounds of [...wanted, ...emptied]) paint(module, page, bounds);
    // Without this PDFium reports success, and saves the page as it was.
    if (!module.FPDFPage_GenerateContent(page)) {
      throw new InputError(pdf.name, `page ${number} could not be rewritten.`);
    }
    return { boxes: [...rects, ...emptied.map(displayed)], fields: staying.map(displayed) };
  });
}

function reachesEdge({ x, y, width, height }: Rect): boolean {
  return x <= 0 || y <= 0 || x + width >= 1 || y + height >= 1;
}

/** Returns the places of those that show content. */
function removeAnnotations(
  module: PdfiumModule,
  page: number,
  wanted: Bounds[],
): { emptied: Bounds[]; staying: Bounds[] } {
  const emptied: Bounds[] = [];
  const staying: Bounds[] = [];
  for (let at = module.FPDFPage_GetAnnotCount(page) - 1; at >= 0; at--) {
    const annotation = module.FPDFPage_GetAnnot(page, at);
    const subtype = module.FPDFAnnot_GetSubtype(annotation);
    const place = withFloats(module, [0, 0, 0, 0], (rect) => {
      module.FPDFAnnot_GetRect(annotation, rect);
      const edge = (index: number): number => module.pdfium.getValue(rect + 4 * index, 'float');
      return boundsOf([
        [edge(0), edge(1)],
        [edge(2), edge(3)],
      ]);
    });
    module.FPDFPage_CloseAnnot(annotation);
    const goes = wanted.some((bounds) => liesOn(bounds, place));
    if (goes) module.FPDFPage_RemoveAnnot(page, at);
    if (SHOWS_CONTENT.has(subtype)) (goes ? emptied : staying).push(place);
  }
  return { emptied, staying };
}

function liesOn(a: Bounds, b: Bounds): boolean {
  return sharedArea(a, b) > LIES_ON * Math.min(areaOf(a), areaOf(b));
}

function forgetSpellings(module: PdfiumModule, page: number): void {
  for (const object of objectsOn(module, page)) {
    for (let at = 0; at < module.FPDFPageObj_CountMarks(object); at++) {
      const mark = module.FPDFPageObj_GetMark(object, at);
      for (const name of SPELLING_PARAMETERS)
        module.FPDFPageObjMark_RemoveParam(object, mark, name);
    }
  }
}

function paint(module: PdfiumModule, page: number, [left, top, right, bottom]: Bounds): void {
  const box = module.FPDFPageObj_CreateNewRect(left, bottom, right - left, top - bottom);
  module.FPDFPageObj_SetFillColor(box, 0, 0, 0, 255);
  module.FPDFPath_SetDrawMode(box, FILL_WINDING, false);
  module.FPDFPage_InsertObject(page, box);
}
