import { middleOf } from '../boxes';
import { parseLabel } from '../clauses/labels';
import { rectOfWords } from '../displayed';
import type { Furniture } from '../document';
import { findFloatingLines } from './floating-footers';
import { findInitialLines, takeMarginInitials } from './initials';
import { endsSentence } from './joints';
import { carriesOn, type PrintedLine } from './lines';
import { findRunningLines, OUTER_MARGIN } from './margins';
import { findPageNumbers } from './page-numbers';
import type { Sheet } from './sheet';

const HEADER_SHARE = 0.25;
/** A few words in each cell, and no values. */
const HEADING_ROW = /^[^\d:\t]{1,30}(?:\t[^\d:\t]{1,30})+$/;

/** Moves running headers, footers and page numbers from each sheet's lines to its furniture. */
export function setFurnitureApart(sheets: Sheet[]): void {
  for (const sheet of sheets) {
    sheet.furniture.push(...takeMarginInitials(sheet).map((line) => furnitureOf(line, sheet)));
  }
  const pageNumbers = findPageNumbers(sheets);
  const found = new Set([
    ...pageNumbers,
    ...findRunningLines(sheets, pageNumbers),
    ...findFloatingLines(sheets, pageNumbers),
  ]);
  for (const sheet of sheets) {
    for (const line of sheet.sideways) if (isInSideMargin(line, sheet)) found.add(line);
  }
  for (const [at, sheet] of sheets.entries()) {
    const opening = openingOfAttachment(sheet, sheets[at - 1]);
    if (opening) found.delete(opening);
  }
  setApart(sheets, found);
  setApart(sheets, new Set(findInitialLines(sheets)));
  setRepeatedHeadsApart(sheets);
}

/** "Exhibit A" may head each of its pages, and on the first it is the exhibit's own title. */
function openingOfAttachment(
  { lines: [first, ...others] }: Sheet,
  before: Sheet | undefined,
): PrintedLine | undefined {
  const label = first && parseLabel(first.text);
  if (label?.kind !== 'attachment' || !before) return undefined;
  const hasTitle = [...before.lines, ...others].some(
    ({ text }) => parseLabel(text)?.number === label.number,
  );
  return hasTitle ? undefined : first;
}

function setApart(sheets: Sheet[], found: Set<PrintedLine>): void {
  for (const sheet of sheets) {
    const lines = [...sheet.lines, ...sheet.sideways].filter(
      (line) => found.has(line) && line.text,
    );
    sheet.furniture.push(...lines.map((line) => furnitureOf(line, sheet)));
    sheet.lines = sheet.lines.filter((line) => !found.has(line));
    sheet.sideways = sheet.sideways.filter((line) => !found.has(line));
  }
}

/** A table's heading row comes again on each page, and may then stand in the middle of a cell. */
function setRepeatedHeadsApart(sheets: Sheet[]): void {
  const repeated = sheets.filter(({ lines: [head, next] }, at) => {
    const before = sheets[at - 1]?.lines ?? [];
    if (!head || !next || !HEADING_ROW.test(head.text)) return false;
    const isInLaterCell = next.left > (head.phrases[0]?.right ?? Infinity);
    const last = before.at(-1)?.text ?? '';
    const isMidSentence = carriesOn(next.text) || (/ \p{Ll}+ /u.test(last) && !endsSentence(last));
    const goesOn = (isInLaterCell && isMidSentence) || carriesOn(next.text);
    return goesOn && before.some(({ text }) => text === head.text);
  });
  for (const sheet of repeated) {
    sheet.furniture.push(...sheet.lines.splice(0, 1).map((head) => furnitureOf(head, sheet)));
  }
}

function isInSideMargin({ words }: PrintedLine, { page }: Sheet): boolean {
  const { x, width } = rectOfWords(words, page);
  return x + width < OUTER_MARGIN || x > 1 - OUTER_MARGIN;
}

function furnitureOf(line: PrintedLine, { page, height }: Sheet): Furniture {
  const kind = middleOf(line) < HEADER_SHARE * height ? 'header' : 'footer';
  return { kind, text: line.text, rect: rectOfWords(line.words, page) };
}
