import type { Document, Rect, Span } from '../document/document';
import { rectsOf } from '../document/places';

/** A text of the document, and where on the page a part of it is. */
export interface PlacedText {
  text: string;
  rectsOf(span: Span): Rect[];
}

/** All that the pages hold, seen or not: the body, the furniture, and text that is no evidence. */
export function textsOf(document: Document): PlacedText[] {
  return [
    { text: document.text, rectsOf: (span) => rectsOf(document, span) },
    ...document.furniture.map(({ text, rect }) => ({ text, rectsOf: () => [rect] })),
    ...document.findings.map(({ text, rects }) => ({ text, rectsOf: () => rects })),
  ];
}
