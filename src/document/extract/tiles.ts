import type { Corners, Matrix } from 'pdfjs-core';
import { encloses, grow, heightOf, widthOf } from '../boxes';
import type { Box } from '../page-content';
import type { Paint } from './painting';
import { isOneRectangle } from './shapes';

/** The operands with which pdf.js sets a tiling pattern. */
export type Tiling = [
  kind: 'TilingPattern',
  tint: string | null,
  operators: { fnArray: number[]; argsArray: unknown[] },
  matrix: Matrix,
  bounds: Corners,
  stepAcross: number,
  stepDown: number,
];

/** A gap between tiles, as a share of one, through which nothing could be read. */
const SEAM = 0.05;

/** Whether tiles with these paints leave no gaps. */
export function isSeamless(paints: Paint[], tile: Box, steps: [number, number]): boolean {
  const seam = SEAM * Math.min(widthOf(tile), heightOf(tile));
  const fillsTile = ({ box, shape, ink, clip, image, strokeWidth }: Paint): boolean =>
    ink.alpha === 1 &&
    strokeWidth === undefined &&
    (image?.picture.solid ?? true) &&
    clip.shapes.length === 0 &&
    isOneRectangle(shape) &&
    encloses(grow(box, seam), tile);
  return (
    Math.abs(steps[0]) <= widthOf(tile) + seam &&
    Math.abs(steps[1]) <= heightOf(tile) + seam &&
    paints.some(fillsTile)
  );
}
