import { BoxIndex } from '../box-index';
import {
  boxOfPoints,
  encloses,
  grow,
  heightOf,
  holdsCentreOf,
  middleOf,
  touches,
  widthOf,
} from '../boxes';
import type { Box, PageContent, TextRun } from '../page-content';
import { plainRun } from '../plain-run';
import { lightnessOnPaper } from './colour';
import type { Paint } from './painting';
import { fullness, isRectangle, type Contour } from './shapes';

type TickBox = PageContent['tickBoxes'][number];

/** In points. */
const TICK_BOX = { smallest: 6, largest: 20 };
const BULLET = { smallest: 2, largest: 5.9 };
const BULLET_REACH = 16;
const SQUARENESS = 0.85;
/** A circle fills a little more of its box than this. */
const LEAST_FULLNESS = 0.72;
const FAINTEST_INK = 0.9;

const isInked = ({ ink, image }: Paint): boolean => !image && lightnessOnPaper(ink) < FAINTEST_INK;

/** Squares and circles of a tick box's size, and whether something is drawn in them. */
export function drawnTickBoxes(paints: Paint[]): TickBox[] {
  const candidates = paints.filter(
    (paint) =>
      isInked(paint) && paint.shape.contours.some((contour) => isSquarish(contour, TICK_BOX)),
  );
  if (candidates.length === 0) return [];
  const index = new BoxIndex(paints, ({ box }) => box);
  const marksIn = (box: Box): Paint[] =>
    index.touching(box).filter((paint) => isMarkIn(box, paint));
  return candidates.flatMap((paint): TickBox[] => {
    const frames = framesOf(paint);
    if (frames.length > 0)
      return frames.map((box) => ({ box, ticked: marksIn(box).some(isInked) }));
    // A browser draws a ticked box as a solid square with a white tick on it.
    const isWhiteTick = (mark: Paint): boolean =>
      mark.order > paint.order && mark.strokeWidth !== undefined && !isInked(mark);
    const isTicked = paint.shape.contours.length === 1 && marksIn(paint.box).some(isWhiteTick);
    return isTicked ? [{ box: paint.box, ticked: true }] : [];
  });
}

/** Dots and small squares just before a line of text, as the bullets that a person takes them for. */
export function drawnBullets(paints: Paint[], runs: TextRun[]): TextRun[] {
  const dots = paints.filter(
    (paint) =>
      isInked(paint) &&
      paint.shape.contours.length === 1 &&
      paint.shape.contours.every((contour) => isSquarish(contour, BULLET)),
  );
  if (dots.length === 0) return [];
  const lines = runs
    .filter((run) => !run.concealed && run.angle === 0)
    .map((run) => boxOfPoints(run.boxes));
  const index = new BoxIndex(lines, (box) => box);
  const dotIndex = new BoxIndex(dots, ({ box }) => box);
  return dots.flatMap(({ box, strokeWidth }) => {
    const isInDottedLine = dotIndex.touching(grow(box, 1.5 * widthOf(box))).length > 1;
    if (isInDottedLine) return [];
    const y = middleOf(box);
    const near = index.touching({
      left: box.left - BULLET_REACH,
      right: box.right + BULLET_REACH,
      top: y,
      bottom: y,
    });
    const [line] = near;
    if (!line || near.some(({ left }) => left < box.right)) return [];
    return plainRun(strokeWidth === undefined ? '•' : '◦', {
      ...box,
      top: line.top,
      bottom: line.bottom,
    });
  });
}

function isMarkIn(box: Box, paint: Paint): boolean {
  const side = widthOf(box);
  const isBackground =
    encloses(grow(paint.box, 1), box) &&
    paint.shape.contours.every((contour) => isSquarish(contour, TICK_BOX));
  return (
    holdsCentreOf(grow(box, -side / 4), paint.box) &&
    encloses(grow(box, side / 2), paint.box) &&
    widthOf(paint.box) > side / 4 &&
    !isBackground &&
    framesOf(paint).length === 0
  );
}

function framesOf({ shape: { contours }, strokeWidth }: Paint): Box[] {
  const squares = contours.filter((contour) => isSquarish(contour, TICK_BOX)).map(({ box }) => box);
  if (strokeWidth !== undefined) return squares;
  const [outer, inner] = contours;
  const isHollow = contours.length === 2 && contours.every(isRectangle);
  if (!isHollow || !outer || !inner || !touches(outer.box, inner.box)) return [];
  return squares.sort((a, b) => widthOf(b) - widthOf(a)).slice(0, 1);
}

function isSquarish(contour: Contour, { smallest, largest }: typeof BULLET): boolean {
  const short = Math.min(widthOf(contour.box), heightOf(contour.box));
  const long = Math.max(widthOf(contour.box), heightOf(contour.box));
  const hasSize = short >= smallest && long <= largest && short >= SQUARENESS * long;
  return hasSize && fullness(contour) >= LEAST_FULLNESS;
}
