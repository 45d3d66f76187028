import type { Rect, Span } from '../document/document';
import type { Evidence } from '../evidence/evidence';

/** Something lit on the page. Each tone has its own colour and symbol. */
export interface Mark {
  /** Unique within its layer. */
  id: string;
  tone:
    | 'quote'
    | 'passage'
    | 'pass'
    | 'fail'
    | 'unclear'
    | 'expected'
    | 'finding'
    | 'redaction'
    | 'superseded';
  rects: Rect[];
  /** Where it stands in its file's text. A Word file has no pages, and is lit by this alone. */
  span?: Span;
  /** For its tooltip and for screen readers. */
  label: string;
}

/** Where a quote is lit, in its own file. */
export function placeOfQuote({ rects, startInFile, text }: Evidence): Pick<Mark, 'rects' | 'span'> {
  return { rects, span: { start: startInFile, end: startInFile + text.length } };
}
