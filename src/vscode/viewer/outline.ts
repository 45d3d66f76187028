import type { Clause, Document } from '../../document/document';
import { pageAt, textOf } from '../../document/places';
import { shorten } from '../../runtime/wording';

const LABEL_LENGTH = 70;
const TOOLTIP_LENGTH = 400;

export interface OutlineNode {
  clause: Clause;
  label: string;
  page: number;
  /** Its first words. */
  opening: string;
  children: OutlineNode[];
}

/** The clauses that have a number or a heading, nested; or every paragraph, where none has. */
export function outlineOf(document: Document): OutlineNode[] {
  const isNamed = (clause: Clause): boolean => clause.number !== '' || clause.heading !== '';
  const isListed = document.clauses.some(isNamed) ? isNamed : () => true;
  const roots: OutlineNode[] = [];
  /** For each clause, the list that the clauses under it go into. */
  const lists: OutlineNode[][] = [];
  for (const clause of document.clauses) {
    const siblings = lists[clause.parent ?? -1] ?? roots;
    const entry = clause.kind !== 'contents' && isListed(clause) && entryOf(document, clause);
    if (entry) siblings.push(entry);
    lists.push(entry ? entry.children : siblings);
  }
  return roots;
}

function entryOf(document: Document, clause: Clause): OutlineNode {
  const { start, end, number, heading } = clause;
  const opening = textOf(document, { start, end: Math.min(end, start + TOOLTIP_LENGTH + 1) });
  return {
    clause,
    label: shorten(heading ? `${number} ${heading}` : opening, LABEL_LENGTH),
    page: pageAt(document, start),
    opening: shorten(opening, TOOLTIP_LENGTH),
    children: [],
  };
}
