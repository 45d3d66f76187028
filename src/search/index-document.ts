import type { Document } from '../document/document';
import { ClauseIndex } from './clause-index';
import type { IndexedDocument } from './passage';
import { loadTermTable } from './term-table';
import { loadVocabulary } from './vocabulary';

export interface IndexOptions {
  /** The user's own vocabulary files, which extend the bundled one. */
  vocabulary?: string[];
  signal?: AbortSignal;
}

/** Never holds the thread for long. */
export async function indexDocument(
  document: Document,
  options: IndexOptions = {},
): Promise<IndexedDocument> {
  const [table, vocabulary] = await Promise.all([
    loadTermTable(document, options.signal),
    loadVocabulary(options.vocabulary ?? []),
  ]);
  return { document, index: new ClauseIndex(document, table, vocabulary) };
}
