import type { Span } from '../../document/document';
import { clamp } from './geometry';

/** A line above or below is a worse guess than a word far along the pointer's own line. */
const VERTICAL_WEIGHT = 8;

export interface PageSelection extends Span {
  /** The pages on which it starts and ends. Their text must stay while it lasts. */
  pages: number[];
}

/** What is selected, in offsets of the document's text. */
export function readSelection(): PageSelection | undefined {
  const selection = getSelection();
  if (!selection || selection.isCollapsed) return undefined;
  const range = selection.getRangeAt(0);
  const pieces = piecesIn(document);
  const first = pieces.find((piece) => range.intersectsNode(piece));
  const last = pieces.findLast((piece) => range.intersectsNode(piece));
  if (!first || !last) return undefined;
  const from = range.startContainer === first.firstChild ? range.startOffset : 0;
  const to = range.endContainer === last.firstChild ? range.endOffset : last.textContent.length;
  return {
    start: Number(first.dataset.start) + from,
    end: Number(last.dataset.start) + to,
    pages: [first, last].map((piece) => Number(piece.closest<HTMLElement>('.page')?.dataset.page)),
  };
}

export function selectPage(page: number): void {
  const layer = document.querySelector(`.page[data-page="${page}"] .text-layer`);
  if (layer) getSelection()?.selectAllChildren(layer);
}

/**
 * Selects by nearness to the pointer until the button is let go. Left to the browser, a selection
 * over positioned words leaps to the page's end whenever the pointer is between two lines.
 */
export function dragSelection(start: MouseEvent, scroller: HTMLElement): void {
  const selection = getSelection();
  const extend = (event: MouseEvent): void => {
    const caret = caretNear(event);
    if (caret && selection?.anchorNode) selection.extend(...caret);
  };
  const anchor = caretNear(start);
  if (start.shiftKey) extend(start);
  else if (anchor) selection?.collapse(...anchor);

  const dragging = new AbortController();
  const onMove = (event: MouseEvent): void => {
    // The button may have been let go outside the page, unseen.
    if (event.buttons === 0) dragging.abort();
    if (dragging.signal.aborted) return;
    const { top, bottom } = scroller.getBoundingClientRect();
    scroller.scrollBy(0, event.clientY - clamp(event.clientY, top, bottom));
    extend(event);
  };
  addEventListener('mousemove', onMove, { signal: dragging.signal });
  addEventListener('mouseup', () => dragging.abort(), { signal: dragging.signal });
}

function caretNear({ clientX, clientY }: MouseEvent): [Node, number] | undefined {
  const distanceTo = (element: Element): number => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const across = Math.abs(clientX - clamp(clientX, left, right));
    return across + VERTICAL_WEIGHT * Math.abs(clientY - clamp(clientY, top, bottom));
  };
  const page = nearest([...document.querySelectorAll('.page')], distanceTo);
  const piece = page && nearest(piecesIn(page), distanceTo);
  if (!piece?.firstChild) return undefined;
  const { left, width } = piece.getBoundingClientRect();
  const share = width > 0 ? clamp((clientX - left) / width, 0, 1) : 0;
  return [piece.firstChild, Math.round(share * piece.textContent.length)];
}

function nearest<T>(items: T[], distanceTo: (item: T) => number): T | undefined {
  const distances = items.map(distanceTo);
  return items[distances.indexOf(Math.min(...distances))];
}

function piecesIn(root: ParentNode): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>('[data-start]')];
}
