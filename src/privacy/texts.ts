import type { Document, Finding, Page, Rect, Span } from '../document/document';
import { pageAt, rectsOf, textOf } from '../document/places';
import { PhraseIndex, spansOf } from './phrases';

/** A text of the document, and where on the page a part of it is. */
export class PlacedText {
  private index: PhraseIndex | undefined;

  constructor(
    readonly text: string,
    readonly rectsOf: (span: Span) => Rect[],
    readonly pageAt: (offset: number) => number,
    /** What holds it, where it is on no page. */
    readonly holder?: string,
  ) {}

  find(phrase: string): Span[] {
    return (this.index ??= new PhraseIndex(this.text)).find(phrase);
  }
}

const known = new WeakMap<Document, [PlacedText, ...PlacedText[]]>();

/** All that the pages hold, seen or not: the body, the furniture, and text that is no evidence. */
export function textsOf(document: Document): [body: PlacedText, ...rest: PlacedText[]] {
  const texts = known.get(document) ?? [
    new PlacedText(
      document.text,
      (span) => rectsOf(document, span),
      (offset) => pageAt(document, offset),
    ),
    ...document.furniture.map(
      ({ text, rect }) =>
        new PlacedText(
          text,
          () => [rect],
          () => rect.page,
        ),
    ),
    ...document.findings.map(placeByLine),
  ];
  known.set(document, texts);
  return texts;
}

/** A finding has no box for each character, but where it has a rect for each line, those will do. */
function placeByLine({ text, rects, page }: Finding): PlacedText {
  const lineAt = (offset: number): number => text.slice(0, offset).split('\n').length - 1;
  const hasRectPerLine = lineAt(text.length) + 1 === rects.length;
  const rectsOfSpan = ({ start, end }: Span): Rect[] =>
    hasRectPerLine ? rects.slice(lineAt(start), lineAt(end - 1) + 1) : rects;
  return new PlacedText(text, rectsOfSpan, () => page);
}

export interface PlacedWord {
  text: string;
  /** Its first line, where it is broken over two. */
  rect: Rect;
}

/** The visible words of a page, as `pattern` parts them. */
export function wordsOn(document: Document, page: Page, pattern = /[\p{L}\p{N}]+/gu): PlacedWord[] {
  return spansOf(textOf(document, page), pattern).flatMap(({ start, end }) => {
    const span = { start: page.start + start, end: page.start + end };
    // With its neighbours gone, a small figure may be read as a superscript.
    const text = textOf(document, span).normalize('NFKC');
    return rectsOf(document, span)
      .slice(0, 1)
      .map((rect) => ({ text, rect }));
  });
}
