import type { Element } from './xml';

/** How a stretch of text is set. */
export interface TextFormat {
  bold: boolean;
  italic: boolean;
  underline: boolean;
  raised: boolean;
  /** In points. */
  size: number;
}

/** Who made a tracked change. */
export interface Revision {
  author: string;
  moved: boolean;
}

export interface ConcealedText {
  kind: 'hidden-text' | 'covered-text' | 'struck-text';
  detail: string;
}

/** What holds for all the text inside an element. */
export interface EnclosingMarkup {
  inserted?: Revision;
  deleted?: Revision;
}

/** Characters that are set alike, or something else that has a place among them. */
export interface InlinePiece extends EnclosingMarkup {
  /**
   * `number` is an automatic number or a note's mark; `page` is where a page starts; `picture` has
   * no text; the text of `comment` is its id, and that of `unread` says what was not read.
   */
  role: 'text' | 'number' | 'page' | 'picture' | 'comment' | 'unread';
  text: string;
  look: TextFormat;
  concealed?: ConcealedText;
  /** Where typed text stands in the file. Text that Word works out, such as a field's, has none. */
  source?: { run: Element; node: Element; from: number; parent: Element };
  /** Where it stands in `Document.text`, once that is written, and whether it takes up room there. */
  place?: { start: number; isWritten: boolean };
}

export interface WordParagraph {
  type: 'paragraph';
  element: Element;
  pieces: InlinePiece[];
  /** Both in points: its left edge, and how far its first line stands from that. */
  indent: number;
  firstLine: number;
  alignment: string;
  /** Its level in an automatic list, from 0. */
  level: number | undefined;
  /** What is tracked of its paragraph mark. */
  mark: EnclosingMarkup;
  /** Its mark is deleted or hidden, so the next paragraph carries on its line. */
  runsOn: boolean;
  /** The text boxes and footnotes that hang from it. */
  asides: Block[][];
}

export interface WordCell {
  /** Counted from 0. */
  column: number;
  columns: number;
  blocks: Block[];
}

export interface WordTable {
  type: 'table';
  rows: WordCell[][];
  /** Of its columns, in any unit. */
  widths: number[];
}

export type Block = WordParagraph | WordTable;

/** Whether a person sees it once the changes are accepted. */
export function isShown({ role, deleted, concealed }: InlinePiece): boolean {
  return (role === 'text' || role === 'number') && !deleted && !concealed;
}

export function shownText(pieces: InlinePiece[]): string {
  return pieces.map((piece) => (isShown(piece) ? piece.text : '')).join('');
}

/** In reading order, but for those in text boxes and notes. */
export function paragraphsIn(blocks: Block[]): WordParagraph[] {
  return blocks.flatMap((block) =>
    block.type === 'paragraph'
      ? block
      : block.rows.flat().flatMap((cell) => paragraphsIn(cell.blocks)),
  );
}
