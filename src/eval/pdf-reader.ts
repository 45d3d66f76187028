import type { Document } from '../document/document';
import { readDocument, type ReadOptions } from '../document/read';
import { readBytes } from '../input/files';
import { LIMITS } from '../input/limits';

export type ReadPdf = (path: string) => Promise<Document>;

const DOCUMENTS_KEPT = 8;

/** Keeps the last few documents, because a task's cases take turns among them. */
export function pdfReader(options: ReadOptions = {}): ReadPdf {
  const kept = new Map<string, Promise<Document>>();
  const read: ReadPdf = async (path) =>
    readDocument(path, await readBytes(path, LIMITS.pdfBytes), options);
  return (path) => {
    const document = kept.get(path) ?? read(path);
    const [oldest = ''] = kept.set(path, document).keys();
    if (kept.size > DOCUMENTS_KEPT) kept.delete(oldest);
    return document;
  };
}
