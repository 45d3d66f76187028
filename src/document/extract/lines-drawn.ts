import {
  boxAround,
  boxOfPoints,
  centreOf,
  grow,
  heightOf,
  intersect,
  middleOf,
  widthOf,
} from '../boxes';
import type { Box } from '../page-content';
import { lightnessOnPaper } from './colour';
import type { Paint } from './painting';
import { fullness, type Contour } from './shapes';

/** A line on the page, however it was painted. One that is wavy or dotted is given as straight. */
export interface DrawnLine {
  ends: [x0: number, y0: number, x1: number, y1: number];
  box: Box;
  thickness: number;
  /** Absent for a strike-out annotation, whose purpose is not in doubt. */
  paint?: Paint;
  /** It is a side of a closed shape, such as the frame of a stamp. */
  isSide?: boolean;
}

/** All in points. */
const THICKEST_LINE = 3.5;
const SHORTEST_LINE = 2.5;
const FREEHAND_WOBBLE = 7;
const SHORTEST_FREEHAND = 20;
const DOT = { length: 8, height: 5, gap: 4.5, drift: 1 };
const FEWEST_DOTS = 4;
/** A browser paints a wave as a band that is filled with a pattern. */
const TALLEST_WAVE = 9;
/** A scribble goes up and down at least once in `step`, as a signature or a ring does not. */
const SCRIBBLE = { height: 18, step: 4 };
/** How far a diagonal that is drawn by hand may stray, as a share of its length. */
const DIAGONAL_WOBBLE = 0.06;
const WHITE_LINE = 0.97;

interface DrawnMark {
  contour: Contour;
  paint: Paint;
}

export function linesDrawn(paints: Paint[]): DrawnLine[] {
  const marks = paints
    .filter(
      ({ image, ink }) => (image?.picture.solid ?? true) && lightnessOnPaper(ink) < WHITE_LINE,
    )
    .flatMap((paint) => paint.shape.contours.map((contour) => ({ contour, paint })));
  return chainsOf(marks)
    .flatMap((chain) =>
      chain.length < FEWEST_DOTS ? chain.flatMap(linesOfMark) : dottedLine(chain),
    )
    .filter(({ box }) => widthOf(box) >= 0 && heightOf(box) >= 0);
}

/** Groups the dots, dashes or teeth of a line that is drawn piece by piece. Other marks stand alone. */
function chainsOf(marks: DrawnMark[]): DrawnMark[][] {
  const chains: DrawnMark[][] = [];
  marks.forEach((mark, at) => {
    const last = marks[at - 1];
    if (!last || !areNeighbours(last.contour.box, mark.contour.box)) chains.push([]);
    chains.at(-1)?.push(mark);
  });
  return chains;
}

function areNeighbours(last: Box, next: Box): boolean {
  const isDot = (box: Box): boolean => widthOf(box) <= DOT.length && heightOf(box) <= DOT.height;
  const isLevel = Math.abs(middleOf(next) - middleOf(last)) <= DOT.drift;
  const follows = next.left > last.left && next.left - last.right <= DOT.gap;
  return isDot(last) && isDot(next) && isLevel && follows;
}

function dottedLine(chain: DrawnMark[]): DrawnLine[] {
  const box = boxAround(chain.map(({ contour }) => contour.box));
  const paint = chain[0]?.paint;
  const thickness = paint?.strokeWidth ?? Math.min(heightOf(box), THICKEST_LINE);
  return [lineAlong(box, thickness, paint)];
}

function linesOfMark({ contour, paint }: DrawnMark): DrawnLine[] {
  return paint.strokeWidth === undefined
    ? filledLine(contour, paint)
    : strokedLines(contour, paint);
}

/** Through the middle of the box, the longer way. */
function lineAlong(box: Box, thickness: number, paint: Paint | undefined): DrawnLine {
  const ends: DrawnLine['ends'] =
    widthOf(box) > heightOf(box)
      ? [box.left, middleOf(box), box.right, middleOf(box)]
      : [centreOf(box), box.top, centreOf(box), box.bottom];
  return lineBetween(ends, thickness, paint);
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

function filledLine(contour: Contour, paint: Paint): DrawnLine[] {
  const { box, curves } = contour;
  const breadth = Math.min(widthOf(box), heightOf(box));
  const length = Math.max(widthOf(box), heightOf(box));
  if (curves === 0 && breadth <= THICKEST_LINE) {
    return length < Math.max(SHORTEST_LINE, 2 * breadth) ? [] : [lineAlong(box, breadth, paint)];
  }
  if (length < SHORTEST_FREEHAND || breadth > TALLEST_WAVE) return [];
  const thickness = paint.ink.alpha === undefined ? 1 : breadth * fullness(contour);
  return thickness <= THICKEST_LINE ? [lineAlong(box, thickness, paint)] : [];
}

function strokedLines(contour: Contour, paint: Paint): DrawnLine[] {
  const { points, curves } = contour;
  const thickness = paint.strokeWidth ?? 0;
  if (curves > 0 || points.length > 12) return freehandLine(contour, thickness, paint);
  const isSide = points.length > 6 && points[0] === points.at(-2) && points[1] === points.at(-1);
  const lines: DrawnLine[] = [];
  for (let at = 0; at + 3 < points.length; at += 2) {
    const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = points.slice(at, at + 4);
    if (Math.hypot(x1 - x0, y1 - y0) < SHORTEST_LINE) continue;
    lines.push({ ...lineBetween([x0, y0, x1, y1], thickness, paint), isSide });
  }
  return lines;
}

function freehandLine(contour: Contour, thickness: number, paint: Paint): DrawnLine[] {
  const { points, box } = contour;
  if (widthOf(box) < SHORTEST_FREEHAND) return [];
  if (heightOf(box) <= FREEHAND_WOBBLE || isScribble(contour))
    return [lineAlong(box, thickness, paint)];
  const [x0 = 0, y0 = 0] = points;
  const [x1 = 0, y1 = 0] = points.slice(-2);
  const length = Math.hypot(x1 - x0, y1 - y0);
  const isStraight = points.every((x, at) => {
    if (at % 2 !== 0) return true;
    const away = ((x - x0) * (y1 - y0) - ((points[at + 1] ?? 0) - y0) * (x1 - x0)) / length;
    return Math.abs(away) <= DIAGONAL_WOBBLE * length;
  });
  return isStraight ? [lineBetween([x0, y0, x1, y1], thickness, paint)] : [];
}

function isScribble({ points, box }: Contour): boolean {
  if (heightOf(box) > SCRIBBLE.height) return false;
  const isAbove = points.filter((_, at) => at % 2 !== 0).map((y) => y < middleOf(box));
  const turns = isAbove.filter((here, at) => at > 0 && here !== isAbove[at - 1]).length;
  return turns * SCRIBBLE.step >= widthOf(box);
}
