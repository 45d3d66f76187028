import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** In pixels. Every row has the same, the header too, so that a row's place can be calculated. */
export const ROW_HEIGHT = 46;
/** Rows drawn above and below the view, so that a quick scroll shows no gap. */
const SPARE_ROWS = 6;

export interface VisibleRows {
  first: number;
  end: number;
  /** How many fit below the header. */
  rowsOnPage: number;
}

/** The rows that are in view. Only those are drawn, however many there are. */
export function useVisibleRows(scroller: RefObject<HTMLElement | null>): VisibleRows {
  const [top, setTop] = useState(0);
  const [rowsOnPage, setRowsOnPage] = useState(1);
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return undefined;
    const measure = (): void => {
      setTop(Math.floor(element.scrollTop / ROW_HEIGHT));
      setRowsOnPage(Math.max(1, Math.floor(element.clientHeight / ROW_HEIGHT) - 1));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    element.addEventListener('scroll', measure, { passive: true });
    return () => {
      observer.disconnect();
      element.removeEventListener('scroll', measure);
    };
  }, [scroller]);
  return { first: Math.max(0, top - SPARE_ROWS), end: top + rowsOnPage + SPARE_ROWS, rowsOnPage };
}
