import type { Rect } from '../document/document';

/** How far two rects overlap across and down. Negative where they are apart. */
function overlapOf(a: Rect, b: Rect): { across: number; down: number } {
  if (a.page !== b.page) return { across: -1, down: -1 };
  return {
    across: Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x),
    down: Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y),
  };
}

export function touches(a: Rect, b: Rect): boolean {
  const { across, down } = overlapOf(a, b);
  return across > 0 && down > 0;
}

/** Whether they overlap by more than the slivers that neighbouring lines share. */
export function shareALine(a: Rect, b: Rect): boolean {
  const { across, down } = overlapOf(a, b);
  return across > 0 && down >= Math.min(a.height, b.height) / 2;
}

export function holdsCentreOf(outer: Rect, inner: Rect): boolean {
  const centre = {
    ...inner,
    x: inner.x + inner.width / 2,
    y: inner.y + inner.height / 2,
    width: 0,
    height: 0,
  };
  const { across, down } = overlapOf(outer, centre);
  return across >= 0 && down >= 0;
}

export function grow(rect: Rect, across: number, down: number): Rect {
  return {
    page: rect.page,
    x: rect.x - across,
    y: rect.y - down,
    width: rect.width + 2 * across,
    height: rect.height + 2 * down,
  };
}

export function inPageOrder(a: { page: number; rects: Rect[] }, b: typeof a): number {
  return a.page - b.page || (a.rects[0]?.y ?? 0) - (b.rects[0]?.y ?? 0);
}
