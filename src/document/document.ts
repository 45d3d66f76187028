import type { Lock } from '../store/lock';

/** A stretch of `Document.text`: from `start`, up to but not including `end`. */
export interface Span {
  start: number;
  end: number;
}

/** In fractions of the page as displayed, from its top left. Pages count from 1. */
export interface Rect {
  page: number;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A PDF or a Word file as a person sees it. Plain data: it survives a structured clone. */
export interface Document {
  /** SHA-256 of the file's bytes. */
  hash: string;
  /** Set where a password was needed. Whatever is stored of the text is encrypted under it. */
  lock?: Lock;
  /** The files that `bindDocuments` made it from, in order. Pages are counted through them all. */
  files?: BoundFile[];
  /**
   * The visible text in reading order, without furniture. A paragraph or table row is one line,
   * even across pages; a tab parts the cells of a row. Tick boxes are `☒` and `☐`.
   */
  text: string;
  /** Left, top, right and bottom for each character of `text`, in 65,535ths of its page. */
  boxes: Uint16Array;
  /**
   * Where a printed line ended in a hyphen: the offset at which the word goes on. The hyphen stays
   * in `text` ("two-bedroom") unless it only broke the word ("instal-lations").
   */
  hyphenBreaks: number[];
  /** Where text that is no evidence (struck out, painted over) was left out of a sentence. */
  gaps: number[];
  /** Words that OCR or a font repair is unsure of. */
  doubts: Span[];
  /** Options beside an empty tick box. */
  unticked: Span[];
  pages: Page[];
  /** Text that lies in the span of a later page than its own: the cells of a row that crosses pages. */
  displaced?: (Span & { page: number })[];
  /** In order. Every paragraph of `text` is in exactly one. */
  clauses: Clause[];
  /** In order. Their rows are lines of `text` too. */
  tables: DocumentTable[];
  furniture: Furniture[];
  findings: Finding[];
  /** Dark boxes painted to hide something, whether text, a part of an image or nothing. */
  blackBoxes: Rect[];
  /** Signed signature fields, ink and stamp annotations, and pictures that may be signatures. */
  signatures: Rect[];
  /** A Word file's, in order. `text` is the draft with all of them accepted. */
  trackedChanges?: TrackedChange[];
}

/** An insertion's span is its words. A deletion's is empty, and stands where its words stood. */
export interface TrackedChange extends Span {
  kind: 'insertion' | 'deletion';
  /** A paragraph mark is `\n`. A deletion's is as typed, with no automatic numbers. */
  text: string;
  author: string;
  /** A move is a deletion in one place and an insertion in another. */
  moved: boolean;
}

export interface BoundFile extends Span {
  name: string;
  hash: string;
  firstPage: number;
}

export interface Page extends Span {
  number: number;
  /** In points, as displayed. */
  width: number;
  height: number;
  /** A `word` page has no boxes, and starts where it did when Word last saved the file. */
  reading: 'text' | 'word' | 'repaired' | 'scan-layer' | 'ocr' | 'blank' | 'unread';
  /** Why the page, or a part of it, could not be read. */
  problem?: string;
}

/** A clause's span is its own number, heading and words, and ends where its first child starts. */
export interface Clause extends Span {
  /** As cited: "1.9(b)", "Article IV", "Schedule 2, 3". Empty where it has none. */
  number: string;
  /** Its own heading, whether on a line of its own or run in. Empty where it has none. */
  heading: string;
  /** The index of the clause that it stands under. */
  parent: number | undefined;
  /** `heading` has no words of its own; `contents` is a table of contents. */
  kind: 'clause' | 'heading' | 'contents';
}

/** Lines that follow one another, each with a tab between its cells. */
export interface DocumentTable extends Span {
  /** The rows that name its columns, if it has any. */
  head?: Span;
  /** By column. A column may have none. */
  headings: string[];
  /** Without the rows of headings. */
  rows: TableRow[];
}

export interface TableRow extends Span {
  /** An empty cell is left out. */
  cells: TableCell[];
}

export interface TableCell extends Span {
  /** Counts from 0. */
  column: number;
}

/** A running header or footer, a page number or a watermark. */
export interface Furniture {
  kind: 'header' | 'footer' | 'watermark';
  text: string;
  rect: Rect;
}

export interface Finding {
  kind:
    | 'hidden-text'
    | 'covered-text'
    | 'struck-text'
    | 'personal-data'
    | 'unread-page'
    | 'tracked-insertion'
    | 'tracked-deletion'
    | 'comment'
    | 'attachment'
    | 'pending-redaction'
    | 'metadata';
  page: number;
  text: string;
  /** What is the matter, in a few words: "white on white", "email address". */
  detail: string;
  rects: Rect[];
  /** What a Word file has instead of rects. It is empty where the words are not in the text. */
  spanInFile?: Span;
}
