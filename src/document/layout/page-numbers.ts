import { centreOf } from '../boxes';
import { romanValue } from '../clauses/labels';
import type { PrintedLine } from './lines';
import type { Sheet } from './sheet';

/** "3", "- 3 -", "Page 3 of 9", "iii", "A-1". */
const PAGE_NUMBER =
  /^[-–—[( ]*(?:(?:page|pg\.?|p\.) ?)?(?:[A-Z]{1,2}(?:-\d)? ?[-–] ?)?(\d{1,4}|[ivx]{1,6})(?: ?(?:of|\/) ?\d{1,4}| ?\| ?page)?[-–—\]) ]*$/i;
const LONGEST_PAGE_NUMBER = 24;
const PLAINLY_A_PAGE_NUMBER = /^page \d|\d of \d|^[-–—] ?\w+ ?[-–—]$/i;
/** As shares of the page. */
const MARGIN = 0.12;
const OFF_CENTRE = 0.08;
/** A footer may stand under a page number. */
const LINES_FROM_EDGE = 4;
const FEWEST_LINES_ON_A_PAGE = 8;
const CANDIDATES_COMPARED = 2;

interface PossiblePageNumber {
  line: PrintedLine;
  value: number;
  page: number;
  /** How many lines of the document come before it. */
  position: number;
  atEdge: boolean;
  isCentred: boolean;
  certain: boolean;
}

/**
 * The lines that are only a page number. A bare figure counts only in the margin, or where its
 * neighbours count up with it: a web page printed to PDF has its old page numbers anywhere.
 */
export function findPageNumbers(sheets: Sheet[]): Set<PrintedLine> {
  let position = 0;
  const candidates = sheets.flatMap((sheet) =>
    sheet.lines.flatMap((line, at) => candidateAt(sheet, line, at, position++)),
  );
  const numbers = candidates.filter((candidate, at) => {
    const before = candidates.slice(Math.max(0, at - CANDIDATES_COMPARED), at);
    const after = candidates.slice(at + 1, at + 1 + CANDIDATES_COMPARED);
    return (
      candidate.certain ||
      before.some((other) => countsUp(other, candidate)) ||
      after.some((other) => countsUp(candidate, other))
    );
  });
  return new Set(numbers.map(({ line }) => line));
}

/** Whether one of the line's cells is a page number, as in "Acme Lease   - 3 -   Confidential". */
export function holdsPageNumber({ text }: PrintedLine): boolean {
  const isPageNumber = (cell: string): boolean =>
    PAGE_NUMBER.test(cell) && /^(?:page|[-–—(])/i.test(cell);
  return text.includes('\t') && text.split('\t').some(isPageNumber);
}

function countsUp(earlier: PossiblePageNumber, later: PossiblePageNumber): boolean {
  const step = later.value - earlier.value;
  const followsPages = step > 0 && step === later.page - earlier.page;
  if (followsPages && earlier.atEdge && later.atEdge) return true;
  const isAligned = Math.abs(centreOf(earlier.line) - centreOf(later.line)) < 2 * later.line.size;
  const isFar = later.position - earlier.position >= FEWEST_LINES_ON_A_PAGE;
  return step === 1 && isAligned && isFar && (later.isCentred || followsPages);
}

function candidateAt(
  sheet: Sheet,
  line: PrintedLine,
  at: number,
  position: number,
): PossiblePageNumber[] {
  const { text, size } = line;
  const digits = text.length < LONGEST_PAGE_NUMBER ? PAGE_NUMBER.exec(text)?.[1] : undefined;
  if (!digits) return [];
  const { lines, width, height, page } = sheet;
  const gapAbove = line.top - (lines[at - 1]?.bottom ?? -Infinity);
  const gapBelow = (lines[at + 1]?.top ?? Infinity) - line.bottom;
  const isCentred = Math.abs(centreOf(line) - width / 2) < OFF_CENTRE * width;
  const isOutermost = at === 0 || at === lines.length - 1;
  const inMargin = line.bottom < MARGIN * height || line.top > (1 - MARGIN) * height;
  const atEdge = isOutermost || (inMargin && at >= lines.length - LINES_FROM_EDGE);
  const isApart = (at === 0 ? gapBelow : gapAbove) > size / 2;
  const mayOpenClause = /^\(?\w+\)$/.test(text) || (/^\d+$/.test(text) && gapBelow < size);
  if (!(atEdge || isApart) || (mayOpenClause && !isCentred && !inMargin)) return [];

  const value = /^\d/.test(digits) ? Number(digits) : (romanValue(digits) ?? 0);
  const isLikely = !/^\d+$/.test(text) || value <= page.number + 1;
  const isAlone = isApart && isOutermost && (isCentred || (inMargin && !mayOpenClause));
  const certain = PLAINLY_A_PAGE_NUMBER.test(text) && (atEdge || !/^\d/.test(text));
  const place = { page: page.number, position, atEdge, isCentred };
  return [{ line, value, ...place, certain: certain || (isAlone && isLikely) }];
}
