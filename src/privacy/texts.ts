import type { Document, Finding, Rect, Span } from '../document/document';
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
    ...document.findings.map(placeByLine),
  ];
}

/** A finding has no box for each character, but where it has a rect for each line, those will do. */
function placeByLine({ text, rects }: Finding): PlacedText {
  const lineAt = (offset: number): number => text.slice(0, offset).split('\n').length - 1;
  const hasRectPerLine = lineAt(text.length) + 1 === rects.length;
  return {
    text,
    rectsOf: ({ start, end }) =>
      hasRectPerLine ? rects.slice(lineAt(start), lineAt(end - 1) + 1) : rects,
  };
}
