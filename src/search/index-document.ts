import type { Document } from '../document/document';
import type { IndexedDocument } from './passage';

export interface IndexOptions {
  /** The user's own vocabulary files, which extend the bundled one. */
  vocabulary?: string[];
  signal?: AbortSignal;
}

/** Never holds the thread for long. */
export function indexDocument(
  document: Document,
  options: IndexOptions = {},
): Promise<IndexedDocument> {
  throw new Error(`PENDING ${document.hash} ${typeof options}`);
}
