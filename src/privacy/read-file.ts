import type { Document } from '../document/document';
import type { PdfSource } from '../document/pdfium/open';

/** A file's bytes, and what was read from them. */
export interface ReadFile extends PdfSource {
  document: Document;
}
