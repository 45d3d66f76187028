import type { PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Notice } from '../components/states';

/** 64 MB a page. Past this a page is drawn coarser, and stretched. */
const MAX_CANVAS_PIXELS = 16_000_000;

interface PageCanvasProps {
  proxy: PDFDocumentProxy;
  page: number;
  /** In CSS pixels. */
  width: number;
}

/** The picture of one page. After a zoom the old picture stays until the new one is drawn. */
export function PageCanvas({ proxy, page, width }: PageCanvasProps): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const [failed, setFailed] = useState(false);

  useEffect(() => {
    const controller = new AbortController();
    draw({ proxy, page, width }, controller.signal).then(
      (canvas) => {
        holder.current?.replaceChildren(canvas);
        setFailed(false);
      },
      () => setFailed(!controller.signal.aborted),
    );
    return () => controller.abort();
  }, [proxy, page, width]);

  return (
    <>
      <div class="picture" ref={holder} aria-hidden="true" />
      {failed && <Notice kind="error">Page {page} could not be drawn.</Notice>}
    </>
  );
}

async function draw(props: PageCanvasProps, signal: AbortSignal): Promise<HTMLCanvasElement> {
  const page = await props.proxy.getPage(props.page);
  signal.throwIfAborted();
  const printed = page.getViewport({ scale: 1 });
  const sharpest = (props.width * devicePixelRatio) / printed.width;
  const largest = Math.sqrt(MAX_CANVAS_PIXELS / (printed.width * printed.height));
  const viewport = page.getViewport({ scale: Math.min(sharpest, largest) });

  const canvas = document.createElement('canvas');
  canvas.width = Math.round(viewport.width);
  canvas.height = Math.round(viewport.height);
  const task = page.render({ canvas, viewport });
  signal.addEventListener('abort', () => task.cancel());
  try {
    await task.promise;
  } finally {
    page.cleanup();
  }
  signal.throwIfAborted();
  return canvas;
}
