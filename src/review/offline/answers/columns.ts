import type { Document, Span } from '../../../document/document';
import { textOf } from '../../../document/places';
import { HAS_MONEY, lineAt } from './statements';

/** The column of a table in which a figure stands. */
export interface Column {
  heading: string;
  /** The heading of the first column, which says what the rows are: "Lease Year". */
  firstHeading: string;
  header: Span;
  /** The line above the header, where it introduces the table. */
  title: string;
}

const MAX_ROWS = 120;

/** Undefined unless the row stands in a table under a header with as many cells. */
export function columnOf(document: Document, row: Span, cell: Span): Column | undefined {
  const { text } = document;
  let line = lineAt(text, row.start);
  const cells = textOf(document, line).split('\t').length;
  if (cells < 2) return undefined;
  const at = text.slice(line.start, cell.start).split('\t').length - 1;
  for (let rows = 0; rows < MAX_ROWS && line.start > 0; rows++) {
    line = lineAt(text, line.start - 1);
    const words = textOf(document, line);
    const headings = words.split('\t');
    if (headings.length !== cells) return undefined;
    if (HAS_MONEY.test(words)) continue;
    const [firstHeading = ''] = headings;
    const isHeader =
      /\b(?:year|month|period|date|term)s?\b/i.test(firstHeading) && !/\d/.test(words);
    if (!isHeader) return undefined;
    const above = textOf(document, lineAt(text, Math.max(0, line.start - 1)));
    const title = above.endsWith(':') ? above : '';
    return { heading: headings[at] ?? '', firstHeading, header: line, title };
  }
  return undefined;
}
