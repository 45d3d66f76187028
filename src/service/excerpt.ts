import type { Document } from '../document/document';
import { citeClause, placeAt, textOf } from '../document/places';
import { checkQuestion } from '../input/limits';
import { readClause, referencesTo } from '../review/lookups/clauses';
import {
  findPhrase,
  searchProvisions,
  type PhraseHits,
  type SearchOutcome,
} from '../review/lookups/search';
import { InputError } from '../runtime/errors';
import { count } from '../runtime/wording';
import type { IndexedDocument, Passage } from '../search/passage';

/** A clause as a lawyer cites it ("4.2", "Schedule 2"), or a page of one file: the lease's unless named. */
export type ClauseOrPage = { clause: string } | { page: number; file?: string };

export interface TextSearch {
  query: string;
  exact: boolean;
  limit: number;
}

export type TextSearchResult = SearchOutcome | PhraseHits;

export function lookUp(
  subject: IndexedDocument,
  { query, exact, limit }: TextSearch,
): TextSearchResult {
  checkQuestion(query);
  return exact
    ? findPhrase(subject.document, query, limit)
    : searchProvisions(subject, query, limit);
}

/** A clause is followed by the later words that change it. */
export function readPlace(document: Document, place: ClauseOrPage): Passage[] {
  if ('page' in place) return readPage(document, place.page, place.file);
  const clauses = readClause(document, place.clause);
  return [...clauses, ...clauses.flatMap((clause) => referencesTo(document, clause).changes)];
}

/** The page's text, cut where each clause starts. */
function readPage(document: Document, number: number, name: string | undefined): Passage[] {
  const { files = [], pages, clauses } = document;
  const at = name === undefined ? 0 : files.findIndex((file) => file.name === name);
  const file = files[at];
  if (!file) throw new InputError(name ?? '', 'this is not one of the files that were opened.');
  const own = pages.slice(file.firstPage - 1, (files[at + 1]?.firstPage ?? Infinity) - 1);
  const page = own[number - 1];
  if (!page) {
    throw new InputError(file.name, `it has ${count(own.length, 'page')}, and no page ${number}.`);
  }
  if (page.reading === 'unread') {
    throw new InputError(file.name, `page ${number} was not read (${page.problem ?? 'no text'}).`);
  }
  return clauses
    .map(({ start, end }) => ({ start: Math.max(start, page.start), end: Math.min(end, page.end) }))
    .filter(({ start, end }) => start < end)
    .map((span) => ({
      ...span,
      text: textOf(document, span),
      clause: citeClause(document, span.start),
      ...placeAt(document, span.start),
    }));
}
