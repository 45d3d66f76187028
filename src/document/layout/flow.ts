import { widthOf } from '../boxes';
import { mendRow } from './broken-rows';
import { splitColumns } from './columns';
import type { PageColumn, FlowLine } from './flow-line';
import { endsSentence, jointAfter, LONG_LINE } from './joints';
import { carriesOn, type PrintedLine } from './lines';
import { arrangeRows } from './rows';
import type { Sheet } from './sheet';
import { separateSideNotes } from './side-notes';
import { commonest, median } from '../statistics';

const USUAL_PITCH = 1.3;
const FEWEST_SAMPLES = 3;
const FOOTNOTE_SIZE = 0.92;
const FOOTNOTE_MARK = /^(?:[\d¹²³⁰-⁹]{1,3} ?\p{L}|[*†‡ᵃᵇᶜᵈᵉᶠᵍʰⁱ])/u;

/** Every line of the sheets in reading order, each marked with how it follows the one before. */
export function flowOf(sheets: Sheet[]): FlowLine[] {
  const usualPitch = pitchOf(sheets.flatMap(({ lines }) => lines)) ?? USUAL_PITCH;
  const paragraphs: FlowLine[][] = [];
  let asides: FlowLine[][] = [];
  for (const sheet of sheets) {
    const place = (lines: PrintedLine[]): FlowLine[] => {
      const column = columnOf(lines, usualPitch);
      const rows = arrangeRows(lines, sheet.rules);
      return rows.map((line) => ({ line, page: sheet.page, column, joint: 'paragraph' }));
    };
    const { body, notes } = separateSideNotes(sheet.lines);
    const withoutFootnotes = (lines: PrintedLine[]): PrintedLine[] => {
      const footnotes = footnotesOf(lines, sheet);
      notes.push(...splitColumns(footnotes, sheet.rules));
      return lines.slice(0, lines.length - footnotes.length);
    };
    const columns = splitColumns(withoutFootnotes(body), sheet.rules);
    const flow = (columns.length > 1 ? columns.map(withoutFootnotes) : columns).flatMap(place);
    const mayRunOn = paragraphs.at(-1)?.[0]?.page === asides[0]?.[0]?.page;
    const before = paragraphs.length;
    const rest = flow.slice(mendLastRow(paragraphs, flow));
    for (const next of rest) add(paragraphs, next);
    // A page's footnotes and side notes give way to its last paragraph, if that runs on.
    const hasRunOn = mayRunOn && paragraphs[before - 1]?.some(({ page }) => page === sheet.page);
    paragraphs.splice(before - (hasRunOn ? 1 : 0), 0, ...asides);
    asides = [];
    for (const lines of [...notes, ...sheet.sideways.map((line) => [line])]) {
      const aside: FlowLine[][] = [];
      for (const next of place(lines)) add(aside, next);
      asides.push(...aside);
    }
  }
  return [...paragraphs, ...asides].flat();
}

function add(paragraphs: FlowLine[][], next: FlowLine): void {
  const paragraph = paragraphs.at(-1) ?? [];
  next.joint = jointAfter(paragraph, next);
  if (next.joint === 'paragraph') paragraphs.push([next]);
  else paragraph.push(next);
}

/** Gives a row that the page break cut the rest of its cells. Returns how many lines those are. */
function mendLastRow(paragraphs: FlowLine[][], flow: FlowLine[]): number {
  const row = paragraphs.at(-1);
  if (!row?.some(({ joint, line }) => joint === 'cell' || line.text.includes('\t'))) return 0;
  const top: FlowLine[][] = [];
  for (const next of flow) if (top.length < 2) add(top, { ...next });
  const [rest = []] = top;
  const mended = mendRow(row, rest);
  if (mended) paragraphs[paragraphs.length - 1] = mended;
  return mended ? rest.length : 0;
}

/** Small print at the foot of a page or a column that starts with a footnote's mark. */
function footnotesOf(lines: PrintedLine[], { height }: Sheet): PrintedLine[] {
  const bodySize = commonest(lines, ({ size }) => Math.round(2 * size) / 2, widthOf) ?? 0;
  const start = lines.findLastIndex(({ size }) => size > FOOTNOTE_SIZE * bodySize) + 1;
  const first = lines[start];
  return first && first.top > height / 2 && FOOTNOTE_MARK.test(first.text)
    ? lines.slice(start)
    : [];
}

function columnOf(lines: PrintedLine[], usualPitch: number): PageColumn {
  const left = Math.min(...lines.map((line) => line.left));
  const prose = lines.filter(({ text }) => text.length >= LONG_LINE && !text.includes('\t'));
  const right = Math.max(
    ...(prose.length >= FEWEST_SAMPLES ? prose : lines).map((line) => line.right),
  );
  // With no prose to show the right edge, no line can be said to have reached it.
  const isEdgeKnown = prose.length > 0 || lines.some(({ text }) => carriesOn(text));
  return { left, right: isEdgeKnown ? right : Infinity, pitch: pitchOf(lines) ?? usualPitch };
}

function pitchOf(lines: PrintedLine[]): number | undefined {
  const pitches: number[] = [];
  lines.forEach((line, at) => {
    const above = lines[at - 1];
    const isWrapped = above && carriesOn(line.text) && !endsSentence(above.text);
    if (isWrapped && line.bottom > above.bottom)
      pitches.push((line.bottom - above.bottom) / line.size);
  });
  return pitches.length < FEWEST_SAMPLES ? undefined : median(pitches);
}
