import type { Rect } from '../../document/document';
import { boundsOf, type PdfPoint } from '../../document/pdfium/page-space';

/** Left, top, right and bottom in the page's own space, where up is positive. */
export type Bounds = ReturnType<typeof boundsOf>;

export function areaOf([left, top, right, bottom]: Bounds): number {
  return Math.max(0, right - left) * Math.max(0, top - bottom);
}

/** Where the bounds are displayed, given the `corners` of their whole page. */
export function rectOf(
  [left, top, right, bottom]: Bounds,
  page: number,
  corners: PdfPoint[],
): Rect {
  const [origin = [0, 0], across = origin, down = origin] = corners;
  const shareOf = ([x, y]: PdfPoint, end: PdfPoint): number => {
    const [dx, dy] = [end[0] - origin[0], end[1] - origin[1]];
    return ((x - origin[0]) * dx + (y - origin[1]) * dy) / (dx * dx + dy * dy);
  };
  const displayed = (point: PdfPoint): PdfPoint => [shareOf(point, across), shareOf(point, down)];
  const [x, farY, farX, y] = boundsOf([displayed([left, top]), displayed([right, bottom])]);
  return { page, x, y, width: farX - x, height: farY - y };
}

export function sharedArea(a: Bounds, b: Bounds): number {
  return areaOf([
    Math.max(a[0], b[0]),
    Math.min(a[1], b[1]),
    Math.min(a[2], b[2]),
    Math.max(a[3], b[3]),
  ]);
}
