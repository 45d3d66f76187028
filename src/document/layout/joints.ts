import { parseLabel, type ClauseLabel } from '../clauses/labels';
import type { FlowLine } from './flow-line';
import { carriesOn, type PrintedLine } from './lines';

/** A line with this many characters is prose, however narrow its block. */
export const LONG_LINE = 45;

const PITCH_TOLERANCE = 1.17;
const SIZE_TOLERANCE = 0.13;
const TITLE_SIZE = 15;
const TITLE_PITCH = 1.4;
const LINES_LOOKED_BACK = 15;
/** Only the end of a line is searched, which is much quicker. */
const ENDING_LENGTH = 14;

const ENDS_SENTENCE = /(?:[.:;!?][”"’')\]]*|[;,] (?:and|or|and\/or|but)|[:, ][-–—]|—)$/;
const ENDS_MID_SENTENCE =
  /(?:\p{L}-|[ (](?:the|of|a|an|to|in|by|with|for|any|such|this|that|under|at|on|from|than|as|be|not|shall|[Cc]lauses?|[Ss]ections?|[Pp]aragraphs?))$/u;

export function endsSentence(text: string): boolean {
  return ENDS_SENTENCE.test(text.slice(-ENDING_LENGTH));
}

function endsMidSentence(text: string): boolean {
  return ENDS_MID_SENTENCE.test(text.slice(-ENDING_LENGTH));
}

/** How a line follows the paragraph so far. */
export function jointAfter(paragraph: FlowLine[], next: FlowLine): FlowLine['joint'] {
  const last = paragraph.at(-1);
  const { inRow, text } = next.line;
  if (!last || inRow === 'first-cell') return 'paragraph';
  if (inRow === 'next-cell') return 'cell';
  const mayStart = inRow !== 'same-cell' || !/^\d+ /.test(text);
  if (mayStart && startsClause(paragraph, last, next)) return 'paragraph';
  if (inRow === 'same-cell') return 'wrap';
  const isRow = paragraph[0]?.line.inRow !== undefined || !!paragraph[0]?.line.text.includes('\t');
  if (text.includes('\t') && (isRow || !endsMidSentence(last.line.text))) return 'paragraph';
  const isBelow = next.page === last.page && next.line.top > last.line.top;
  const wraps = isBelow ? wrapsBelow(last, next, isRow) : wrapsToNextColumn(last, next);
  return wraps ? 'wrap' : 'paragraph';
}

/** A number may also start a line by chance, as in "sixty / (60) days". */
function startsClause(paragraph: FlowLine[], last: FlowLine, next: FlowLine): boolean {
  const { text, hangs } = next.line;
  if (/^[☐☒]/.test(text)) return true;
  const label = parseLabel(text);
  if (!label) return false;
  if (hangs || (label.kind === 'bullet' && !/^[-–—*o]/.test(text))) return true;
  if (isFull(last, next) && carriesOnInlineList(paragraph, label)) return false;
  if (endsSentence(last.line.text)) return true;
  if (endsMidSentence(last.line.text)) return false;
  if (label.kind === 'attachment' && label.length === text.length && next.page !== last.page)
    return true;
  const startsSentence = label.kind !== 'item' && /^\s*\p{Lu}/u.test(text.slice(label.length));
  return !isFull(last, next) || startsSentence;
}

/** Whether the label before this one stands in the middle of a line: "…(ii) repairs; and / (iii)…". */
function carriesOnInlineList(paragraph: FlowLine[], label: ClauseLabel): boolean {
  if (label.kind !== 'item' || /\.$/.test(paragraph.at(-1)?.line.text ?? '')) return false;
  const recent = paragraph
    .slice(-LINES_LOOKED_BACK)
    .map(({ line }) => line.text)
    .join(' ');
  const inline = (recent.match(/(?<=[\p{Ll},;:] )\(\w{1,5}\)(?= |$)/gu) ?? []).flatMap(
    (text) => parseLabel(text)?.readings ?? [],
  );
  return label.readings.some(({ style, position }) =>
    inline.some((earlier) => earlier.style === style && earlier.position === position - 1),
  );
}

function wrapsBelow(last: FlowLine, next: FlowLine, isRow: boolean): boolean {
  const [above, line] = [last.line, next.line];
  const pitch = (line.bottom - above.bottom) / Math.max(line.size, above.size);
  const widest = PITCH_TOLERANCE * next.column.pitch;
  const isUnfinished = !endsSentence(above.text);
  const goesOn = carriesOn(line.text) || closesBracket(above.text, line.text);
  const isMidSentence = endsMidSentence(above.text) || (isUnfinished && goesOn);
  const isProse = isUnfinished && above.text.length >= LONG_LINE && looksAlike(above, line);
  const isCutOff = isFull(last, next) && !isRow && (isMidSentence || isProse);
  // A page number may have stood between the two.
  if (isCutOff && isMidSentence && (isProse || pitch < 2 * widest)) return true;
  if (isCutOff && pitch < PITCH_TOLERANCE * widest) return true;
  if (line.size >= TITLE_SIZE && line.size === above.size && pitch < TITLE_PITCH) return true;
  if (pitch > widest) return false;
  if (isMidSentence) return true;
  if (isRow)
    return line.left > Math.max(above.lastCellLeft - line.size, next.column.left + line.size);
  if (!looksAlike(above, line)) return false;
  if (isUnfinished) return isFull(last, next) || (isProse && above.right >= line.right - line.size);
  const isIndented = line.left > above.lastCellLeft + line.size && !parseLabel(above.text);
  return isFull(last, next) && !isIndented;
}

function closesBracket(above: string, text: string): boolean {
  return above.lastIndexOf('(') > above.lastIndexOf(')') && /^[^(]{4,}\)/.test(text);
}

function wrapsToNextColumn(last: FlowLine, next: FlowLine): boolean {
  const [above, line] = [last.line, next.line];
  if (/^_+$/.test(above.text)) return false;
  if (endsSentence(above.text)) {
    const isInList = carriesOn(line.text) || parseLabel(line.text) !== undefined;
    return !above.text.endsWith('.') && isFull(last, next) && isInList;
  }
  if (carriesOn(line.text) || endsMidSentence(above.text)) return true;
  const isProse = above.text.length >= LONG_LINE && /\p{Ll}{2} \S+[\p{L},]$/u.test(above.text);
  return (isProse || isFull(last, next)) && looksAlike(above, line) && !above.text.includes('\t');
}

/** Whether the next line's first word would not have fitted on the last line. */
function isFull({ line, column }: FlowLine, next: FlowLine): boolean {
  const { words, separators } = next.line;
  const end = separators.findIndex((separator, at) => at > 0 && separator !== '');
  const firstWordEnd = words.at(end < 0 ? -1 : end - 1)?.right ?? 0;
  return line.right + (firstWordEnd - next.line.left) + line.size > column.right;
}

/** A heading differs from the text around it in size or weight. */
function looksAlike(above: PrintedLine, line: PrintedLine): boolean {
  if (Math.abs(above.size - line.size) > SIZE_TOLERANCE * line.size) return false;
  const isBold = ({ words }: PrintedLine): boolean => words.every(({ run }) => run.font.bold);
  const staysBold = above.words.at(-1)?.run.font.bold === line.words[0]?.run.font.bold;
  return staysBold || isBold(above) === isBold(line);
}
