import type { Document, Span } from '../../document/document';
import { indexAt } from '../../document/places';
import { remember } from '../remember';

/** A paragraph, or a table's row. */
export interface TextLine extends Span {
  text: string;
}

/** The lines that count: none from a table of contents, and no option that was left unticked. */
export const linesOf = remember((document: Document): TextLine[] => {
  const { text, clauses, unticked } = document;
  return [...text.matchAll(/^.+$/gm)]
    .map(({ 0: line, index }) => ({ text: line, start: index, end: index + line.length }))
    .filter(({ start, end }) => {
      const option = unticked[indexAt(unticked, start + 4)];
      const isUnticked = option && option.start <= start + 4 && option.end >= end;
      return !isUnticked && clauses[indexAt(clauses, start)]?.kind !== 'contents';
    });
});

/** Those of `items`, which are in order, that start within `span`. */
export function within<T extends Span>(items: readonly T[], { start, end }: Span): T[] {
  return items
    .slice(indexAt(items, start), indexAt(items, end) + 1)
    .filter((item) => item.start >= start && item.start < end);
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}
