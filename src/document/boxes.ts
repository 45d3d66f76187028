import type { Rect } from './document';
import type { Box, PageContent, TextRun } from './page-content';

export const widthOf = (box: Box): number => box.right - box.left;
export const heightOf = (box: Box): number => box.bottom - box.top;
export const centreOf = (box: Box): number => (box.left + box.right) / 2;
export const middleOf = (box: Box): number => (box.top + box.bottom) / 2;

/** Negative where the boxes are apart. */
export function sharedWidth(a: Box, b: Box): number {
  return Math.min(a.right, b.right) - Math.max(a.left, b.left);
}

/** Negative where the boxes are apart. */
export function sharedHeight(a: Box, b: Box): number {
  return Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
}

export function touches(a: Box, b: Box): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

export function holdsPoint(box: Box, x: number, y: number): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

export function holdsCentreOf(box: Box, inner: Box): boolean {
  return holdsPoint(box, centreOf(inner), middleOf(inner));
}

export function encloses(box: Box, inner: Box): boolean {
  return holdsPoint(box, inner.left, inner.top) && holdsPoint(box, inner.right, inner.bottom);
}

export function grow({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

export function intersect(a: Box, b: Box): Box {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

export function boxAround(boxes: readonly Box[]): Box {
  const around = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const box of boxes) {
    around.left = Math.min(around.left, box.left);
    around.top = Math.min(around.top, box.top);
    around.right = Math.max(around.right, box.right);
    around.bottom = Math.max(around.bottom, box.bottom);
  }
  return around;
}

/** The box around a list of x, y pairs, or around the glyphs of `TextRun.boxes`. */
export function boxOfPoints(points: ArrayLike<number>, from = 0, to = points.length): Box {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (let at = from; at < to; at += 2) {
    const x = points[at] ?? 0;
    const y = points[at + 1] ?? 0;
    if (x < left) left = x;
    if (x > right) right = x;
    if (y < top) top = y;
    if (y > bottom) bottom = y;
  }
  return { left, top, right, bottom };
}

export function glyphBox({ boxes }: TextRun, glyph: number): Box {
  return {
    left: boxes[4 * glyph] ?? 0,
    top: boxes[4 * glyph + 1] ?? 0,
    right: boxes[4 * glyph + 2] ?? 0,
    bottom: boxes[4 * glyph + 3] ?? 0,
  };
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

/** What lies off the page is moved to its edge. */
export function toRect(box: Box, page: Pick<PageContent, 'number' | 'width' | 'height'>): Rect {
  const x = clamp(box.left / page.width, 0, 1);
  const y = clamp(box.top / page.height, 0, 1);
  const width = clamp(box.right / page.width, 0, 1) - x;
  const height = clamp(box.bottom / page.height, 0, 1) - y;
  return { page: page.number, x, y, width, height };
}
