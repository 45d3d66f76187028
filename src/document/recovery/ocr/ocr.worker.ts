import { serveWorker } from '../../../runtime/serve-worker';
import type { MethodContext } from '../../../runtime/worker-protocol';
import type { RenderedImage } from '../../pdfium/render';
import { readPicture } from './read-picture';
import type { PictureReading } from './reading';
import { startTesseract, type SeenWord, type Tesseract } from './tesseract';

const HEARTBEAT_MILLISECONDS = 1000;

let tesseract: Promise<Tesseract> | undefined;
let heartbeat: (() => void) | undefined;
let lastHeartbeat = 0;

/** Tesseract, with its progress sent to the current call, so that it is not taken for stalled. */
function tesseractFor({ report }: MethodContext<undefined>): Promise<Tesseract> {
  heartbeat = () => report(undefined);
  return (tesseract ??= startTesseract(() => {
    if (performance.now() - lastHeartbeat < HEARTBEAT_MILLISECONDS) return;
    lastHeartbeat = performance.now();
    heartbeat?.();
  }));
}

const methods = {
  /** Clean, upright lines of our own setting. */
  async readSpecimen(
    picture: RenderedImage,
    context: MethodContext<undefined>,
  ): Promise<SeenWord[]> {
    return (await tesseractFor(context)).recognise(picture, 'block').flat();
  },

  readPicture(picture: RenderedImage, context: MethodContext<undefined>): Promise<PictureReading> {
    return readPicture(picture, () => tesseractFor(context));
  },
};

export type OcrMethods = typeof methods;

serveWorker(methods);
