import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** In pixels. Every row has the same, the header too, so that a row's place can be calculated. */
export const ROW_HEIGHT = 46;
/** Columns are wider than this only where they all fit in the view. */
export const CELL_WIDTH = 168;
/** Drawn on each side of the view, so that a quick scroll shows no gap. */
const SPARE_ROWS = 4;
const SPARE_COLUMNS = 1;

/** Both take a place that counts from 0, and leaves out the header and the documents' names. */
export interface VisibleCells {
  hasRow: (at: number) => boolean;
  hasColumn: (at: number) => boolean;
  /** How many fit below the header. */
  rowsOnPage: number;
  columnsOnPage: number;
}

/** The cells that are in view. Only those are drawn, however many there are. */
export function useVisibleCells(scroller: RefObject<HTMLElement | null>): VisibleCells {
  const [top, setTop] = useState(0);
  const [left, setLeft] = useState(0);
  const [rowsOnPage, setRowsOnPage] = useState(1);
  const [columnsOnPage, setColumnsOnPage] = useState(1);
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return undefined;
    const measure = (): void => {
      setTop(Math.floor(element.scrollTop / ROW_HEIGHT));
      setLeft(Math.floor(element.scrollLeft / CELL_WIDTH));
      setRowsOnPage(Math.max(1, Math.floor(element.clientHeight / ROW_HEIGHT) - 1));
      setColumnsOnPage(Math.ceil(element.clientWidth / CELL_WIDTH));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    element.addEventListener('scroll', measure, { passive: true });
    return () => {
      observer.disconnect();
      element.removeEventListener('scroll', measure);
    };
  }, [scroller]);
  return {
    hasRow: (at) => at >= top - SPARE_ROWS && at < top + rowsOnPage + SPARE_ROWS,
    hasColumn: (at) => at >= left - SPARE_COLUMNS && at < left + columnsOnPage + SPARE_COLUMNS,
    rowsOnPage,
    columnsOnPage,
  };
}
