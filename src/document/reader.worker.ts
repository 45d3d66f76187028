import { serveWorker } from '../runtime/serve-worker';
import type { MethodContext } from '../runtime/worker-protocol';
import { assembleDocument } from './assemble';
import type { Document } from './document';
import { extractPages, extractShare, type SharedFile } from './extract/extract-pages';
import type { PageContent } from './page-content';
import type { PdfFile } from './pdf-file';
import type { ReadProgress } from './read';
import { recoverText } from './recovery/recover';

const methods = {
  async read(
    file: PdfFile & { hash: string },
    { report }: MethodContext<ReadProgress>,
  ): Promise<Document> {
    const pages = await extractPages(file, report);
    await recoverText(pages, { bytes: file.bytes, password: file.password, report });
    return assembleDocument(file.hash, pages);
  },

  /** Delivers each page as progress. */
  extractShare(file: SharedFile, { report }: MethodContext<PageContent>): Promise<void> {
    return extractShare(file, report);
  },
};

export type ReaderMethods = typeof methods;
serveWorker(methods);
