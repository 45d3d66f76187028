import { readDocument, type ReadOptions } from '../document/read';
import { readBytes } from '../input/files';
import { LIMITS } from '../input/limits';
import { indexDocument, type IndexOptions } from '../search/index-document';
import type { IndexedDocument } from '../search/passage';

export type OpenOptions = ReadOptions & IndexOptions;

export async function openDocument(
  path: string,
  options: OpenOptions = {},
): Promise<IndexedDocument> {
  const bytes = await readBytes(path, LIMITS.pdfBytes);
  return indexDocument(await readDocument(path, bytes, options), options);
}
