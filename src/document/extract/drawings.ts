import { BoxIndex } from '../box-index';
import { boxOfPoints, encloses, heightOf, holdsCentreOf, widthOf } from '../boxes';
import type { Box, PageContent, TextRun } from '../page-content';
import { isBlack, paintOver, WHITE } from './colour';
import type { Paint } from './painting';
import { fullness, isRectangle } from './shapes';

/** In points. */
const SMALLEST_BLACK_BOX = 6;
const TALLEST_OUTLINED_LINE = 40;
/** A box may have rounded corners. */
const LEAST_FULLNESS = 0.9;

/** Black boxes with nothing to read on them: a dark band behind a white heading is not one. */
export function blackBoxes(paints: Paint[], runs: TextRun[]): Box[] {
  const boxes = paints
    .filter(({ ink }) => isBlack(paintOver(WHITE, ink)))
    .flatMap(solidBoxesOf)
    .filter((box) => Math.min(widthOf(box), heightOf(box)) >= SMALLEST_BLACK_BOX);
  if (boxes.length === 0) return [];
  const lightText = runs
    .filter((run) => !run.concealed && run.lightness > 0.5)
    .map((run) => boxOfPoints(run.boxes));
  return boxes.filter((box) => !lightText.some((text) => holdsCentreOf(box, text)));
}

function solidBoxesOf({ shape: { contours }, strokeWidth, box, clip }: Paint): Box[] {
  if (strokeWidth !== undefined) {
    const isMarkerPen = strokeWidth >= SMALLEST_BLACK_BOX && heightOf(box) <= 2 * strokeWidth;
    return isMarkerPen ? [box] : [];
  }
  if (clip.shapes.length > 0) return [];
  if (contours.length === 1)
    return contours.every((contour) => fullness(contour) >= LEAST_FULLNESS) ? [box] : [];
  if (!contours.every(isRectangle)) return [];
  const boxes = contours.map((contour) => contour.box);
  const index = new BoxIndex(boxes, (each) => each);
  const isNested = (inner: Box): boolean =>
    index.touching(inner).some((outer) => outer !== inner && encloses(outer, inner));
  return boxes.some(isNested) ? [] : boxes;
}

/** Filled curves that may be letters. */
export function outlines(paints: Paint[]): PageContent['outlines'] {
  return paints.flatMap(({ shape: { contours }, strokeWidth, box }) => {
    if (strokeWidth !== undefined) return [];
    const curves = contours
      .filter((contour) => heightOf(contour.box) <= TALLEST_OUTLINED_LINE)
      .reduce((sum, contour) => sum + contour.curves, 0);
    return curves > 0 ? [{ box, curves }] : [];
  });
}
