import type { Rect } from '../../document/document';
import { withPdfium, type PdfiumDocument, type PdfSource } from '../../document/pdfium/open';
import { renderRegion, wholePage, type RenderedImage } from '../../document/pdfium/render';
import { grow } from '../geometry';
import { blacken } from './pixels';

/** Annotations are left out, because a copy is meant to lose its comments. */
const RENDERING = { dpi: 72, colour: 'grey', annotations: false } as const;
/** In pixels. A letter that a box cuts through goes whole. */
const MARGIN = 4;
/** In pixels. An edge in a picture of a page may be drawn this far from the edge itself. */
const NEAR = [-2, -1, 0, 1, 2];
/** In grey levels. */
const NOTICEABLE = 12;
/** Fewer than a small letter has. */
const MAX_STRAY_PIXELS = 6;

/** The pages on which something has appeared, or vanished, outside the boxes. */
export function pagesThatLookDifferent(
  original: PdfSource,
  copy: PdfSource,
  boxes: Rect[],
): Promise<number[]> {
  const boxesOn = Map.groupBy(boxes, ({ page }) => page);
  const lookOf = (pdf: PdfiumDocument, page: number): RenderedImage => {
    const picture = renderRegion(pdf, wholePage(page), RENDERING);
    for (const box of boxesOn.get(page) ?? [])
      blacken(picture, grow(box, MARGIN / picture.width, MARGIN / picture.height));
    return picture;
  };
  return withPdfium(original, (before) =>
    withPdfium(copy, (after) =>
      Array.from({ length: Math.min(before.pageCount, after.pageCount) }, (_, at) => at + 1).filter(
        (page) => differ(lookOf(before, page), lookOf(after, page)),
      ),
    ),
  );
}

function differ(a: RenderedImage, b: RenderedImage): boolean {
  if (a.width !== b.width || a.height !== b.height) return true;
  if (Buffer.compare(a.data, b.data) === 0) return false;
  let strays = 0;
  for (let at = 0; at < a.data.length; at++) {
    const [inA = 0, inB = 0] = [a.data[at], b.data[at]];
    if (Math.abs(inA - inB) <= NOTICEABLE) continue;
    if (isOutOfPlace(inA, b, at) || isOutOfPlace(inB, a, at)) strays++;
  }
  return strays > MAX_STRAY_PIXELS;
}

/** The same edge is never smoothed alike twice, so the busier a spot, the more it may change. */
function isOutOfPlace(grey: number, { data, width }: RenderedImage, at: number): boolean {
  const around = NEAR.flatMap((down) =>
    NEAR.map((across) => data[at + down * width + across]),
  ).filter((level) => level !== undefined);
  const [darkest, lightest] = [Math.min(...around), Math.max(...around)];
  const slack = NOTICEABLE + 2 * (lightest - darkest);
  return grey < darkest - slack || grey > lightest + slack;
}
