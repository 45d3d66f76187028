import { BoxIndex } from '../box-index';
import { boxOfPoints, encloses, grow, heightOf, holdsCentreOf, touches, widthOf } from '../boxes';
import type { Box, PageContent, TextRun } from '../page-content';
import { isBlack, lightnessOnPaper, paintOver, WHITE } from './colour';
import type { Paint } from './painting';
import { isRectangle, type Contour } from './shapes';

/** All in points. */
const SMALLEST_TICK_BOX = 6;
const LARGEST_TICK_BOX = 20;
const SMALLEST_BLACK_BOX = 6;
const TALLEST_OUTLINED_LINE = 40;
const SQUARENESS = 0.85;
const FAINTEST_INK = 0.9;
/** A rectangle with rounded corners, or a circle, has four curves. */
const ROUNDED = 4;

/** Squares and circles of a tick box's size, and whether something is drawn in them. */
export function drawnTickBoxes(paints: Paint[]): PageContent['tickBoxes'] {
  const inked = paints.filter(({ ink }) => lightnessOnPaper(ink) < FAINTEST_INK);
  const frames = inked.flatMap(framesOf);
  if (frames.length === 0) return [];
  const index = new BoxIndex(inked, ({ box }) => box);
  return frames.map((box) => {
    const isMark = (paint: Paint): boolean =>
      holdsCentreOf(grow(box, -widthOf(box) / 4), paint.box) &&
      encloses(grow(box, widthOf(box) / 2), paint.box) &&
      widthOf(paint.box) > widthOf(box) / 4 &&
      framesOf(paint).length === 0 &&
      !(paint.shape.contours.every(isRectangle) && encloses(grow(paint.box, 1), box));
    return { box, ticked: index.touching(box).some(isMark) };
  });
}

function framesOf({ shape: { contours }, strokeWidth, image }: Paint): Box[] {
  if (image) return [];
  if (strokeWidth !== undefined) return contours.filter(isSmallSquare).map(({ box }) => box);
  const [outer, inner] = contours;
  const isHollow = contours.length === 2 && contours.every(isRectangle);
  if (!isHollow || !outer || !inner || !touches(outer.box, inner.box)) return [];
  const larger = widthOf(outer.box) > widthOf(inner.box) ? outer : inner;
  return isSmallSquare(larger) ? [larger.box] : [];
}

function isSmallSquare(contour: Contour): boolean {
  const sides = [widthOf(contour.box), heightOf(contour.box)];
  const [short, long] = [Math.min(...sides), Math.max(...sides)];
  const hasSize = short >= SMALLEST_TICK_BOX && long <= LARGEST_TICK_BOX;
  return hasSize && short >= SQUARENESS * long && isBoxLike(contour);
}

function isBoxLike(contour: Contour): boolean {
  return isRectangle(contour) || contour.curves === ROUNDED;
}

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
  if (contours.length === 1) return contours.every(isBoxLike) ? [box] : [];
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
