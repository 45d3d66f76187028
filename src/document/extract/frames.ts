import { boxAround, encloses, grow, heightOf, widthOf } from '../boxes';
import type { Box } from '../page-content';
import { lightnessOnPaper } from './colour';
import type { Paint } from './painting';
import { isOneRectangle, shapeOfPolygon } from './shapes';

/** In points. */
const THICKEST_SIDE = 2;
const SIDES = 4;
const PAPER = 0.75;

/**
 * The paints, with one stroked rectangle for each frame that is made of several: a dark rectangle
 * with a pale one just inside it, or four sides. Neither is a black box, and either may be a tick box.
 */
export function withWholeFrames(paints: Paint[]): Paint[] {
  let next = 0;
  return paints.flatMap((paint, at) => {
    if (at < next) return [];
    const sides = paints.slice(at, at + SIDES);
    if (areSides(sides)) {
      next = at + SIDES;
      return frameAround(boxAround(sides.map(({ box }) => box)), paint);
    }
    return isHollowedBy(paint, paints[at + 1]) ? frameAround(paint.box, paint) : paint;
  });
}

function frameAround(box: Box, paint: Paint): Paint {
  const { left, top, right, bottom } = box;
  const shape = shapeOfPolygon([left, top, right, top, right, bottom, left, bottom, left, top]);
  return { ...paint, box, shape, strokeWidth: 1 };
}

function isHollowedBy(outer: Paint, inner: Paint | undefined): boolean {
  const isFilled = ({ shape, strokeWidth, image }: Paint): boolean =>
    strokeWidth === undefined && !image && isOneRectangle(shape);
  return (
    !!inner &&
    encloses(outer.box, inner.box) &&
    encloses(grow(inner.box, THICKEST_SIDE), outer.box) &&
    inner.ink.alpha === 1 &&
    !inner.ink.multiplies &&
    lightnessOnPaper(inner.ink) > PAPER &&
    isFilled(outer) &&
    isFilled(inner)
  );
}

function areSides(paints: Paint[]): boolean {
  const isThin = ({ box }: Paint): boolean =>
    Math.min(widthOf(box), heightOf(box)) <= THICKEST_SIDE;
  if (paints.length < SIDES || !paints.every(isThin)) return false;
  const { left, top, right, bottom } = boxAround(paints.map(({ box }) => box));
  const edges = [
    { left, top, right, bottom: top },
    { left, top: bottom, right, bottom },
    { left, top, right: left, bottom },
    { left: right, top, right, bottom },
  ];
  return edges.every((edge) =>
    paints.some(({ box }) => encloses(grow(box, THICKEST_SIDE / 2), edge)),
  );
}
