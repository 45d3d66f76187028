import pLimit from 'p-limit';
import type { PageContent } from '../page-content';
import { openPdf, type PdfiumDocument } from '../pdfium/open';
import type { ReadProgress } from '../reader-protocol';
import { OCR_THREADS, OcrThreads } from './ocr/threads';

export interface RecoveryContext {
  bytes: Uint8Array;
  password?: string;
  report: (progress: ReadProgress) => void;
  /** Told of the pages that still wait for OCR, as each of the others is done. */
  onWaiting?: (pages: ReadonlySet<PageContent>) => void;
}

/** What recovery works with. Nothing heavy is loaded until it is first asked for. */
export class Tools {
  readonly ocr = new OcrThreads(() => this.report());
  private opening: Promise<PdfiumDocument> | undefined;
  private progress: ReadProgress | undefined;

  constructor(private readonly context: RecoveryContext) {}

  pdf(): Promise<PdfiumDocument> {
    return (this.opening ??= openPdf({ name: 'The PDF', ...this.context }));
  }

  /** Works through the items, as many at once as there are OCR threads, and reports progress. */
  async forEach<T>(
    step: ReadProgress['step'],
    items: T[],
    work: (item: T) => Promise<void>,
  ): Promise<void> {
    if (items.length === 0) return;
    const progress = { step, done: 0, total: items.length };
    this.progress = progress;
    this.report();
    const limit = pLimit(OCR_THREADS);
    const outcomes = await Promise.allSettled(
      items.map((item) =>
        limit(async () => {
          await work(item);
          progress.done++;
          this.report();
        }),
      ),
    );
    // Only now, so that no work is left running on a PDF that is about to be closed.
    const failure = outcomes.find((outcome) => outcome.status === 'rejected');
    if (failure) throw failure.reason;
  }

  async close(): Promise<void> {
    this.ocr.stop();
    (await this.opening?.catch(() => undefined))?.close();
  }

  private report(): void {
    if (this.progress) this.context.report({ ...this.progress });
  }
}
