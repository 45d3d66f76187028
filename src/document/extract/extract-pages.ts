import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { logged } from '../../runtime/log';
import { WorkerThread } from '../../runtime/worker-thread';
import type { PageContent } from '../page-content';
import type { PdfFile } from '../pdf-file';
import { READER_MEMORY } from '../reader-threads';
import type { ReaderMethods, ReadProgress, SharedFile } from '../reader-protocol';
import { extractPage } from './extract-page';
import { withPdf, type OpenPdf } from './open-pdf';

/** With fewer pages, a second thread would not have warmed up before the first had finished. */
const PAGES_WORTH_SHARING = 40;

/** What is painted on each page. A long file is shared with a second thread. */
export function extractPages(
  file: PdfFile,
  report: (progress: ReadProgress) => void,
): Promise<PageContent[]> {
  return withPdf(file, async (pdf) => {
    const pages: PageContent[] = [];
    const keep = (page: PageContent): void => {
      pages.push(page);
      report({ step: 'reading', done: pages.length, total: pdf.pageCount });
    };
    const taken = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    const partner = new WorkerThread<ReaderMethods>('reader', READER_MEMORY);
    const isShared = pdf.pageCount >= PAGES_WORTH_SHARING && availableParallelism() > 1;
    const help = isShared
      ? partner
          .call('extractShare', { ...file, taken }, { onProgress: keep })
          .catch(logged('share the reading with a second thread'))
      : undefined;
    try {
      await takePages(pdf, taken, keep);
      if (pages.length < pdf.pageCount) await help;
    } finally {
      partner.stop();
    }
    // Whatever the second thread took and did not deliver is still to do.
    const done = new Set(pages.map(({ number }) => number));
    for (let number = 1; number <= pdf.pageCount; number++) {
      if (!done.has(number)) keep(await extractPage(pdf, number));
    }
    return pages.sort((a, b) => a.number - b.number);
  });
}

/** The second thread's part of `extractPages`. */
export function extractShare(file: SharedFile, keep: (page: PageContent) => void): Promise<void> {
  return withPdf(file, (pdf) => takePages(pdf, file.taken, keep));
}

async function takePages(
  pdf: OpenPdf,
  taken: Int32Array,
  keep: (page: PageContent) => void,
): Promise<void> {
  const take = (): number => Atomics.add(taken, 0, 1) + 1;
  for (let number = take(); number <= pdf.pageCount; number = take()) {
    keep(await extractPage(pdf, number));
    // Lets the other thread's pages in.
    await setImmediate();
  }
}
