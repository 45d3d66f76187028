import { availableParallelism } from 'node:os';
import { ThreadPool } from '../../../runtime/thread-pool';
import { Cache } from '../../../store/cache';
import { hashContent } from '../../../store/hash';
import type { RenderedImage } from '../../pdfium/render';
import { RECOVERY_VERSION } from '../version';
import type { OcrMethods } from './ocr.worker';
import type { PictureReading } from './reading';
import type { SeenWord } from './tesseract';

/** Each holds about 200 MB while it works. */
const MAX_THREADS = 4;
/** Less than the reading thread is allowed, so that one bad page does not lose the document. */
const STALL_SECONDS = 50;

export const OCR_THREADS = Math.min(availableParallelism(), MAX_THREADS);

/** Keyed by the picture, so that a cancelled read resumes and a copy's unchanged pages are known. */
const readings = new Cache<PictureReading>('ocr', RECOVERY_VERSION);

/** The threads that read one file's pictures. */
export class OcrThreads {
  private readonly pool = new ThreadPool<OcrMethods>('ocr', { size: OCR_THREADS });
  private readonly options;

  /** @param onProgress called about once a second while any thread is getting on */
  constructor(onProgress: () => void) {
    this.options = { onProgress, stallSeconds: STALL_SECONDS };
  }

  readSpecimen(picture: RenderedImage): Promise<SeenWord[]> {
    return this.pool.call('readSpecimen', picture, this.options);
  }

  async readPicture(picture: RenderedImage): Promise<PictureReading> {
    const key = [picture.width, hashContent(picture.data)];
    const cached = await readings.get(key);
    if (cached) return cached;
    const reading = await this.pool.call('readPicture', picture, this.options);
    await readings.set(key, reading);
    return reading;
  }

  stop(): void {
    this.pool.stop();
  }
}
