import { centreOf } from '../boxes';
import { romanValue } from '../clauses/labels';
import type { Line } from './lines';
import type { Sheet } from './sheet';

/** "3", "- 3 -", "Page 3 of 9", "iii", "A-1". */
const PAGE_NUMBER =
  /^[-–—[( ]*(?:(?:page|pg\.?|p\.) ?)?(?:[A-Z]{1,2}(?:-\d)? ?[-–] ?)?(\d{1,4}|[ivx]{1,6})(?: ?(?:of|\/) ?\d{1,4}| ?\| ?page)?[-–—\]) ]*$/i;
const PLAINLY_A_PAGE_NUMBER = /page|^[-–—].*[-–—]$/i;
/** As a share of the page. */
const MARGIN = 0.12;
const OFF_CENTRE = 0.08;
/** Footers may stand under a page number. */
const LINES_FROM_EDGE = 4;
const FEWEST_LINES_ON_A_PAGE = 8;

interface Candidate {
  line: Line;
  value: number;
  page: number;
  /** How many lines of the document come before it. */
  position: number;
  atEdge: boolean;
  certain: boolean;
}

/**
 * The lines that are only a page number. A bare figure counts only in the margin, or where its
 * neighbours count up with it: a web page printed to PDF has its old page numbers anywhere.
 */
export function findPageNumbers(sheets: Sheet[]): Set<Line> {
  let position = 0;
  const candidates = sheets.flatMap((sheet) =>
    sheet.lines.flatMap((line, at) => candidateAt(sheet, line, at, position++)),
  );
  const inSequence = (earlier: Candidate, later: Candidate): boolean => {
    const step = later.value - earlier.value;
    if (earlier.atEdge && later.atEdge && later.page > earlier.page) {
      if (step === later.page - earlier.page) return true;
    }
    const isAligned = Math.abs(centreOf(earlier.line) - centreOf(later.line)) < 2 * later.line.size;
    return step === 1 && isAligned && later.position - earlier.position >= FEWEST_LINES_ON_A_PAGE;
  };
  const numbers = candidates.filter(
    (candidate, at) =>
      candidate.certain ||
      candidates.slice(Math.max(0, at - 2), at).some((other) => inSequence(other, candidate)) ||
      candidates.slice(at + 1, at + 3).some((other) => inSequence(candidate, other)),
  );
  return new Set(numbers.map(({ line }) => line));
}

function candidateAt(sheet: Sheet, line: Line, at: number, position: number): Candidate[] {
  const digits = line.text.length < 24 ? PAGE_NUMBER.exec(line.text)?.[1] : undefined;
  if (!digits || /^\(?\w+\)$/.test(line.text)) return [];
  const { lines, width, height } = sheet;
  const gapAbove = line.top - (lines[at - 1]?.bottom ?? -Infinity);
  const gapBelow = (lines[at + 1]?.top ?? Infinity) - line.bottom;
  const isCentred = Math.abs(centreOf(line) - width / 2) < OFF_CENTRE * width;
  const isOutermost = at === 0 || at === lines.length - 1;
  const inMargin = line.bottom < MARGIN * height || line.top > (1 - MARGIN) * height;
  const atEdge = isOutermost || (inMargin && at >= lines.length - LINES_FROM_EDGE);
  const isApart = (at === 0 ? gapBelow : gapAbove) > 0.5 * line.size;
  if (!(atEdge || (isCentred && isApart))) return [];

  const value = /^\d/.test(digits) ? Number(digits) : (romanValue(digits) ?? 0);
  const isDecorated = !/^\d+$/.test(line.text);
  const certain =
    PLAINLY_A_PAGE_NUMBER.test(line.text) ||
    (isApart &&
      isOutermost &&
      (inMargin || isCentred) &&
      (isDecorated || value <= sheet.page.number + 1));
  return [{ line, value, page: sheet.page.number, position, atEdge, certain }];
}
