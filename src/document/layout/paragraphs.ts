import { widthOf } from '../boxes';
import { parseLabel } from '../clauses/labels';
import type { PageContent } from '../page-content';
import { splitColumns } from './columns';
import { carriesOn, type Line } from './lines';
import { arrangeRows } from './rows';
import type { Sheet } from './sheet';
import { commonest } from './statistics';

/** A line in reading order. */
export interface FlowLine {
  line: Line;
  page: PageContent;
  column: Column;
  /** How it follows the line before. */
  joint: 'paragraph' | 'cell' | 'wrap';
}

/** A column of a page, or a stretch of it that has only one. */
interface Column {
  left: number;
  right: number;
  /** From one baseline of a paragraph to the next, as a multiple of the font's size. */
  pitch: number;
}

const USUAL_PITCH = 1.3;
const PITCH_TOLERANCE = 1.17;
const SIZE_TOLERANCE = 0.13;
/** A line this long is prose, however narrow its block. */
const LONG_LINE = 45;
const FOOTNOTE_SIZE = 0.92;

const ENDS_SENTENCE = /[.:;!?][”"’')\]]*$|[;,] (?:and|or|and\/or|but)$|[:,] ?[-–—]$/;
const ENDS_MID_SENTENCE =
  /(?:\p{L}-|\b(?:the|of|a|an|to|in|by|with|for|any|such|this|that|under|at|on|from|than|as|be|not|shall|clauses?|[Ss]ections?|paragraphs?))$/u;

/** Every line of the sheets in reading order, each marked with how it follows the one before. */
export function flowOf(sheets: Sheet[]): FlowLine[] {
  const flow: FlowLine[] = [];
  const usualPitch = pitchOf(sheets.flatMap(({ lines }) => lines)) ?? USUAL_PITCH;
  let asides: FlowLine[] = [];
  let paragraphStart = 0;
  for (const sheet of sheets) {
    const { page, rules } = sheet;
    const footnotes = footnotesOf(sheet);
    const body = sheet.lines.slice(0, sheet.lines.length - footnotes.length);
    const place = (lines: Line[]): FlowLine[] => {
      const column = columnOf(lines, usualPitch);
      return arrangeRows(lines, rules).map((line) => ({ line, page, column, joint: 'paragraph' }));
    };
    for (const next of splitColumns(body, rules).flatMap(place)) {
      next.joint = jointOf(flow.at(-1), next, flow[paragraphStart]);
      // Footnotes give way to a paragraph that runs on to the next page.
      const canGiveWay =
        next.joint !== 'paragraph' && flow[paragraphStart]?.page === asides[0]?.page;
      if (asides.length > 0) {
        flow.splice(canGiveWay ? paragraphStart : flow.length, 0, ...asides);
        if (canGiveWay) paragraphStart += asides.length;
        else next.joint = 'paragraph';
        asides = [];
      }
      if (next.joint === 'paragraph') paragraphStart = flow.length;
      flow.push(next);
    }
    flow.push(...asides);
    asides = [footnotes, ...sheet.sideways.map((line) => [line])].flatMap(place);
    asides.forEach((next, at) => (next.joint = jointOf(asides[at - 1], next, undefined)));
  }
  return flow.concat(asides);
}

/** Small print at the foot of the page that starts with a footnote's mark. */
function footnotesOf({ lines, height }: Sheet): Line[] {
  const bodySize = commonest(lines, ({ size }) => Math.round(2 * size) / 2, widthOf) ?? 0;
  const start = lines.findLastIndex(({ size }) => size > FOOTNOTE_SIZE * bodySize) + 1;
  const first = lines[start];
  const isFootnote =
    first && first.top > height / 2 && /^(?:\d{1,3} ?\p{L}|[*†‡])/u.test(first.text);
  return isFootnote ? lines.slice(start) : [];
}

function columnOf(lines: Line[], usualPitch: number): Column {
  const left = Math.min(...lines.map((line) => line.left));
  const prose = lines.filter(({ text }) => text.length >= LONG_LINE && !text.includes('\t'));
  const hasWrapped = lines.some(({ text }) => carriesOn(text));
  const right = Math.max(...(prose.length >= 3 ? prose : lines).map((line) => line.right));
  // With no prose to show the right edge, no line can be said to have reached it.
  const isEdgeKnown = prose.length > 0 || hasWrapped;
  return { left, right: isEdgeKnown ? right : Infinity, pitch: pitchOf(lines) ?? usualPitch };
}

function pitchOf(lines: Line[]): number | undefined {
  const pitches = lines.flatMap((line, at) => {
    const above = lines[at - 1];
    const isWrapped = above && carriesOn(line.text) && !ENDS_SENTENCE.test(above.text);
    return isWrapped && line.bottom > above.bottom ? (line.bottom - above.bottom) / line.size : [];
  });
  return pitches.length < 2 ? undefined : pitches.sort((a, b) => a - b)[pitches.length >> 1];
}

function jointOf(
  last: FlowLine | undefined,
  next: FlowLine,
  first: FlowLine | undefined,
): FlowLine['joint'] {
  const { inRow, text } = next.line;
  if (!last || inRow === 'first-cell') return 'paragraph';
  if (inRow === 'next-cell') return 'cell';
  if (startsClause(last, next)) return 'paragraph';
  if (inRow === 'same-cell') return 'wrap';
  const isRow = !!last.line.inRow || (first?.line.text ?? '').includes('\t');
  if (text.includes('\t') && (isRow || !ENDS_MID_SENTENCE.test(last.line.text))) return 'paragraph';
  const isBelow = next.page === last.page && next.line.top > last.line.top;
  const wraps = isBelow ? wrapsBelow(last, next, isRow) : wrapsToNextColumn(last, next);
  return wraps ? 'wrap' : 'paragraph';
}

/** A number may also start a line by chance, as in "sixty / (60) days". */
function startsClause(last: FlowLine, next: FlowLine): boolean {
  const { text, hangs } = next.line;
  if (/^[☐☒]/.test(text)) return true;
  const label = parseLabel(text);
  if (!label) return false;
  if (hangs || label.kind === 'bullet' || ENDS_SENTENCE.test(last.line.text)) return true;
  if (ENDS_MID_SENTENCE.test(last.line.text)) return false;
  const startsSentence = label.kind !== 'item' && /^\s*\p{Lu}/u.test(text.slice(label.length));
  return !isFull(last, next) || startsSentence;
}

function wrapsBelow(last: FlowLine, next: FlowLine, isRow: boolean): boolean {
  const [above, line] = [last.line, next.line];
  const pitch = (line.bottom - above.bottom) / Math.max(line.size, above.size);
  const isUnfinished = !ENDS_SENTENCE.test(above.text);
  const isPlainlyWrapped = isUnfinished && carriesOn(line.text);
  const widest = PITCH_TOLERANCE * next.column.pitch;
  if (isPlainlyWrapped && isFull(last, next) && pitch < 2 * widest)
    return !isRow || pitch <= widest;
  if (pitch > widest) return false;
  if (
    isRow &&
    line.left > above.lastCellLeft - line.size &&
    line.left > next.column.left + line.size
  )
    return true;
  if (isPlainlyWrapped || ENDS_MID_SENTENCE.test(above.text)) return true;
  if (isRow || !looksAlike(above, line)) return false;
  const isIndented = line.left > above.lastCellLeft + line.size && !parseLabel(above.text);
  if (isUnfinished)
    return (
      isFull(last, next) ||
      (above.text.length >= LONG_LINE && above.right >= line.right - line.size)
    );
  return isFull(last, next) && !isIndented;
}

function wrapsToNextColumn(last: FlowLine, next: FlowLine): boolean {
  if (ENDS_SENTENCE.test(last.line.text))
    return /[;:]$/.test(last.line.text) && isFull(last, next) && carriesOn(next.line.text);
  if (carriesOn(next.line.text) || ENDS_MID_SENTENCE.test(last.line.text)) return true;
  return isFull(last, next) && looksAlike(last.line, next.line) && !last.line.text.includes('\t');
}

/** Whether the next line's first word would not have fitted on the last line. */
function isFull({ line, column }: FlowLine, next: FlowLine): boolean {
  const { words, separators } = next.line;
  const end = separators.findIndex((separator, at) => at > 0 && separator !== '');
  const firstWordEnd = words.at(end < 0 ? -1 : end - 1)?.right ?? 0;
  return line.right + (firstWordEnd - next.line.left) + line.size > column.right;
}

/** A heading differs from the text around it in size or weight. */
function looksAlike(above: Line, line: Line): boolean {
  if (Math.abs(above.size - line.size) > SIZE_TOLERANCE * line.size) return false;
  const isBold = ({ words }: Line): boolean => words.every(({ run }) => run.font.bold);
  const staysBold = above.words.at(-1)?.run.font.bold === line.words[0]?.run.font.bold;
  return staysBold || isBold(above) === isBold(line);
}
