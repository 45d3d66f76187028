import { DrawOPS, type Matrix } from 'pdfjs-core';
import { boxAround, boxOfPoints, heightOf, holdsPoint, widthOf } from '../boxes';
import type { Box } from '../page-content';
import { apply } from './matrix';

/** One connected part of a path, with its curves flattened. */
export interface Contour {
  /** x, y pairs on the page as displayed. A closed contour ends with its first point. */
  points: number[];
  box: Box;
  curves: number;
}

export interface PaintedShape {
  contours: Contour[];
  box: Box;
  evenOdd: boolean;
}

type Point = [x: number, y: number];

const CURVE_STEPS = [1 / 3, 2 / 3, 1];
const ALIGNED = 0.2;

/** A path of the operator list, placed on the page. */
export function shapeOfPath(path: Float32Array, matrix: Matrix, evenOdd: boolean): PaintedShape {
  const contours: Contour[] = [];
  let points: number[] = [];
  let curves = 0;
  let at = 0;
  const nextPoint = (): Point => apply(matrix, path[at++] ?? 0, path[at++] ?? 0);
  const endContour = (): void => {
    if (points.length > 2) contours.push({ points, box: boxOfPoints(points), curves });
    points = [];
    curves = 0;
  };
  while (at < path.length) {
    const step = path[at++];
    if (step === DrawOPS.moveTo) endContour();
    if (step === DrawOPS.curveTo) {
      flattenCurve(points, nextPoint(), nextPoint(), nextPoint());
      curves++;
    } else if (step === DrawOPS.quadraticCurveTo) {
      const control = nextPoint();
      flattenCurve(points, control, control, nextPoint());
      curves++;
    } else {
      points.push(...(step === DrawOPS.closePath ? points.slice(0, 2) : nextPoint()));
    }
  }
  endContour();
  return { contours, box: boxAround(contours.map(({ box }) => box)), evenOdd };
}

export function shapeOfPolygon(points: number[]): PaintedShape {
  const box = boxOfPoints(points);
  return { contours: [{ points, box, curves: 0 }], box, evenOdd: false };
}

function flattenCurve(points: number[], b: Point, c: Point, d: Point): void {
  const x = points[points.length - 2] ?? b[0];
  const y = points[points.length - 1] ?? b[1];
  for (const t of CURVE_STEPS) {
    points.push(bezier(t, x, b[0], c[0], d[0]), bezier(t, y, b[1], c[1], d[1]));
  }
}

function bezier(t: number, a: number, b: number, c: number, d: number): number {
  const u = 1 - t;
  return u * u * u * a + 3 * u * u * t * b + 3 * u * t * t * c + t * t * t * d;
}

/** Whether the contour is an upright rectangle, and so the same as its box. */
export function isRectangle({ points, box, curves }: Contour): boolean {
  if (curves > 0 || points.length < 8 || points.length > 12) return false;
  let corners = 0;
  for (let at = 0; at < points.length; at += 2) {
    const column = sideOf(points[at] ?? 0, box.left, box.right);
    const row = sideOf(points[at + 1] ?? 0, box.top, box.bottom);
    if (column < 0 || row < 0) return false;
    corners |= 1 << (2 * row + column);
  }
  return corners === 0b1111;
}

function sideOf(value: number, low: number, high: number): number {
  if (value - low > ALIGNED && high - value > ALIGNED) return -1;
  return value - low < high - value ? 0 : 1;
}

/** The share of its box that the contour encloses. */
export function fullness({ points, box }: Contour): number {
  let doubleArea = 0;
  for (let at = 0; at < points.length; at += 2) {
    const next = (at + 2) % points.length;
    doubleArea +=
      (points[at] ?? 0) * (points[next + 1] ?? 0) - (points[next] ?? 0) * (points[at + 1] ?? 0);
  }
  return Math.abs(doubleArea) / 2 / (widthOf(box) * heightOf(box));
}

export function isOneRectangle({ contours }: PaintedShape): boolean {
  return contours.length === 1 && contours.every(isRectangle);
}

export function fillHolds(shape: PaintedShape, x: number, y: number): boolean {
  let winding = 0;
  for (const { points, box } of shape.contours) {
    if (!holdsPoint(box, x, y)) continue;
    for (let at = 0; at < points.length; at += 2) {
      const next = (at + 2) % points.length;
      const x0 = points[at] ?? 0;
      const y0 = points[at + 1] ?? 0;
      const x1 = points[next] ?? 0;
      const y1 = points[next + 1] ?? 0;
      const crosses = y0 <= y !== y1 <= y && x < x0 + ((y - y0) * (x1 - x0)) / (y1 - y0);
      if (crosses) winding += y1 > y0 ? 1 : -1;
    }
  }
  return shape.evenOdd ? winding % 2 !== 0 : winding !== 0;
}

export function strokeHolds(shape: PaintedShape, width: number, x: number, y: number): boolean {
  return shape.contours.some(({ points }) => {
    for (let at = 0; at + 3 < points.length; at += 2) {
      const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = points.slice(at, at + 4);
      const [dx, dy] = [x1 - x0, y1 - y0];
      const along = ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy);
      const away = Math.hypot(x - x0 - along * dx, y - y0 - along * dy);
      if (along >= 0 && along <= 1 && away <= width / 2) return true;
    }
    return false;
  });
}
