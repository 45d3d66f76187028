import type { Box, PageContent } from '../../page-content';
import type { RenderedImage } from '../../pdfium/render';
import { grow, heightOf, widthOf } from '../../boxes';
import type { SeenWord } from '../ocr/tesseract';
import { inkStreaks } from './marks';
import { INK_LEVEL, inkShare, rowsIn } from './pixels';

/** In pixels, on a page 3,000 long. */
const TICK_BOX_SIDE = { least: 24, most: 70 };
const MAX_TICK_BOX_ASPECT = 1.15;
const SIDE_DEPTH = 3;
/** How much of each side must be straight. A "D" or an "O" has less. */
const MIN_SIDE_SHARE = 0.92;
const TICK_INK = { least: 0.06, most: 0.85 };

/** In line heights. Longer ink is a level stroke, such as the top of a "T". */
const MAX_STROKE = 0.25;

/** The marks that are square frames. A solid square is a bullet. */
export function findTickBoxes(picture: RenderedImage, marks: Box[]): PageContent['tickBoxes'] {
  return marks
    .filter((box) => isSquare(box) && hasFourSides(picture, box))
    .map((box) => ({ box, ink: inkShare(picture, grow(box, -widthOf(box) / 4)) }))
    .filter(({ ink }) => ink < TICK_INK.most)
    .map(({ box, ink }) => ({ box, ticked: ink > TICK_INK.least }));
}

function isSquare(box: Box): boolean {
  const shorter = Math.min(widthOf(box), heightOf(box));
  const longer = Math.max(widthOf(box), heightOf(box));
  return (
    shorter >= TICK_BOX_SIDE.least &&
    longer <= TICK_BOX_SIDE.most &&
    longer <= shorter * MAX_TICK_BOX_ASPECT
  );
}

function hasFourSides(picture: RenderedImage, box: Box): boolean {
  const rows = rowsIn(picture, box).map((row) => [...row]);
  const columns = (rows[0] ?? []).map((_, x) => rows.map((row) => row[x] ?? INK_LEVEL));
  const isInked = (levels: number[]): boolean => Math.min(...levels) < INK_LEVEL;
  return [rows, columns].every((lines) => {
    const starts = lines.filter((line) => isInked(line.slice(0, SIDE_DEPTH)));
    const ends = lines.filter((line) => isInked(line.slice(-SIDE_DEPTH)));
    return Math.min(starts.length, ends.length) >= lines.length * MIN_SIDE_SHARE;
  });
}

/** How thick the word's upright strokes are, in line heights. */
export function strokeWeight(picture: RenderedImage, { box, lineHeight }: SeenWord): number {
  const strokes = rowsIn(picture, box)
    .flatMap(inkStreaks)
    .map(([start, end]) => (end - start) / lineHeight)
    .filter((thickness) => thickness < MAX_STROKE);
  return strokes.reduce((sum, thickness) => sum + thickness, 0) / (strokes.length || 1);
}
