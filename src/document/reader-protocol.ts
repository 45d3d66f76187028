import type { MethodContext } from '../runtime/worker-protocol';
import type { Document } from './document';
import type { PageContent } from './page-content';
import type { PdfFile } from './pdf-file';

export interface ReadProgress {
  step: 'reading' | 'repairing' | 'ocr';
  done: number;
  total: number;
}

/** A file, and a count of its pages that some thread has already taken, shared between them. */
export interface SharedFile extends PdfFile {
  taken: Int32Array;
}

type Method<Input, Progress, Output> = (
  input: Input,
  context: MethodContext<Progress>,
) => Promise<Output>;

/** What `reader.worker.ts` offers. It is spelt out here so that callers need not know the parser. */
export type ReaderMethods = Readonly<{
  read: Method<
    PdfFile & { hash: string; wantsPartial: boolean },
    ReadProgress | Document,
    Document
  >;
  /** Delivers each page that it takes as progress. */
  extractShare: Method<SharedFile, PageContent, void>;
}>;
