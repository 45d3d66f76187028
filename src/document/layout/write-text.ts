import { clamp, glyphBox, widthOf } from '../boxes';
import type { LaidOutParagraph } from '../clauses/paragraph';
import { asDisplayed } from '../displayed';
import type { Document, Span } from '../document';
import type { PageContent } from '../page-content';
import { BOX_SCALE } from '../places';
import { findHyphenBreaks } from './hyphens';
import type { FlowLine } from './flow-line';
import type { PrintedWord } from './word';

interface WrittenText extends Pick<
  Document,
  'text' | 'boxes' | 'hyphenBreaks' | 'gaps' | 'doubts' | 'displaced'
> {
  paragraphs: LaidOutParagraph[];
  /** Where the text of each page that has any starts, by its number. */
  pageStarts: Map<number, number>;
}

const SEPARATORS = { paragraph: '\n', cell: '\t', wrap: ' ' };
/** Where two separators meet around something left out, the later of these wins. */
const STRENGTH = ['', ' ', '\t', '\n'];

/** Writes out the lines, with a box for every character. */
export function writeText(flow: FlowLine[]): WrittenText {
  const room = flow.reduce((sum, { line }) => sum + line.text.length + line.words.length + 1, 0);
  const writer = new TextWriter(room);
  const hyphens = findHyphenBreaks(flow);
  let isInWord = false;
  for (const entry of flow) {
    const { words, separators } = entry.line;
    const hyphen = hyphens.get(entry);
    if (isInWord) writer.breakWord();
    else writer.separate(SEPARATORS[entry.joint]);
    words.forEach((word, at) => {
      writer.separate(separators[at] ?? '');
      writer.write(word, entry, at === words.length - 1 && !!hyphen?.dropped);
    });
    isInWord = hyphen !== undefined;
  }
  return writer.finish();
}

class TextWriter {
  private readonly parts: string[] = [];
  private readonly boxes: Uint16Array;
  private readonly hyphenBreaks: number[] = [];
  private readonly gaps = new Set<number>();
  private readonly doubts: Span[] = [];
  private readonly paragraphs: LaidOutParagraph[] = [];
  private readonly pageStarts = new Map<number, number>();
  private length = 0;
  private pending = '';
  private readonly displaced: NonNullable<Document['displaced']> = [];
  private lastPage = 0;

  constructor(room: number) {
    this.boxes = new Uint16Array(4 * room);
  }

  separate(separator: string): void {
    const isStronger =
      !this.pending || STRENGTH.indexOf(separator) > STRENGTH.indexOf(this.pending);
    if (isStronger) this.pending = separator;
  }

  breakWord(): void {
    this.hyphenBreaks.push(this.length);
  }

  write(word: PrintedWord, entry: FlowLine, dropsHyphen: boolean): void {
    if (!word.text) {
      // What was left out at the start of a paragraph belongs to that paragraph.
      this.gaps.add(this.length + (this.pending === '\n' && this.length > 0 ? 1 : 0));
      return;
    }
    const startsParagraph = this.length === 0 || this.pending === '\n';
    const startsCell = startsParagraph || this.pending === '\t';
    if (this.length > 0 && this.pending) this.writeSeparator();
    this.pending = '';
    if (startsParagraph) this.startParagraph(entry);

    const start = this.length;
    const text = dropsHyphen ? word.text.slice(0, -1) : word.text;
    this.parts.push(text);
    this.writeBoxes(word, entry.page);
    this.length = start + text.length;
    this.notePage(entry.page.number, start);
    this.noteCell(word, startsCell);
    this.note(word, start);
  }

  finish(): WrittenText {
    const { hyphenBreaks, doubts, paragraphs, pageStarts, length } = this;
    const gaps = [...new Set([...this.gaps].map((gap) => Math.min(gap, length)))].sort(
      (a, b) => a - b,
    );
    const boxes = this.boxes.slice(0, 4 * length);
    const displaced = this.displaced.length > 0 && { displaced: this.displaced };
    const text = this.parts.join('');
    return { text, boxes, hyphenBreaks, gaps, doubts, ...displaced, paragraphs, pageStarts };
  }

  /** Its box is the right edge of the character before it. */
  private writeSeparator(): void {
    const at = 4 * this.length++;
    this.parts.push(this.pending);
    this.boxes.copyWithin(at, at - 4, at);
    this.boxes[at] = this.boxes[at + 2] ?? 0;
  }

  private startParagraph({ line, column, page }: FlowLine): void {
    const start = this.length;
    const indent = line.left - column.left;
    const look = { boldEnd: start, size: line.size, indent, cells: [] };
    this.paragraphs.push({ start, end: start, page: page.number, ...look });
  }

  /** The letters of a ligature share its box equally. */
  private writeBoxes({ run, from, to }: PrintedWord, page: PageContent): void {
    const { boxes } = this;
    const across = BOX_SCALE / page.width;
    const down = BOX_SCALE / page.height;
    let at = 4 * this.length;
    for (let glyph = from; glyph < to; glyph++) {
      const characters = run.glyphs[glyph]?.length ?? 0;
      const box = asDisplayed(glyphBox(run, glyph), page);
      const step = widthOf(box) / characters;
      for (let character = 0; character < characters; character++) {
        boxes[at++] = clamp((box.left + character * step) * across, 0, BOX_SCALE);
        boxes[at++] = clamp(box.top * down, 0, BOX_SCALE);
        boxes[at++] = clamp((box.left + (character + 1) * step) * across, 0, BOX_SCALE);
        boxes[at++] = clamp(box.bottom * down, 0, BOX_SCALE);
      }
    }
  }

  private notePage(page: number, start: number): void {
    if (page > this.lastPage) {
      this.pageStarts.set(page, start);
      this.lastPage = page;
    } else if (page < this.lastPage) {
      const last = this.displaced.at(-1);
      if (last?.page === page && start <= last.end + 1) last.end = this.length;
      else this.displaced.push({ start, end: this.length, page });
    }
  }

  private noteCell({ left, right }: PrintedWord, isNew: boolean): void {
    const cells = this.paragraphs.at(-1)?.cells;
    const cell = isNew ? undefined : cells?.at(-1);
    if (cell) {
      cell.left = Math.min(cell.left, left);
      cell.right = Math.max(cell.right, right);
    } else {
      cells?.push({ left, right });
    }
  }

  private note({ run, from, to }: PrintedWord, start: number): void {
    const end = this.length;
    if (run.doubts?.some((glyph) => glyph >= from && glyph < to)) this.doubts.push({ start, end });
    const paragraph = this.paragraphs[this.paragraphs.length - 1];
    if (!paragraph) return;
    const isFirstBold = paragraph.boldStart === undefined;
    if (run.font.bold && (isFirstBold || paragraph.boldEnd === paragraph.end)) {
      paragraph.boldStart ??= start;
      paragraph.boldEnd = end;
    }
    paragraph.end = end;
  }
}
