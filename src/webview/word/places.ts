import type { Span } from '../../document/document';

const placed = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>('[data-start]')];
const startOf = (element: HTMLElement): number => Number(element.dataset.start);
const endOf = (element: HTMLElement): number => startOf(element) + element.textContent.length;

/** What is selected, in the offsets of the document's text. */
export function selectedSpan(): Span | undefined {
  const selection = getSelection();
  if (!selection || selection.isCollapsed) return undefined;
  const range = selection.getRangeAt(0);
  const touched = placed().filter((element) => range.intersectsNode(element));
  const [first, last] = [touched[0], touched.at(-1)];
  if (!first || !last) return undefined;
  const start =
    startOf(first) + (range.startContainer === first.firstChild ? range.startOffset : 0);
  const end =
    range.endContainer === last.firstChild ? startOf(last) + range.endOffset : endOf(last);
  return start < end ? { start, end } : undefined;
}

/** Brings the start of a span into the upper part of the view, unless the span is there in whole. */
export function scrollToSpan(scroller: HTMLElement, { start, end }: Span): void {
  const all = placed();
  const first = all.find((element) => endOf(element) > start) ?? all.at(-1);
  const last = all.findLast((element) => startOf(element) < end) ?? first;
  if (!first || !last) return;
  const view = scroller.getBoundingClientRect();
  const [{ top }, { bottom }] = [first.getBoundingClientRect(), last.getBoundingClientRect()];
  if (top < view.top || bottom > view.bottom)
    scroller.scrollBy(0, top - view.top - view.height / 4);
}

/** Goes to the next tracked change below the upper part of the view, or the last one above it. */
export function scrollToChange(scroller: HTMLElement, step: 1 | -1): void {
  const view = scroller.getBoundingClientRect();
  const distances = [...document.querySelectorAll('ins, del')].map(
    (change) => change.getBoundingClientRect().top - view.top - view.height / 4,
  );
  const next =
    step > 0 ? distances.find((each) => each > 1) : distances.findLast((each) => each < -1);
  scroller.scrollBy(0, next ?? 0);
}
