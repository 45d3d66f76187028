import {
  getDocument,
  GlobalWorkerOptions,
  VerbosityLevel,
  type PDFDocumentLoadingTask,
  type PDFDocumentProxy,
} from 'pdfjs-dist/legacy/build/pdf.mjs';
import { useRef, useState } from 'preact/hooks';
import { useMessages } from './connection';
import type { Size } from './layout';

export interface Pdf {
  proxy: PDFDocumentProxy;
  /** In points, as displayed. */
  sizes: Size[];
}

const assets = `${document.body.dataset.dist ?? ''}/pdfjs`;

/** A webview may start a worker only from a Blob; pdf.js would else parse on this thread. */
const workerReady = fetch(`${assets}/pdf.worker.mjs`).then(async (response) => {
  const script = new Blob([await response.arrayBuffer()], { type: 'text/javascript' });
  GlobalWorkerOptions.workerSrc = URL.createObjectURL(script);
});

/** The file that the extension last sent; `failed` where pdf.js could not open it. */
export function usePdf(): Pdf | 'loading' | 'failed' {
  const [pdf, setPdf] = useState<Pdf | 'loading' | 'failed'>('loading');
  const latest = useRef<PDFDocumentLoadingTask | undefined>(undefined);

  async function load(data: Uint8Array, password: string | undefined): Promise<void> {
    await workerReady;
    void latest.current?.destroy();
    const task = (latest.current = startLoading(data, password));
    const show = (next: Pdf | 'failed'): void => {
      if (latest.current === task) setPdf(next);
    };
    try {
      const proxy = await task.promise;
      const first = await sizeOf(proxy, 1);
      const guessed = Array.from({ length: proxy.numPages }, () => first);
      show({ proxy, sizes: guessed });
      show({ proxy, sizes: await measure(proxy, first) });
    } catch {
      show('failed');
    }
  }

  useMessages((message) => {
    if (message.type !== 'file') return;
    load(message.bytes, message.password).catch(() => setPdf('failed'));
  });
  return pdf;
}

function startLoading(data: Uint8Array, password: string | undefined): PDFDocumentLoadingTask {
  return getDocument({
    data,
    password,
    cMapUrl: `${assets}/cmaps/`,
    standardFontDataUrl: `${assets}/standard_fonts/`,
    wasmUrl: `${assets}/wasm/`,
    useWorkerFetch: false,
    verbosity: VerbosityLevel.ERRORS,
  });
}

/** One page after another, so that the pages in view are drawn in between. */
async function measure(proxy: PDFDocumentProxy, fallback: Size): Promise<Size[]> {
  const sizes: Size[] = [];
  for (let page = 1; page <= proxy.numPages; page++) {
    sizes.push(await sizeOf(proxy, page).catch(() => fallback));
  }
  return sizes;
}

async function sizeOf(proxy: PDFDocumentProxy, page: number): Promise<Size> {
  const { width, height } = (await proxy.getPage(page)).getViewport({ scale: 1 });
  return { width, height };
}
