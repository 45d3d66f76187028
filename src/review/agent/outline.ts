import { unreadPages } from '../../document/describe';
import type { Clause, Document } from '../../document/document';
import { count, listPages, shorten } from '../../runtime/wording';

const OUTLINE_LENGTH = 1200;
const HEADING_LENGTH = 48;
const OPENING_LENGTH = 160;
const UNREAD_LENGTH = 120;
const SEPARATOR = '; ';

/** The document's size, first words and headings: as many levels of them as fit. */
export function outlineOf(document: Document): string {
  const unread = unreadPages(document);
  return [
    `${count(document.pages.length, 'page')}.`,
    ...(unread.length > 0 ? [`Not readable: ${shorten(listPages(unread), UNREAD_LENGTH)}.`] : []),
    `It begins: ${shorten(document.text.slice(0, 2 * OPENING_LENGTH), OPENING_LENGTH)}`,
    listHeadings(document.clauses),
  ]
    .join('\n')
    .trim();
}

function listHeadings(clauses: Clause[]): string {
  const headings = clauses
    .filter(({ heading, kind }) => heading !== '' && kind !== 'contents')
    .map((clause) => ({
      depth: depthOf(clause, clauses),
      label: `${clause.number} ${shorten(clause.heading, HEADING_LENGTH)}`.trim(),
    }));
  let outline = '';
  for (const depth of [...new Set(headings.map((entry) => entry.depth))].sort((a, b) => a - b)) {
    const labels = headings.filter((entry) => entry.depth <= depth).map(({ label }) => label);
    const deeper = labels.join(SEPARATOR);
    if (deeper.length <= OUTLINE_LENGTH) outline = deeper;
    else return outline.length > OUTLINE_LENGTH / 8 ? outline : shorten(deeper, OUTLINE_LENGTH);
  }
  return outline;
}

function depthOf({ parent }: Clause, clauses: Clause[]): number {
  const above = parent === undefined ? undefined : clauses[parent];
  return above ? depthOf(above, clauses) + 1 : 0;
}
