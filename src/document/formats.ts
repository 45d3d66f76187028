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
