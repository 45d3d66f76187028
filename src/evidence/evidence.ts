import type { Rect, Span } from '../document/document';

declare const verified: unique symbol;

/** A quote that was found in the document. Only the verifier makes it. */
export interface Evidence extends Readonly<Span> {
  readonly [verified]: true;
  /** The document's own text, not the engine's copy. */
  readonly text: string;
  /** The file that it is from, as the caller named it. `page` and `rects` are that file's own. */
  readonly document?: string;
  /** Where it starts in that file's text. `start` and `end` count through a whole family. */
  readonly startInFile: number;
  readonly clause: string;
  readonly page: number;
  readonly rects: Rect[];
  /** Show `before`, the marked `text`, then `after`: the whole sentence, with its lead-in. */
  readonly before: string;
  readonly after: string;
  /** The sums, dates and periods in `text`, as written, for a reader's eye to find. */
  readonly figures: string[];
  /** Whether the words were read from an image. */
  readonly ocr: boolean;
  /** Whether the words are an option that was left unticked. Those support no verdict. */
  readonly unticked: boolean;
  /** What to tell the reader beside the quote: read by OCR, a doubtful figure, words struck out. */
  readonly cautions: string[];
}

/** What an engine, or a stored result, says stands in the document. */
export interface Quote {
  text: string;
  /** Where it is thought to start. It tells a repeated quote apart, and proves nothing. */
  start?: number;
}

export type Verification =
  | { quote: string; verified: true; evidence: Evidence }
  | { quote: string; verified: false; cause: string };
