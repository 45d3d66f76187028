import type { Document, Span } from '../document/document';

/** A clause, or whole sentences of a long one. `text` is the document's own, for this span. */
export interface Passage extends Span {
  text: string;
  /** As `citeClause` gives it. */
  clause: string;
  page: number;
}

export interface SearchIndex {
  /** Best first; no two overlap. */
  search(query: string, limit: number): Passage[];
  /** What stands round a span: its lead-in, the passages before and after, in document order. */
  neighbours(span: Span): Passage[];
  /** The definitions of the terms that a span uses, and the clauses that it refers to. */
  references(span: Span): Passage[];
  /** Identifies the vocabulary in use, which changes what is found. */
  fingerprint: string;
}

export interface IndexedDocument {
  document: Document;
  index: SearchIndex;
}
