import type { Document, Span } from '../document/document';
import type { Concept } from './query';

/** A clause, or whole sentences of a long one. `text` is the document's own, for this span. */
export interface Passage extends Span {
  text: string;
  /** As `citeClause` gives it. */
  clause: string;
  /** The file that it is from. `page` is that file's own. */
  document?: string;
  page: number;
}

export interface SearchIndex {
  /** Best first; no two overlap. */
  search(query: string, limit: number): Passage[];
  /**
   * Every passage, in document order, whose text, heading or context holds a term of each group.
   * Terms are as `termOf` gives them: there is no vocabulary and no ranking.
   */
  holding(groups: string[][]): Span[];
  /** What stands round a span: its lead-in, the passages before and after, in document order. */
  neighbours(span: Span): Passage[];
  /** The definitions of the terms that a span uses, and the clauses that it refers to. */
  references(span: Span): Passage[];
  /** The clauses that a text cites by number, with their sub-clauses. */
  cited(text: string): Passage[];
  /** What a query asks about, with the vocabulary's other words for each thing. */
  concepts(query: string): Concept[];
  /** Identifies the vocabulary in use, which changes what is found. */
  fingerprint: string;
}

export interface IndexedDocument {
  document: Document;
  index: SearchIndex;
}
