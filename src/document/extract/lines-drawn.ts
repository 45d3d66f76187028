import { boxOfPoints, grow, heightOf, intersect, middleOf, centreOf, widthOf } from '../boxes';
import type { Box } from '../page-content';
import { lightnessOnPaper } from './colour';
import type { Paint } from './painting';
import type { Contour, Shape } from './shapes';

/** A straight line on the page, however it was painted. */
export interface DrawnLine {
  ends: [x0: number, y0: number, x1: number, y1: number];
  box: Box;
  thickness: number;
  /** Absent for a strike-out annotation, whose purpose is not in doubt. */
  paint?: Paint;
}

/** All in points. */
const THICKEST_LINE = 3.5;
const SHORTEST_LINE = 2.5;
const FREEHAND_WOBBLE = 7;
const SHORTEST_FREEHAND = 20;
const THICKEST_DOT = 2;
const WIDEST_GAP = 4;
const FEWEST_DOTS = 4;
const WHITE_LINE = 0.97;

export function linesDrawn(paints: Paint[]): DrawnLine[] {
  return paints
    .filter(({ image, ink }) => !image && lightnessOnPaper(ink) < WHITE_LINE)
    .flatMap(linesOfPaint)
    .filter(({ box }) => widthOf(box) >= 0 && heightOf(box) >= 0);
}

function linesOfPaint(paint: Paint): DrawnLine[] {
  const { shape, strokeWidth } = paint;
  if (isDotted(shape)) {
    const { box } = shape;
    const thickness = strokeWidth ?? heightOf(box);
    return [lineBetween([box.left, middleOf(box), box.right, middleOf(box)], thickness, paint)];
  }
  return shape.contours.flatMap((contour) =>
    strokeWidth === undefined ? filledLine(contour, paint) : strokedLines(contour, paint),
  );
}

/** A level line that is drawn dot by dot, or dash by dash. */
function isDotted({ contours, box }: Shape): boolean {
  if (contours.length < FEWEST_DOTS || heightOf(box) > THICKEST_DOT) return false;
  return contours.every(
    (dot, at) => Math.abs(dot.box.left - (contours[at - 1]?.box.right ?? box.left)) <= WIDEST_GAP,
  );
}

export function lineBetween(ends: DrawnLine['ends'], thickness: number, paint?: Paint): DrawnLine {
  const box = grow(boxOfPoints(ends), thickness / 2);
  return { ends, thickness, paint, box: paint ? intersect(box, paint.clip.box) : box };
}

/** Upright and level lines, such as a table's borders. */
export function rulesAmong(lines: DrawnLine[]): Box[] {
  return lines
    .map(({ box }) => box)
    .filter((box) => Math.min(widthOf(box), heightOf(box)) <= THICKEST_LINE);
}

function filledLine({ box, curves }: Contour, paint: Paint): DrawnLine[] {
  const thickness = Math.min(widthOf(box), heightOf(box));
  const length = Math.max(widthOf(box), heightOf(box));
  if (curves > 0 || thickness > THICKEST_LINE) return [];
  if (length < Math.max(SHORTEST_LINE, 2 * thickness)) return [];
  const ends: DrawnLine['ends'] =
    widthOf(box) > heightOf(box)
      ? [box.left, middleOf(box), box.right, middleOf(box)]
      : [centreOf(box), box.top, centreOf(box), box.bottom];
  return [lineBetween(ends, thickness, paint)];
}

function strokedLines({ points, box, curves }: Contour, paint: Paint): DrawnLine[] {
  const thickness = paint.strokeWidth ?? 0;
  const isFreehand = curves > 0 || points.length > 12;
  if (isFreehand) {
    if (heightOf(box) > FREEHAND_WOBBLE || widthOf(box) < SHORTEST_FREEHAND) return [];
    return [lineBetween([box.left, middleOf(box), box.right, middleOf(box)], thickness, paint)];
  }
  const lines: DrawnLine[] = [];
  for (let at = 0; at + 3 < points.length; at += 2) {
    const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = points.slice(at, at + 4);
    if (Math.hypot(x1 - x0, y1 - y0) < SHORTEST_LINE) continue;
    lines.push(lineBetween([x0, y0, x1, y1], thickness, paint));
  }
  return lines;
}
