import { toRect } from './boxes';
import { findClauses } from './clauses/find-clauses';
import { findUnticked } from './clauses/unticked';
import type { Document, Page } from './document';
import { findingsOn } from './findings';
import { setFurnitureApart } from './layout/furniture';
import { flowOf } from './layout/flow';
import { dropLineNumbers } from './layout/line-numbers';
import { sheetOf } from './layout/sheet';
import { writeText } from './layout/write-text';
import type { PageContent } from './page-content';
import { signaturesOn } from './signatures';
import { findTables } from './tables/find-tables';

/** Puts what is painted on the pages in reading order, and finds its clauses. */
export function assembleDocument(hash: string, contents: PageContent[]): Document {
  const sheets = contents.map(sheetOf);
  const signatures = sheets.flatMap(signaturesOn);
  dropLineNumbers(sheets);
  setFurnitureApart(sheets);
  const { paragraphs, pageStarts, ...written } = writeText(flowOf(sheets));
  const clauses = findClauses(written.text, paragraphs);
  return {
    hash,
    ...written,
    unticked: findUnticked(written.text, paragraphs, clauses),
    pages: pagesOf(contents, pageStarts, written.text.length),
    clauses,
    tables: findTables(written.text, paragraphs),
    furniture: sheets.flatMap(({ furniture }) => furniture),
    findings: contents.flatMap((page) => findingsOn(page, written.text)),
    blackBoxes: contents.flatMap((page) => page.blackBoxes.map((box) => toRect(box, page))),
    signatures,
  };
}

/** A page with no text is an empty span where the next page starts. */
function pagesOf(contents: PageContent[], starts: Map<number, number>, length: number): Page[] {
  let next = length;
  return contents
    .toReversed()
    .map(({ number, width, height, reading, problem }) => {
      const end = next;
      next = starts.get(number) ?? end;
      return {
        number,
        width,
        height,
        reading,
        start: next,
        end,
        ...(problem !== undefined && { problem }),
      };
    })
    .reverse();
}
