import { boxOfPoints, heightOf, intersect, widthOf } from '../../boxes';
import { UNKNOWN } from '../fonts/meanings';
import type { Box, PageContent, TextRun } from '../../page-content';

/** Images that cover less of a page with text are logos, signatures and the like. */
const MIN_IMAGE_SHARE = 0.04;
/** As a share of the page's width. */
const MIN_IMAGE_WIDTH = 0.3;
/** Small images that cover this much between them may be the tiles of a scan. */
const TILED_SHARE = 0.25;
/** About forty letters. A logo has fewer curves. */
const MIN_OUTLINE_CURVES = 400;
/** Fewer unknown glyphs are left standing in the text, each marked as a doubt. */
const MIN_UNKNOWN_GLYPHS = 8;
const SCAN = { share: 0.6, stampGlyphs: 300 };

/** A page that may show text which the file does not hold. */
export interface PossibleScan {
  page: PageContent;
  /** Where that text may be. */
  areas: Box[];
  /** Visible runs in a font that could not be repaired. */
  garbled: TextRun[];
  /** Whether its images are the only reason to look. */
  imagesOnly?: boolean;
}

function wholeOf({ width, height }: PageContent): Box {
  return { left: 0, top: 0, right: width, bottom: height };
}

export function isVisible(run: TextRun): boolean {
  return !run.concealed && run.glyphs.some((glyph) => glyph.trim());
}

export function glyphsIn(runs: TextRun[]): number {
  return runs.reduce((sum, run) => sum + run.glyphs.length, 0);
}

/** Whether the page's own text is no more than a stamp on a picture. */
export function isScan(page: PageContent): boolean {
  const glyphs = glyphsIn(page.runs.filter(isVisible));
  return glyphs === 0 || (glyphs <= SCAN.stampGlyphs && shareOf(page, page.images) >= SCAN.share);
}

/** The share of the page that the boxes cover, counting twice where they overlap. */
function shareOf(page: PageContent, boxes: Box[]): number {
  const area = boxes
    .map((box) => intersect(box, wholeOf(page)))
    .reduce((sum, box) => sum + Math.max(0, widthOf(box)) * Math.max(0, heightOf(box)), 0);
  return area / (page.width * page.height);
}

export function candidateFor(page: PageContent): PossibleScan | undefined {
  const garbled = garbledRuns(page);
  const isPainted = page.images.length > 0 || page.outlines.length > 0;
  if (page.problem !== undefined || (isPainted && !page.runs.some(isVisible))) {
    return { page, areas: [wholeOf(page)], garbled };
  }
  const curves = page.outlines.reduce((sum, outline) => sum + outline.curves, 0);
  // Letters with no curve, such as "E" and "l", are not among the outlines.
  if (curves >= MIN_OUTLINE_CURVES) return { page, areas: [wholeOf(page)], garbled };
  const areas = [...largeImages(page), ...garbled.map((run) => boxOfPoints(run.boxes))];
  return areas.length > 0 ? { page, areas, garbled, imagesOnly: garbled.length === 0 } : undefined;
}

function largeImages(page: PageContent): Box[] {
  if (shareOf(page, page.images) >= TILED_SHARE) return page.images;
  const wide = page.images.filter((image) => widthOf(image) >= page.width * MIN_IMAGE_WIDTH);
  return shareOf(page, wide) >= MIN_IMAGE_SHARE ? wide : [];
}

function garbledRuns({ runs }: PageContent): TextRun[] {
  const unknownIn = (run: TextRun): number =>
    run.glyphs.filter((glyph) => glyph === UNKNOWN).length;
  const garbled = runs.filter(
    (run) => run.doubts && !run.concealed && unknownIn(run) > run.glyphs.length / 2,
  );
  const unknown = garbled.reduce((sum, run) => sum + unknownIn(run), 0);
  return unknown >= MIN_UNKNOWN_GLYPHS ? garbled : [];
}
