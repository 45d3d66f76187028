import { middleOf } from '../boxes';
import { parseLabel } from '../clauses/labels';
import type { PrintedLine } from './lines';
import { differsOnlyByPage, isSmallPrint, readsLikeContent } from './repeats';
import type { Sheet } from './sheet';

type Edge = 'top' | 'bottom';

/** As shares of the page. */
const MARGIN = 0.14;
export const OUTER_MARGIN = 0.075;
const VERY_EDGE = 0.035;
const MOST_LINES = 6;
/** Left and right pages may differ. */
const NEIGHBOURS = [-2, -1, 1, 2];
/** As multiples of the font's size. */
const SAME_HEIGHT = 1;
const CLEAR_OF_BODY = 0.7;
const FEWEST_PAGES_WITH_SLOT = 3;

const NUMBERS_ITS_PAGE = /\bpage \d+ ?(?:of|\/) ?\d+\b|(?:^|\t)page \d+(?:\t|$)/i;
const SIGNING_STAMP = /^(?:docusign )?envelope id:|^(?:doc|document) (?:id|ref): \S{12,}/i;

/** The lines in the top and bottom margins that come again on neighbouring pages. */
export function findRunningLines(sheets: Sheet[], pageNumbers: Set<PrintedLine>): PrintedLine[] {
  return (['top', 'bottom'] as const).flatMap((edge) => {
    const found = sheets.map((sheet, at) => {
      const others = NEIGHBOURS.flatMap((step) => sheets[at + step] ?? []);
      return linesAtEdge(edge, sheet, others, pageNumbers);
    });
    const worded = found.flatMap(([first]) => (first && !pageNumbers.has(first) ? first : []));
    return [...found.flat(), ...linesInSlot(edge, sheets, worded)];
  });
}

/** From the edge of the page inwards. */
function outermost(edge: Edge, { lines }: Sheet): PrintedLine[] {
  return edge === 'top' ? lines.slice(0, MOST_LINES + 1) : lines.slice(-MOST_LINES - 1).reverse();
}

function depthOf(line: PrintedLine, edge: Edge, { height }: Sheet): number {
  return edge === 'top' ? middleOf(line) / height : 1 - middleOf(line) / height;
}

function standsClear(line: PrintedLine, inner: PrintedLine | undefined): boolean {
  if (!inner) return true;
  return Math.max(inner.top - line.bottom, line.top - inner.bottom) > CLEAR_OF_BODY * line.size;
}

/** The longest run of lines from the edge that all repeat, and that stands clear of the body. */
function linesAtEdge(
  edge: Edge,
  sheet: Sheet,
  others: Sheet[],
  pageNumbers: Set<PrintedLine>,
): PrintedLine[] {
  const lines = outermost(edge, sheet);
  let count = 0;
  for (const [at, line] of lines.slice(0, MOST_LINES).entries()) {
    if (depthOf(line, edge, sheet) > MARGIN) break;
    const inner = lines[at + 1];
    const isMarked = NUMBERS_ITS_PAGE.test(line.text) || SIGNING_STAMP.test(line.text);
    const isPlain = pageNumbers.has(line) || (isMarked && !readsLikeContent(line));
    if (!isPlain && !repeats(line, edge, sheet, others)) break;
    const isAtVeryEdge = sheet.page.number > 1 && depthOf(line, edge, sheet) < VERY_EDGE;
    const isApart = isAtVeryEdge || standsClear(line, inner);
    if (isPlain || (isApart && !headsTable(line, inner))) count = at + 1;
  }
  return lines.slice(0, count);
}

function headsTable(line: PrintedLine, inner: PrintedLine | undefined): boolean {
  const cells = line.text.split('\t').length;
  return cells > 2 && cells === inner?.text.split('\t').length;
}

function repeats(line: PrintedLine, edge: Edge, sheet: Sheet, others: Sheet[]): boolean {
  const depth = depthOf(line, edge, sheet);
  const isLikeBody = depth > OUTER_MARGIN && !isSmallPrint(line, sheet);
  if (isLikeBody && readsLikeContent(line)) return false;
  // "Schedule 1" and "Schedule 2" may each open a page.
  const isHeading = edge === 'top' && parseLabel(line.text) !== undefined;
  const withTwin = others.filter((other) =>
    outermost(edge, other).some((twin) => {
      const drift = Math.abs(depthOf(twin, edge, other) - depth) * sheet.height;
      const step = isHeading ? 0 : other.page.number - sheet.page.number;
      return drift < SAME_HEIGHT * line.size && differsOnlyByPage(line.text, twin.text, step);
    }),
  );
  return withTwin.length >= (isLikeBody && others.length > 1 ? 2 : 1);
}

/** A header that names the section changes with it, but stands where most pages have theirs. */
function linesInSlot(edge: Edge, sheets: Sheet[], running: PrintedLine[]): PrintedLine[] {
  const isAlike = (a: PrintedLine, b: PrintedLine): boolean =>
    Math.abs(a.top - b.top) < 1 && Math.abs(a.size - b.size) < 0.1;
  const sample = running.toSorted((a, b) => a.top - b.top)[running.length >> 1];
  const users = running.filter((line) => sample && isAlike(line, sample)).length;
  if (!sample || users < Math.max(FEWEST_PAGES_WITH_SLOT, sheets.length / 2)) return [];
  const inSlot = sheets
    .map((sheet) => outermost(edge, sheet))
    .filter(([line]) => line && isAlike(line, sample));
  const isBody = ([line, inner]: PrintedLine[]): boolean =>
    !!line && !running.includes(line) && (readsLikeContent(line) || !standsClear(line, inner));
  return inSlot.some(isBody) ? [] : inSlot.flatMap(([line]) => line ?? []);
}
