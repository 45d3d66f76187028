import { isFolder, listFiles } from '../input/files';
import { InputError } from '../runtime/errors';
import type { Document } from './document';

/** While Word has "lease.docx" open, it keeps a "~$lease.docx" beside it that is no document. */
export const DOCUMENT_NAME = /\.pdf$|(?:^|[\\/])(?!~\$)[^\\/]*\.docx$/i;

/** Whether a file of that name, or at that path, is one that we read. */
export function isDocumentName(name: string): boolean {
  return DOCUMENT_NAME.test(name);
}

export function isWordName(name: string): boolean {
  return /\.docx$/i.test(name);
}

/** By what was in the file, whatever its name. */
export function isWordDocument({ pages }: Document): boolean {
  return pages.every(({ reading }) => reading === 'word');
}

/** For redaction and its guard, which work on what is painted on a page. */
export function refuseWordFile(name: string, document: Document): void {
  if (!isWordDocument(document)) return;
  const problem = 'a Word file cannot be redacted or guarded. Save it as a PDF, and use that.';
  throw new InputError(name, problem);
}

/** Each folder's documents, and any other path as given, so that a missing file gets its own error. */
export async function findDocuments(paths: string[]): Promise<string[]> {
  const found: string[][] = [];
  for (const path of paths) {
    const files = (await isFolder(path)) ? await listFiles(path, DOCUMENT_NAME) : [path];
    if (files.length === 0) throw new InputError(path, 'this folder holds no PDF or Word files.');
    found.push(files);
  }
  return [...new Set(found.flat())];
}
