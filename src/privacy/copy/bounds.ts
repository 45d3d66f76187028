import type { boundsOf } from '../../document/pdfium/page-space';

/** Left, top, right and bottom in the page's own space, where up is positive. */
export type Bounds = ReturnType<typeof boundsOf>;

export function areaOf([left, top, right, bottom]: Bounds): number {
  return Math.max(0, right - left) * Math.max(0, top - bottom);
}

export function sharedArea(a: Bounds, b: Bounds): number {
  return areaOf([
    Math.max(a[0], b[0]),
    Math.min(a[1], b[1]),
    Math.min(a[2], b[2]),
    Math.max(a[3], b[3]),
  ]);
}
