import type { Document, Span } from '../../document/document';
import { citeClause, indexAt, pageAt, textOf } from '../../document/places';
import { leadInsOf } from '../../document/sentences';
import type { Passage } from '../../search/passage';

const LIST_LENGTH = 1200;

/** A list item says little without its "The Tenant shall not:", and that little without its items. */
export function withContext(document: Document, passage: Passage): Passage[] {
  const toPassage = (span: Span): Passage => ({
    ...{ start: span.start, end: span.end, text: textOf(document, span) },
    ...{ clause: citeClause(document, span.start), page: pageAt(document, span.start) },
  });
  const context = [...leadInsOf(document, passage.start), ...listAfter(document, passage)];
  return [passage, ...context.map(toPassage)];
}

function listAfter({ clauses }: Document, passage: Passage): Span[] {
  if (!/[:—–]\s*$/.test(passage.text)) return [];
  const own = indexAt(clauses, passage.start);
  const items: Span[] = [];
  for (const clause of clauses.slice(own + 1, indexAt(clauses, passage.end + LIST_LENGTH) + 1)) {
    if ((clause.parent ?? -1) < own || clause.end > passage.end + LIST_LENGTH) break;
    items.push(clause);
  }
  return items;
}
