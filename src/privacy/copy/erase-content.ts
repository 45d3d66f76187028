import type { PdfiumModule } from '../../document/pdfium/module';
import { withFloats } from '../../document/pdfium/page-space';
import type { Bounds } from './bounds';
import { drawingsIn, removeDrawing } from './drawings';
import { lettersOn, type DrawnLetter } from './letters';
import { isForm, ownObjectsOf } from './page-objects';

/** In points. */
const CLEARANCE = 0.05;

/**
 * Erases the text, pixels and drawings in the bounds. PDFium takes every glyph that they touch,
 * down to the tail of a "g" in the line above, so text with no letter inside is switched off
 * meanwhile. In a form that would lose it for good: there the bounds give way instead.
 */
export function eraseContent(module: PdfiumModule, page: number, bounds: Bounds): void {
  const eraseWithout = (objects: number[], within: Bounds): void => {
    for (const object of objects) module.FPDFPageObj_SetIsActive(object, false);
    withFloats(module, within, (rect) => module.EPDFText_RedactInRect(page, rect, true, false));
    for (const object of objects) module.FPDFPageObj_SetIsActive(object, true);
  };
  // PDFium itself takes only the parts of a path that lie wholly inside.
  for (const drawing of drawingsIn(module, page, bounds)) removeDrawing(module, page, drawing);
  const own = new Set(ownObjectsOf(module, page));
  const grazed = grazedLetters(lettersOn(module, page), bounds);
  const spared = [...new Set(grazed.map(({ object }) => object))].filter((each) => own.has(each));
  const inForms = grazed.filter(({ object }) => !own.has(object));
  if (inForms.length > 0) {
    eraseWithout([...spared, ...[...own].filter((object) => isForm(module, object))], bounds);
  }
  eraseWithout(spared, inForms.reduce(clearOf, bounds));
}

/** Letters that the bounds touch, of text that has no letter inside them. */
function grazedLetters(letters: DrawnLetter[], [left, top, right, bottom]: Bounds): DrawnLetter[] {
  const isInside = ({ body: [x, y] }: DrawnLetter): boolean =>
    x >= left && x <= right && y >= bottom && y <= top;
  const wanted = new Set(letters.filter(isInside).map(({ object }) => object));
  return letters.filter(
    ({ object, bounds: ink }) =>
      !wanted.has(object) && ink[0] <= right && ink[2] >= left && ink[3] <= top && ink[1] >= bottom,
  );
}

/** Moves in the side that faces the letter, unless that would give up half of the bounds. */
function clearOf(bounds: Bounds, { body: [x, y], bounds: ink }: DrawnLetter): Bounds {
  const [left, top, right, bottom] = bounds;
  const [centre, middle] = [(left + right) / 2, (top + bottom) / 2];
  if (y > top && ink[3] > middle) return [left, Math.min(top, ink[3] - CLEARANCE), right, bottom];
  if (y < bottom && ink[1] < middle)
    return [left, top, right, Math.max(bottom, ink[1] + CLEARANCE)];
  if (x < left && ink[2] < centre) return [Math.max(left, ink[2] + CLEARANCE), top, right, bottom];
  if (x > right && ink[0] > centre) return [left, top, Math.min(right, ink[0] - CLEARANCE), bottom];
  return bounds;
}
