import type { Matrix } from 'pdfjs-core';
import { holdsPoint, intersect } from '../boxes';
import type { Box, GrowingRun } from '../page-content';
import type { Ink } from './colour';
import type { EmbeddedImage, Pixels } from './pictures';
import { fillHolds, isOneRectangle, type PaintedShape } from './shapes';

/** The part of the page that may be painted on: inside `box`, and inside each of `shapes`. */
export interface Clip {
  box: Box;
  shapes: readonly PaintedShape[];
}

/** Anything painted but text. */
export interface Paint {
  /** Around what shows of it. */
  box: Box;
  shape: PaintedShape;
  /** Set where the shape is stroked, not filled. */
  strokeWidth?: number;
  ink: Ink;
  clip: Clip;
  image?: { picture: EmbeddedImage; matrix: Matrix; pixels?: Pixels };
  /** The id of the annotation that it belongs to. */
  annotation: string | undefined;
  /** How many paints came before it. */
  order: number;
}

export interface PaintedRun {
  run: GrowingRun;
  ink: Ink;
  clip: Clip;
  annotation: string | undefined;
  /** How many paints came before it. */
  order: number;
  /** It is itself a clip, through which something else may be painted. */
  clips: boolean;
  /** A point on its baseline, and the unit vector along it. */
  baseline: { x: number; y: number; dx: number; dy: number };
}

/** Everything painted on a page, in order. */
export interface Painting {
  page: Box;
  paints: Paint[];
  runs: PaintedRun[];
  /** Some text is in a font that the parser could not load. */
  lostText: boolean;
}

export function clipTo(clip: Clip, shape: PaintedShape): Clip {
  const shapes = isOneRectangle(shape) ? clip.shapes : [...clip.shapes, shape];
  return { box: intersect(clip.box, shape.box), shapes };
}

export function clipHolds({ box, shapes }: Clip, x: number, y: number): boolean {
  return holdsPoint(box, x, y) && shapes.every((shape) => fillHolds(shape, x, y));
}

/** How far along the run's baseline a point is, and how far above it. */
export function placeInRun({ baseline }: PaintedRun, x: number, y: number): [number, number] {
  const [right, down] = [x - baseline.x, y - baseline.y];
  return [right * baseline.dx + down * baseline.dy, right * baseline.dy - down * baseline.dx];
}
