import { cornersOf, IDENTITY, multiply } from '../../document/extract/matrix';
import type { PdfiumModule } from '../../document/pdfium/module';
import { boundsOf, withFloats } from '../../document/pdfium/page-space';
import { areaOf, sharedArea, type Bounds } from './bounds';
import { childrenOf, isForm, ownObjectsOf } from './page-objects';

type Matrix = typeof IDENTITY;

export interface Drawing {
  object: number;
  /** The form that draws it, where the page itself does not. */
  form: number | undefined;
}

/** In points of a path. A curve has three. */
const RECTANGLE = 5;
const ROUNDED_BOX = 20;
/** A path's bounds take in the control points of its curves, which may lie far outside its ink. */
const MOSTLY_INSIDE = 0.4;

/** Handwriting and outlined letters in the bounds; but not a box that fills them. */
export function drawingsIn(module: PdfiumModule, page: number, bounds: Bounds): Drawing[] {
  const visit = (object: number, form: number | undefined, toPage: Matrix): Drawing[] => {
    if (isForm(module, object)) {
      const inner = multiply(toPage, matrixOf(module, object));
      return childrenOf(module, object).flatMap((child) => visit(child, object, inner));
    }
    const points = module.FPDFPath_CountSegments(object);
    if (points <= RECTANGLE) return [];
    const place = placeOf(module, object, toPage);
    const shared = sharedArea(place, bounds);
    const isBox = points <= ROUNDED_BOX && 2 * shared > areaOf(bounds) && isFilled(module, object);
    return !isBox && shared > MOSTLY_INSIDE * areaOf(place) ? [{ object, form }] : [];
  };
  return ownObjectsOf(module, page).flatMap((object) => visit(object, undefined, IDENTITY));
}

export function removeDrawing(module: PdfiumModule, page: number, { object, form }: Drawing): void {
  const isRemoved = form
    ? module.FPDFFormObj_RemoveObject(form, object)
    : module.FPDFPage_RemoveObject(page, object);
  if (isRemoved) module.FPDFPageObj_Destroy(object);
}

function isFilled(module: PdfiumModule, path: number): boolean {
  return withFloats(module, [0, 0], (modes) => {
    module.FPDFPath_GetDrawMode(path, modes, modes + 4);
    return module.pdfium.getValue(modes, 'i32') !== 0;
  });
}

function matrixOf(module: PdfiumModule, form: number): Matrix {
  return withFloats(module, [...IDENTITY], (matrix) => {
    module.FPDFPageObj_GetMatrix(form, matrix);
    const entry = (index: number): number => module.pdfium.getValue(matrix + 4 * index, 'float');
    return [entry(0), entry(1), entry(2), entry(3), entry(4), entry(5)];
  });
}

export function placeOf(module: PdfiumModule, object: number, toPage = IDENTITY): Bounds {
  const corners = withFloats(module, [0, 0, 0, 0], (edges) => {
    module.FPDFPageObj_GetBounds(object, edges, edges + 4, edges + 8, edges + 12);
    const edge = (index: number): number => module.pdfium.getValue(edges + 4 * index, 'float');
    return cornersOf([edge(0), edge(1), edge(2), edge(3)], toPage);
  });
  return boundsOf([0, 2, 4, 6].map((at) => [corners[at] ?? 0, corners[at + 1] ?? 0]));
}
