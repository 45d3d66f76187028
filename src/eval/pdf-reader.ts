import type { Document } from '../document/document';
import { readDocument, type ReadOptions } from '../document/read';
import { readBytes } from '../input/files';
import { LIMITS } from '../input/limits';

export type ReadPdf = (path: string) => Promise<Document>;

/** Keeps the last document, because the cases of one document mostly come together. */
export function pdfReader(options: ReadOptions = {}): ReadPdf {
  let last: { path: string; document: Promise<Document> } | undefined;
  const read: ReadPdf = async (path) =>
    readDocument(path, await readBytes(path, LIMITS.pdfBytes), options);
  return (path) => {
    if (last?.path !== path) last = { path, document: read(path) };
    return last.document;
  };
}
