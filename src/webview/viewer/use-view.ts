import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Rect } from '../../document/document';
import { host, useMessages } from './connection';
import {
  boxOfRect,
  heightOfPlace,
  layOut,
  pageAtHeight,
  PIXELS_PER_POINT,
  placeAtHeight,
  scrollToShow,
  type Layout,
  type ScrollPlace,
  type Size,
  type Zoom,
} from './layout';

const START: ScrollPlace = { page: 1, fraction: 0 };
const REST_MILLISECONDS = 200;

/** The window on the column of pages: its zoom, its place, and how to move it. */
export interface PagesViewport {
  scroller: RefObject<HTMLDivElement | null>;
  layout: Layout | undefined;
  /** The page being read. */
  page: number;
  /** The pages in view, and one on each side. Only these are drawn. */
  nearPages: number[];
  zoom: number;
  setZoom: (zoom: Zoom) => void;
  goToPage: (page: number) => void;
  goToPlace: (place: ScrollPlace) => void;
  show: (rects: Rect[]) => void;
  onScroll: () => void;
}

export function useView(sizes: Size[] | undefined): PagesViewport {
  const scroller = useRef<HTMLDivElement>(null);
  const viewSize = useSize(scroller);
  const [zoom, setZoom] = useState<Zoom>(() => host.savedState()?.zoom ?? 'fit');
  const [place, setPlace] = useState<ScrollPlace>(() => host.savedState()?.place ?? START);
  const [wanted, setWanted] = useState<Rect[] | undefined>(undefined);
  const layout = useMemo(
    () => sizes && viewSize && layOut(sizes, zoom, viewSize.width),
    [sizes, zoom, viewSize?.width],
  );

  const onScroll = (): void => {
    if (!layout || !scroller.current?.clientHeight) return;
    setPlace(placeAtHeight(layout, scroller.current.scrollTop));
  };
  const goToPlace = (next: ScrollPlace): void => {
    if (layout) scroller.current?.scrollTo({ top: heightOfPlace(layout, next) });
  };

  useLayoutEffect(() => {
    goToPlace(place);
    if (layout && viewSize)
      scroller.current?.scrollTo({ left: (layout.width - viewSize.width) / 2 });
  }, [layout]);
  useLayoutEffect(() => {
    if (!layout || !wanted || !scroller.current) return;
    scrollToRects(scroller.current, layout, wanted);
    setWanted(undefined);
    onScroll();
  }, [layout, wanted]);
  // The page keeps its own state over a reload. The extension keeps it once the tab has closed.
  useLayoutEffect(() => layout && host.saveState({ place, zoom }), [place, zoom]);
  useEffect(() => {
    if (!layout) return undefined;
    const tell = (): void => host.post({ type: 'moved', position: { place, zoom } });
    const timer = setTimeout(tell, REST_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [place, zoom]);
  useMessages((message) => {
    if (message.type !== 'position' || host.savedState()) return;
    setPlace(message.position.place);
    setZoom(message.position.zoom);
  });

  return {
    scroller,
    layout,
    ...pagesInView(layout, place, viewSize?.height ?? 0),
    zoom: (layout?.scale ?? PIXELS_PER_POINT) / PIXELS_PER_POINT,
    setZoom,
    goToPage: (page) => goToPlace({ page, fraction: 0 }),
    goToPlace,
    show: setWanted,
    onScroll,
  };
}

/** A hidden tab has no size, and keeps its last one. */
function useSize(element: RefObject<HTMLElement | null>): Size | undefined {
  const [size, setSize] = useState<Size | undefined>(undefined);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => {
      const { clientWidth: width = 0, clientHeight: height = 0 } = element.current ?? {};
      if (width > 0 && height > 0) setSize({ width, height });
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return size;
}

function pagesInView(
  layout: Layout | undefined,
  place: ScrollPlace,
  viewHeight: number,
): Pick<PagesViewport, 'page' | 'nearPages'> {
  if (!layout) return { page: place.page, nearPages: [] };
  const top = heightOfPlace(layout, place);
  const first = Math.max(1, pageAtHeight(layout, top) - 1);
  const last = Math.min(layout.pages.length, pageAtHeight(layout, top + viewHeight) + 1);
  const isAtEnd = top > 0 && top + viewHeight >= layout.height - 1;
  // A quote that is scrolled to lies across this line, so its page is the one that is named.
  const readingLine = top + Math.min(viewHeight, layout.pages[0]?.height ?? 0) / 3;
  return {
    page: isAtEnd ? last : pageAtHeight(layout, readingLine),
    nearPages: Array.from({ length: last - first + 1 }, (_, index) => first + index),
  };
}

function scrollToRects(scroller: HTMLElement, layout: Layout, rects: Rect[]): void {
  const boxes = rects.map((rect) => boxOfRect(layout, rect));
  const [first] = boxes;
  if (!first) return;
  const bottom = Math.max(...boxes.map((box) => box.top + box.height));
  const { scrollTop, scrollLeft, clientHeight, clientWidth } = scroller;
  scroller.scrollTo({
    top: scrollToShow(first.top, bottom, scrollTop, clientHeight),
    left: scrollToShow(first.left, first.left + first.width, scrollLeft, clientWidth),
  });
}
