import type { Rect } from '../../document/document';

/** In fractions of a page, from its top left. */
export interface PagePoint {
  x: number;
  y: number;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** Where the pointer is on the element that listens to it. */
export function pointOf(event: MouseEvent): PagePoint {
  const box = (event.currentTarget as HTMLElement).getBoundingClientRect();
  return {
    x: clamp((event.clientX - box.left) / box.width, 0, 1),
    y: clamp((event.clientY - box.top) / box.height, 0, 1),
  };
}

export function rectBetween(page: number, a: PagePoint, b: PagePoint): Rect {
  const [width, height] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  return { page, x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width, height };
}

export function contains(rect: Rect, { x, y }: PagePoint): boolean {
  return x >= rect.x && x <= rect.x + rect.width && y >= rect.y && y <= rect.y + rect.height;
}

/** In percentages of the page, so that it holds at any zoom. */
export function rectStyle({ x, y, width, height }: Rect): Record<string, string> {
  return { left: percent(x), top: percent(y), width: percent(width), height: percent(height) };
}

export function percent(fraction: number): string {
  return `${fraction * 100}%`;
}
