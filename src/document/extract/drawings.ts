import { BoxIndex } from '../box-index';
import { encloses, glyphBox, heightOf, holdsCentreOf, widthOf } from '../boxes';
import type { Box, PageContent, TextRun } from '../page-content';
import { BLACK, isBlack, paintOver, WHITE } from './colour';
import type { Paint } from './painting';
import type { Pixels } from './pictures';
import { fullness, isRectangle, type Contour } from './shapes';

/** In points. */
const SMALLEST_BLACK_BOX = 6;
const TALLEST_OUTLINED_LINE = 40;
const SMALLEST_SCAN = 200;
/** A box may have rounded corners. */
const LEAST_FULLNESS = 0.9;
/** Red is light enough. */
const SHOWS_ON_BLACK = 0.25;
/** One stroke that is wider than a letter, with more turns than a circle or a rounded frame. */
const SCRIBBLE = { width: 24, curves: 5, points: 30, fullness: 0.7 };
const MAX_PATCH_PIXELS = 500_000;
/** Out of 255. */
const BLACK_LEVEL = 56;

/** Black boxes with nothing to read on them: a dark band behind a white heading is not one. */
export function blackBoxes(paints: Paint[], runs: TextRun[]): Box[] {
  const boxes = paints
    .filter(({ ink }) => isBlack(paintOver(WHITE, ink)))
    .flatMap(solidBoxesOf)
    .filter((box) => Math.min(widthOf(box), heightOf(box)) >= SMALLEST_BLACK_BOX);
  if (boxes.length === 0) return [];
  const lightLetters = runs
    .filter((run) => !run.concealed && run.lightness > SHOWS_ON_BLACK)
    .flatMap((run) => run.glyphs.flatMap((glyph, at) => (glyph.trim() ? [glyphBox(run, at)] : [])));
  const index = new BoxIndex(lightLetters, (letter) => letter);
  return boxes.filter((box) => !index.touching(box).some((letter) => holdsCentreOf(box, letter)));
}

/** A black picture that is stuck on a scan is a black box, so it is given the colour of one. */
export async function colourPatches(paints: Paint[]): Promise<void> {
  const pictures = paints.filter(({ image }) => image);
  const scans = pictures.filter(({ box }) => heightOf(box) >= SMALLEST_SCAN);
  for (const patch of pictures) {
    const isOnScan = scans.some(
      ({ box, order }) => order < patch.order && encloses(box, patch.box),
    );
    if (!patch.image || !isOnScan || patch.image.picture.pixelCount > MAX_PATCH_PIXELS) continue;
    const pixels = await patch.image.picture.decode();
    if (pixels && isAllBlack(pixels)) patch.ink = { ...patch.ink, colour: BLACK };
  }
}

function isAllBlack({ data }: Pixels): boolean {
  return data.every((level, at) => (at % 4 === 3 ? 255 - level : level) <= BLACK_LEVEL);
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

export function scribbles(paints: Paint[]): Box[] {
  const winds = ({ curves, points }: Contour): boolean =>
    curves >= SCRIBBLE.curves || points.length / 2 >= SCRIBBLE.points;
  const isScribble = ({ shape, annotation }: Paint): boolean =>
    annotation === undefined &&
    shape.contours.some(
      (contour) =>
        winds(contour) &&
        widthOf(contour.box) >= SCRIBBLE.width &&
        fullness(contour) < SCRIBBLE.fullness,
    );
  return paints.filter(isScribble).map(({ box }) => box);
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
