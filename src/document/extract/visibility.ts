import { BoxIndex } from '../box-index';
import {
  boxOfPoints,
  centreOf,
  encloses,
  glyphBox,
  heightOf,
  holdsPoint,
  middleOf,
  widthOf,
} from '../boxes';
import { leastContrastOf, type Concealments } from '../concealments';
import { ASCENT, type Box, type Concealment } from '../page-content';
import { contrast, isBlack, paintOver, WHITE, type Colour, type Ink } from './colour';
import { apply, invert } from './matrix';
import { clipHolds, type Paint, type PaintedRun, type Painting } from './painting';
import { fillHolds, strokeHolds } from './shapes';

/** Thinner paint, as a share of the font's size, neither covers letters nor stands behind them. */
const THINNEST_COVER = 0.35;
const LONGEST_OVERFLOW = 16;
const LIGHT_TEXT = 0.75;
const CHEAP_PICTURE_PIXELS = 1_000_000;
/** Text set on a picture of the same words may match it at a letter or two, and still be seen. */
const FEWEST_LOST_IN_A_PICTURE = 4;

/** A glyph shows if it shows at one of these: shares of its width, and of its size above the baseline. */
const SAMPLES = [
  [0.5, 0.28],
  [0.3, 0.08],
  [0.7, 0.08],
  [0.3, 0.46],
  [0.7, 0.46],
] as const;

/** Works out, glyph by glyph, which text a person cannot see. Runs in plain view are left out. */
export async function findUnseen(painting: Painting): Promise<Map<PaintedRun, Concealments>> {
  const unseen = new Map<PaintedRun, Concealments>();
  const index = new BoxIndex(painting.paints, ({ box }) => box);
  for (const painted of painting.runs) {
    if (painted.run.concealed) continue;
    const box = boxOfPoints(painted.run.boxes);
    const paints = index.touching(box).filter((paint) => isBroad(paint, painted.run.size));
    for (const paint of paints) {
      if (paint.image && needsPixels(paint, painted)) {
        paint.image.pixels ??= await paint.image.picture.decode();
      }
    }
    if (isInPlainView(painted, box, paints)) continue;
    const reasons = painted.run.glyphs.map((_, at) =>
      whyUnseen(painted, at, paints, painting.page),
    );
    if (!reasons.some(Boolean)) continue;
    const isOnPicture = paints.some(({ image, order }) => image?.pixels && order < painted.order);
    unseen.set(painted, withOverflow(isOnPicture ? withoutSpecks(reasons, painted) : reasons));
  }
  return unseen;
}

function withoutSpecks(reasons: Concealments, { run }: PaintedRun): Concealments {
  const lost = reasons.filter(Boolean).length;
  const isSpeck = lost < Math.min(FEWEST_LOST_IN_A_PICTURE, reasons.length);
  return isSpeck && run.lightness <= LIGHT_TEXT ? [] : reasons;
}

function withOverflow(reasons: Concealments): Concealments {
  const clipped = reasons.filter((reason) => reason === 'clipped').length;
  const shown = reasons.filter((reason) => reason === undefined).length;
  if (clipped > Math.min(LONGEST_OVERFLOW, shown)) return reasons;
  return reasons.map((reason) => (reason === 'clipped' ? 'overflow' : reason));
}

function isBroad({ box, strokeWidth }: Paint, size: number): boolean {
  const breadth = strokeWidth ?? Math.min(2 * widthOf(box), heightOf(box));
  return breadth >= THINNEST_COVER * size;
}

function needsPixels({ image, order }: Paint, { run, order: runOrder }: PaintedRun): boolean {
  if (!image) return false;
  if (order >= runOrder) return !image.picture.solid;
  return run.lightness > LIGHT_TEXT || image.picture.pixelCount <= CHEAP_PICTURE_PIXELS;
}

/** The common case, which needs no look at single glyphs: dark text, with only light paint under it. */
function isInPlainView({ run, ink, clip, order }: PaintedRun, box: Box, paints: Paint[]): boolean {
  const isLightBackground = ({ ink: { colour }, order: paintOrder }: Paint): boolean =>
    paintOrder < order && colour !== undefined && Math.min(...colour) > LIGHT_TEXT;
  return (
    ink.colour !== undefined &&
    ink.alpha !== undefined &&
    run.lightness < LIGHT_TEXT - leastContrastOf(run) &&
    clip.shapes.length === 0 &&
    encloses(clip.box, box) &&
    paints.every(isLightBackground)
  );
}

function whyUnseen(
  painted: PaintedRun,
  glyph: number,
  paints: Paint[],
  page: Box,
): Concealment | undefined {
  const { run, baseline } = painted;
  const box = glyphBox(run, glyph);
  const width = Math.abs(baseline.dx) > Math.abs(baseline.dy) ? widthOf(box) : heightOf(box);
  let reason: Concealment | undefined;
  for (const [share, height] of SAMPLES) {
    const along = (share - 0.5) * width;
    const above = (height - (ASCENT - 0.5)) * run.size;
    const x = centreOf(box) + along * baseline.dx + above * baseline.dy;
    const y = middleOf(box) + along * baseline.dy - above * baseline.dx;
    const here = holdsPoint(page, x, y) ? whyUnseenAt(painted, paints, x, y) : 'off-page';
    if (!here) return undefined;
    reason ??= here;
  }
  return reason;
}

/** Paints the point twice, with the letter and without it, and compares the two. */
function whyUnseenAt(
  painted: PaintedRun,
  paints: Paint[],
  x: number,
  y: number,
): Concealment | undefined {
  const { run, ink, clip, order } = painted;
  if (!clipHolds(clip, x, y)) return 'clipped';
  const least = leastContrastOf(run);
  if (ink.alpha !== undefined && ink.alpha < least) return 'transparent';
  const here = paints.filter((paint) => reaches(paint, x, y));

  let paper: Colour | undefined = WHITE;
  for (const paint of here) if (paint.order < order) paper = paintOver(paper, inkAt(paint, x, y));
  let letter = paintOver(paper, ink);
  const looksAlike = (): boolean => !!paper && !!letter && contrast(paper, letter) < least;
  // Black on black is how a word processor's highlighter is used to redact.
  if (looksAlike()) return isBlack(paper) ? 'under-shape' : 'same-colour';
  if (ink.colour === undefined || ink.alpha === undefined) markUnsure(painted, 'transparent');
  else if (!paper)
    markUnsure(painted, isOnPictureAlone(here, order) ? 'same-as-picture' : 'same-colour');

  for (const paint of here.filter((later) => later.order >= order)) {
    const over = inkAt(paint, x, y);
    paper = paintOver(paper, over);
    letter = paintOver(letter, over);
    if ((over.alpha === 1 && !over.multiplies) || looksAlike()) return coverOf(paint);
    if (over.colour === undefined || over.alpha === undefined) markUnsure(painted, coverOf(paint));
  }
  return undefined;
}

function isOnPictureAlone(paints: Paint[], order: number): boolean {
  const under = paints.findLast((paint) => paint.order < order);
  return under?.image?.picture.solid === true && under.ink.alpha === 1;
}

/** A page can be drawn without its own text, but not without a clip's. */
function markUnsure({ run, annotation, clips }: PaintedRun, reason: Concealment): void {
  if (annotation) run.inAnnotation = true;
  // A doubt about a picture is the quickest to settle, so it must not hide another.
  if (!clips && (!run.mayBe || run.mayBe === 'same-as-picture')) run.mayBe = reason;
}

function reaches({ box, clip, shape, strokeWidth }: Paint, x: number, y: number): boolean {
  if (!holdsPoint(box, x, y) || !clipHolds(clip, x, y)) return false;
  return strokeWidth === undefined ? fillHolds(shape, x, y) : strokeHolds(shape, strokeWidth, x, y);
}

function inkAt({ ink, image }: Paint, x: number, y: number): Ink {
  if (!image) return ink;
  if (!image.pixels) return image.picture.solid ? ink : { ...ink, alpha: undefined };
  const { width, height, data } = image.pixels;
  const [across, up] = apply(invert(image.matrix), x, y);
  const column = Math.min(width - 1, Math.floor(across * width));
  const row = Math.min(height - 1, Math.floor((1 - up) * height));
  const start = 4 * (row * width + column);
  const [red = 0, green = 0, blue = 0, opacity = 0] = data.subarray(start, start + 4);
  const alpha = ink.alpha === undefined ? undefined : (ink.alpha * opacity) / 255;
  return { ...ink, colour: [red / 255, green / 255, blue / 255], alpha };
}

function coverOf({ annotation, image }: Paint): Concealment {
  if (annotation) return 'under-annotation';
  return image ? 'under-image' : 'under-shape';
}
