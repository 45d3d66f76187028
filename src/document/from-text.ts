import { hashContent } from '../store/hash';
import { findClauses } from './clauses/find-clauses';
import { parseLabel } from './clauses/labels';
import type { LaidOutParagraph } from './clauses/paragraph';
import { findUnticked } from './clauses/unticked';
import type { Document } from './document';
import { BOX_SCALE } from './places';
import { findTables } from './tables/find-tables';

const PAGE = { number: 1, width: 595, height: 842, reading: 'text' } as const;
const FONT_SIZE = 11;

/** Plain text as a one-page document, for a rule's examples. A blank line ends a paragraph. */
export function documentFromText(source: string): Document {
  const lines = source.split(/(?:\r\n?|\n)\s*(?:\r\n?|\n)/).flatMap(unwrap);
  const text = lines.join('\n');
  let start = 0;
  const paragraphs = lines.map((line): LaidOutParagraph => {
    const paragraph = {
      start,
      end: start + line.length,
      boldEnd: start,
      size: FONT_SIZE,
      indent: 0,
    };
    start = paragraph.end + 1;
    return paragraph;
  });
  const clauses = findClauses(text, paragraphs);
  return {
    hash: hashContent(source),
    text,
    boxes: gridOf(paragraphs, text.length),
    hyphenBreaks: [],
    gaps: [],
    doubts: [],
    unticked: findUnticked(text, paragraphs, clauses),
    pages: [{ ...PAGE, start: 0, end: text.length }],
    clauses,
    tables: findTables(text, paragraphs),
    furniture: [],
    findings: [],
    blackBoxes: [],
    signatures: [],
  };
}

/** Joins the lines of a paragraph. A table's row, an option or a list's item starts a new one. */
function unwrap(block: string): string[] {
  const paragraphs: string[] = [];
  for (const raw of block.split(/\r\n?|\n/)) {
    const line = raw.trim().replace(/\s+/g, (space) => (space.includes('\t') ? '\t' : ' '));
    if (!line) continue;
    const last = paragraphs.at(-1);
    const isItem =
      parseLabel(line) && !/\b(?:clause|section|paragraph|of|in|to|the)$/i.test(last ?? '');
    const isApart =
      last === undefined || isItem || /^[☐☒]/.test(line) || (last + line).includes('\t');
    if (isApart) paragraphs.push(line);
    else paragraphs[paragraphs.length - 1] = `${last} ${line}`;
  }
  return paragraphs;
}

/** Each paragraph is one printed line, spread over the width of the page. */
function gridOf(paragraphs: LaidOutParagraph[], length: number): Uint16Array {
  const boxes = new Uint16Array(4 * length);
  const height = BOX_SCALE / paragraphs.length;
  paragraphs.forEach(({ start, end }, row) => {
    const width = BOX_SCALE / (end - start);
    for (let column = 0; column < end - start; column++) {
      const box = [column * width, row * height, (column + 1) * width, (row + 1) * height];
      boxes.set(box, 4 * (start + column));
    }
  });
  return boxes;
}
