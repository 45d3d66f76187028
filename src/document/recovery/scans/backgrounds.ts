import { hashContent } from '../../../store/hash';
import type { OpenPdf } from '../../pdfium/open';
import { isScan, type Candidate } from './candidates';
import { pictureOfPage } from './page-picture';

/** Of the size that OCR takes: enough to tell one picture from another. */
const THUMBNAIL_SCALE = 0.15;

/** Knows a letterhead or a background when it comes again, so that only its first page costs OCR. */
export class Backgrounds {
  private readonly seen = new Set<string>();

  repeats(pdf: OpenPdf, { page, imagesOnly }: Candidate): boolean {
    if (!imagesOnly || isScan(page)) return false;
    const hash = hashContent(pictureOfPage(pdf, page, 'images-only', THUMBNAIL_SCALE).data);
    if (this.seen.has(hash)) return true;
    this.seen.add(hash);
    return false;
  }
}
