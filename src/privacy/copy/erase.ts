import type { Rect } from '../../document/document';
import { withMemory, type PdfiumModule } from '../../document/pdfium/module';
import { withPage, type OpenPdf } from '../../document/pdfium/open';
import { grow, overlapOf } from '../geometry';
import { boxOf, readBox, rectOf, type Box } from './page-space';

/** `FPDF_ANNOT_*`: free text, stamp, ink and form field. Removing one takes content off the page. */
const SHOWS_CONTENT = new Set([3, 13, 15, 20]);
const FORM_OBJECT = 5;
const FILL_WINDING = 2;
/** Marked content may spell out the very text that its glyphs show. */
const SPELLING_PARAMETERS = ['ActualText', 'Alt', 'E'];
/** The share of the smaller of an annotation and a rect that makes one lie on the other. */
const LIES_ON = 0.3;

/**
 * Removes the text, pixels, drawings and annotations in each rect, and paints a box there. Returns
 * the boxes painted: a form field or a typed note goes whole, so there may be more than were asked.
 */
export function erase(pdf: OpenPdf, rects: Rect[]): Rect[] {
  const { module } = pdf;
  return [...Map.groupBy(rects, ({ page }) => page)].flatMap(([number, wanted]) =>
    withPage(pdf, number, (page) => {
      const emptied = removeAnnotations(module, page, number, wanted);
      forgetSpellings(module, objectsOn(module, page));
      for (const box of [
        ...wanted.map((rect) => boxOf(module, page, rect)),
        ...offPage(module, page, number, wanted),
      ]) {
        removeContent(module, page, box);
      }
      const painted = [...wanted, ...emptied];
      for (const rect of painted) paint(module, page, boxOf(module, page, rect));
      // Without this PDFium reports success, and saves the page as it was.
      if (!module.FPDFPage_GenerateContent(page))
        throw new Error(`Page ${number} could not be rewritten.`);
      return painted;
    }),
  );
}

function removeAnnotations(
  module: PdfiumModule,
  page: number,
  number: number,
  rects: Rect[],
): Rect[] {
  const emptied: Rect[] = [];
  for (let at = module.FPDFPage_GetAnnotCount(page) - 1; at >= 0; at--) {
    const annotation = module.FPDFPage_GetAnnot(page, at);
    const box = readBox(module, (pointer) => module.FPDFAnnot_GetRect(annotation, pointer));
    const subtype = module.FPDFAnnot_GetSubtype(annotation);
    module.FPDFPage_CloseAnnot(annotation);
    const place = rectOf(module, page, number, box);
    if (!rects.some((rect) => liesOn(rect, place))) continue;
    module.FPDFPage_RemoveAnnot(page, at);
    if (SHOWS_CONTENT.has(subtype)) emptied.push(place);
  }
  return emptied;
}

function liesOn(a: Rect, b: Rect): boolean {
  const { across, down } = overlapOf(a, b);
  const smaller = Math.min(a.width * a.height, b.width * b.height);
  return across > 0 && down > 0 && across * down >= LIES_ON * smaller;
}

/** Text beyond the page's edge is reported at that edge. Where a rect reaches it, all of that goes. */
function offPage(module: PdfiumModule, page: number, number: number, rects: Rect[]): Box[] {
  const reachesEdge = ({ x, y, width, height }: Rect): boolean =>
    x <= 0 || y <= 0 || x + width >= 1 || y + height >= 1;
  if (!rects.some(reachesEdge)) return [];
  const FAR = 100;
  const { x, y, width, height } = grow({ page: number, x: 0, y: 0, width: 1, height: 1 }, FAR, FAR);
  return [
    { x, y, width: FAR, height },
    { x: 1, y, width: FAR, height },
    { x, y, width, height: FAR },
    { x, y: 1, width, height: FAR },
  ].map((beyond) => boxOf(module, page, { page: number, ...beyond }));
}

export function objectsOn(module: PdfiumModule, page: number): number[] {
  const withInner = (object: number): number[] => {
    const inner =
      module.FPDFPageObj_GetType(object) === FORM_OBJECT
        ? module.FPDFFormObj_CountObjects(object)
        : 0;
    const objects = Array.from({ length: inner }, (_, at) =>
      module.FPDFFormObj_GetObject(object, at),
    );
    return [object, ...objects.flatMap(withInner)];
  };
  const length = module.FPDFPage_CountObjects(page);
  return Array.from({ length }, (_, at) => module.FPDFPage_GetObject(page, at)).flatMap(withInner);
}

function forgetSpellings(module: PdfiumModule, objects: number[]): void {
  for (const object of objects) {
    for (let at = 0; at < module.FPDFPageObj_CountMarks(object); at++) {
      const mark = module.FPDFPageObj_GetMark(object, at);
      for (const name of SPELLING_PARAMETERS)
        module.FPDFPageObjMark_RemoveParam(object, mark, name);
    }
  }
}

function removeContent(
  module: PdfiumModule,
  page: number,
  { left, top, right, bottom }: Box,
): void {
  withMemory(module, 16, (pointer) => {
    for (const [at, edge] of [left, top, right, bottom].entries()) {
      module.pdfium.setValue(pointer + 4 * at, edge, 'float');
    }
    module.EPDFText_RedactInRect(page, pointer, true, false);
  });
}

function paint(module: PdfiumModule, page: number, { left, top, right, bottom }: Box): void {
  const box = module.FPDFPageObj_CreateNewRect(left, bottom, right - left, top - bottom);
  module.FPDFPageObj_SetFillColor(box, 0, 0, 0, 255);
  module.FPDFPath_SetDrawMode(box, FILL_WINDING, false);
  module.FPDFPage_InsertObject(page, box);
}
