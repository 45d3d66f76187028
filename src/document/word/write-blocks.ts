import { NUMBER_WORDS } from '../../quantities/numbers';
import { parseLabel } from '../clauses/labels';
import type { Span } from '../document';
import {
  isShown,
  paragraphsIn,
  shownText,
  type Block,
  type InlinePiece,
  type WordCell,
  type WordParagraph,
} from './blocks';
import { TextBuilder } from './lines';

/** Words with single spaces between them, one separator, or characters that do not print. */
const STRETCH = /[^\s\p{Cf}]+(?: [^\s\p{Cf}]+)*|\s|\p{Cf}+/gu;
/** A cell with more than this is prose that was laid out in a table, and not a value. */
const LONGEST_VALUE = 300;
const FULL_LINE = 60;
/** The two halves of "ten (10) days". */
const IN_WORDS = new RegExp(String.raw`\b(?:${NUMBER_WORDS}|hundred|percent)$`, 'i');
const IN_DIGITS = /^\(\d+%?\)/;

/** Writes out what a person sees, and gives every piece its place in that text. */
export class BlockWriter {
  readonly lines = new TextBuilder();
  /** In the order of the text, each with the offset of the line end that it gave, if any. */
  readonly paragraphs: { paragraph: WordParagraph; lineEnd: Span }[] = [];
  private asides: Block[][] = [];
  private depth = 0;
  /** The end of the last paragraph, where it stopped in the middle of a sentence. */
  private unfinished = '';
  /** The cell being written, where its row has others. */
  private cell: WordCell | undefined;

  /** `joint` parts the paragraphs. */
  write(blocks: Block[], joint = '\n'): void {
    for (const block of blocks) {
      if (block.type === 'table') block.rows.forEach((row) => this.writeRow(row));
      else this.writeParagraph(block, joint, block === blocks.at(-1));
    }
  }

  private writeParagraph(paragraph: WordParagraph, joint: string, isLast: boolean): void {
    const indent = paragraph.indent + paragraph.firstLine;
    if (this.depth === 0) this.mendBreak(paragraph);
    paragraph.pieces = paragraph.pieces.flatMap(splitAtSeparators);
    paragraph.pieces.forEach((piece, at) => {
      const start = this.lines.offset;
      const isWrap =
        piece.text === '\n' && (joint === ' ' || carriesOn(paragraph.pieces[at + 1]?.text ?? ''));
      piece.place = { start, isWritten: isShown(piece) && this.writePiece(piece, indent, isWrap) };
    });
    const start = this.lines.offset;
    const endsCell = this.depth > 0 && isLast;
    if (!endsCell && (isLast || !paragraph.runsOn)) this.lines.separate(joint);
    this.paragraphs.push({ paragraph, lineEnd: { start, end: this.lines.offset } });
    this.asides = this.asides.concat(paragraph.asides);
    if (this.depth === 0 && this.lines.isAtLineStart) this.writeAsides();
  }

  /** A file that was made from a PDF has paragraph marks in the middle of sentences. */
  private mendBreak({ pieces, level, asides }: WordParagraph): void {
    const text = shownText(pieces).trim();
    if (!text) return;
    const isRest = carriesOn(text) || (IN_DIGITS.test(text) && IN_WORDS.test(this.unfinished));
    if (this.unfinished && level === undefined && isRest) this.lines.rejoin();
    const isCut = text.length >= FULL_LINE && /[\p{Ll},]$/u.test(text) && asides.length === 0;
    this.unfinished = isCut ? text.slice(-FULL_LINE) : '';
  }

  private writePiece({ text, look }: InlinePiece, indent: number, isWrap: boolean): boolean {
    if (text === '\n') return this.lines.separate(isWrap ? ' ' : '\n');
    // A tab that is typed inside a cell, or after "1.1", parts no cells.
    if (/^\s$/.test(text))
      return this.lines.separate(
        text === '\t' && !this.cell && !this.lines.isOnlyMarker ? text : ' ',
      );
    if (/^\p{Cf}/u.test(text)) return false;
    this.lines.write(
      text,
      look,
      indent,
      this.cell && { left: this.cell.column, right: this.cell.column + this.cell.columns - 0.5 },
    );
    return true;
  }

  private writeRow(cells: WordCell[]): void {
    this.lines.separate('\n');
    this.depth++;
    this.unfinished = '';
    const filled = cells
      .map(textsOf)
      .map((texts) => texts.join(''))
      .filter(Boolean);
    const outer = this.cell;
    for (const cell of cells) {
      this.cell = cells.length > 1 ? cell : undefined;
      this.write(cell.blocks, this.cell && isValue(cell) ? ' ' : '\n');
      this.lines.separate(this.lines.isOnlyMarker && startsWithNumber(filled) ? ' ' : '\t');
    }
    this.depth--;
    this.cell = outer;
    this.lines.separate('\n');
    if (this.depth === 0) this.writeAsides();
  }

  /** A footnote or a text box follows the paragraph, or the row, that it hangs from. */
  private writeAsides(): void {
    const { asides } = this;
    this.asides = [];
    for (const blocks of asides) {
      this.write(blocks);
      this.unfinished = '';
    }
  }
}

/** Whether the words after a line break go on with the sentence before it. */
function carriesOn(next: string): boolean {
  return /^\p{Ll}/u.test(next) && !parseLabel(next);
}

function textsOf({ blocks }: WordCell): string[] {
  return paragraphsIn(blocks).map(({ pieces }) => shownText(pieces).trim());
}

/** Whether the first cell holds a clause's number, and no value such as the year of a rent table. */
function startsWithNumber([first = '', second = '', third]: string[]): boolean {
  return /^[\p{L}“"(]/u.test(second) && (third === undefined || !/^\d+$/.test(first));
}

/** Whether a cell's paragraphs are the lines of one value, such as an address. */
function isValue(cell: WordCell): boolean {
  const texts = textsOf(cell);
  const isList = texts.slice(1).some((text) => /^[☐☒]/.test(text) || parseLabel(text));
  return !isList && texts.join('').length <= LONGEST_VALUE;
}

function splitAtSeparators(piece: InlinePiece): InlinePiece[] {
  if (!isShown(piece)) return [piece];
  const { source } = piece;
  return Array.from(piece.text.matchAll(STRETCH), ({ 0: text, index }) => ({
    ...piece,
    text,
    source: source && { ...source, from: index },
  }));
}
