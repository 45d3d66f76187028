import { isMarker } from '../clauses/labels';
import type { HorizontalExtent, LaidOutParagraph } from '../clauses/paragraph';
import type { TextFormat } from './blocks';

/** Where two separators meet, the later of these wins. */
const STRENGTH = ['', ' ', '\t', '\n'];
const LONGEST_MARKER = 16;

/** Builds `Document.text`, with one separator between any two words. */
export class TextBuilder {
  readonly paragraphs: LaidOutParagraph[] = [];
  private readonly parts: string[] = [];
  private length = 0;
  private separator = '';
  /** The start of the present line. */
  private opening = '';

  /** Where the next word will stand. */
  get offset(): number {
    return this.length + this.separator.length;
  }

  get text(): string {
    return this.parts.join('');
  }

  get isAtLineStart(): boolean {
    return this.length === 0 || this.separator === '\n';
  }

  /** Whether the line so far is a number, a bullet or a tick box. */
  get isOnlyMarker(): boolean {
    return isMarker(this.opening);
  }

  /** Returns whether the separator takes up new room. */
  separate(separator: string): boolean {
    if (this.length === 0) return false;
    const isNew = this.separator === '';
    if (STRENGTH.indexOf(separator) > STRENGTH.indexOf(this.separator)) this.separator = separator;
    return isNew;
  }

  /** Takes back the end of the line. */
  rejoin(): void {
    if (this.separator) this.separator = ' ';
  }

  write(words: string, { size, bold }: TextFormat, indent: number, cell?: HorizontalExtent): void {
    const start = this.offset;
    const startsCell = this.isAtLineStart || this.separator === '\t';
    if (this.isAtLineStart) {
      this.paragraphs.push({ start, end: start, boldEnd: start, size, indent });
      this.opening = words;
    } else if (this.opening.length <= LONGEST_MARKER) {
      this.opening += this.separator + words;
    }
    this.parts.push(this.separator, words);
    this.separator = '';
    this.length = start + words.length;

    const paragraph = this.paragraphs.at(-1);
    if (!paragraph) return;
    if (cell && startsCell) (paragraph.cells ??= []).push(cell);
    if (bold && (paragraph.boldStart === undefined || paragraph.boldEnd === paragraph.end)) {
      paragraph.boldStart ??= start;
      paragraph.boldEnd = this.length;
    }
    paragraph.end = this.length;
  }
}
