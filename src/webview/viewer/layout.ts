import type { Rect } from '../../document/document';
import { clamp } from './geometry';

export interface Size {
  width: number;
  height: number;
}

/** In pixels, from the top left of the column of pages. */
export interface PixelBox extends Size {
  left: number;
  top: number;
}

export interface Layout extends Size {
  /** Pixels for each point. */
  scale: number;
  pages: PixelBox[];
}

/** What stands at the top of the view. It means the same at any zoom. */
export interface ScrollPlace {
  page: number;
  fraction: number;
}

/** A share of the printed size, or as wide as the view allows. */
export type Zoom = number | 'fit';

export const PIXELS_PER_POINT = 96 / 72;
const GAP = 12;
const ZOOM_STEPS = [0.25, 0.33, 0.5, 0.67, 0.75, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2, 2.5, 3, 4];
const SMALLEST_ZOOM = 0.25;
const LARGEST_ZOOM = 4;
/** On a wide screen, a page that filled the width would be too large to read. */
const LARGEST_FIT = 1.25;

export function layOut(sizes: Size[], zoom: Zoom, viewWidth: number): Layout {
  const scale = (zoom === 'fit' ? fittingZoom(sizes, viewWidth) : zoom) * PIXELS_PER_POINT;
  const widest = Math.max(...sizes.map((size) => Math.floor(size.width * scale)));
  const width = Math.max(viewWidth, widest + 2 * GAP);
  let top = GAP;
  const pages = sizes.map((size) => {
    const scaled = {
      width: Math.floor(size.width * scale),
      height: Math.floor(size.height * scale),
    };
    const box = { ...scaled, top, left: Math.floor((width - scaled.width) / 2) };
    top += scaled.height + GAP;
    return box;
  });
  return { scale, pages, width, height: top };
}

/** Fits the typical page, so that one fold-out plan does not shrink all the others. */
function fittingZoom(sizes: Size[], viewWidth: number): number {
  const widths = sizes.map((size) => size.width).sort((a, b) => a - b);
  const typical = widths[widths.length >> 1] ?? 1;
  return Math.min(LARGEST_FIT, limitZoom((viewWidth - 2 * GAP) / typical / PIXELS_PER_POINT));
}

export function limitZoom(zoom: number): number {
  return clamp(zoom, SMALLEST_ZOOM, LARGEST_ZOOM);
}

export function stepZoom(zoom: number, direction: 1 | -1): number {
  const isNotablyBeyond = (step: number): boolean => (step - zoom) * direction > 0.02;
  const step =
    direction > 0 ? ZOOM_STEPS.find(isNotablyBeyond) : ZOOM_STEPS.findLast(isNotablyBeyond);
  return step ?? zoom;
}

export function pageAtHeight({ pages }: Layout, y: number): number {
  return (
    Math.max(
      0,
      pages.findLastIndex((box) => box.top - GAP <= y),
    ) + 1
  );
}

export function placeAtHeight(layout: Layout, y: number): ScrollPlace {
  const page = pageAtHeight(layout, y);
  const { top, height } = boxOfPage(layout, page);
  return { page, fraction: (y + GAP - top) / height };
}

export function heightOfPlace(layout: Layout, { page, fraction }: ScrollPlace): number {
  const { top, height } = boxOfPage(layout, page);
  return top - GAP + fraction * height;
}

/** A page past the end counts as the last: the file may have grown shorter. */
export function boxOfPage({ pages }: Layout, page: number): PixelBox {
  return pages[Math.min(page, pages.length) - 1] ?? { left: 0, top: 0, width: 1, height: 1 };
}

export function boxOfRect(layout: Layout, rect: Rect): PixelBox {
  const page = boxOfPage(layout, rect.page);
  return {
    left: page.left + rect.x * page.width,
    top: page.top + rect.y * page.height,
    width: rect.width * page.width,
    height: rect.height * page.height,
  };
}

/** Where to scroll along one axis to show `start` to `end`. What is in view already stays put. */
export function scrollToShow(start: number, end: number, scrolled: number, view: number): number {
  if (start >= scrolled + GAP && end <= scrolled + view - GAP) return scrolled;
  const spare = view - (end - start);
  return start - Math.max(2 * GAP, spare / 3);
}
