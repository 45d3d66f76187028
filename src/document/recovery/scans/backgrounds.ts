import { hashContent } from '../../../store/hash';
import type { PageContent } from '../../page-content';
import type { PdfiumDocument } from '../../pdfium/open';
import type { RenderedImage } from '../../pdfium/render';
import { isScan, type PossibleScan } from './candidates';
import { pictureOfPage } from './page-picture';

/** Of the size that OCR takes: enough to tell one picture from another, and dark from pale. */
export const THUMBNAIL_SCALE = 0.15;
const KEPT_THUMBNAILS = 8;

/** Knows a letterhead or a background when it comes again, so that only its first page costs OCR. */
export class Backgrounds {
  private readonly seen = new Set<string>();
  private readonly thumbnails = new Map<string, RenderedImage>();

  repeats(pdf: PdfiumDocument, { page, imagesOnly }: PossibleScan): boolean {
    if (!imagesOnly || isScan(page)) return false;
    const hash = hashContent(this.thumbnailOf(pdf, page).data);
    if (this.seen.has(hash)) return true;
    this.seen.add(hash);
    return false;
  }

  /** The page's images alone, in grey. */
  thumbnailOf(pdf: PdfiumDocument, page: PageContent): RenderedImage {
    const key = page.imagesKey ?? `page ${page.number}`;
    const thumbnail =
      this.thumbnails.get(key) ?? pictureOfPage(pdf, page, 'images-only', THUMBNAIL_SCALE);
    if (this.thumbnails.size >= KEPT_THUMBNAILS) this.thumbnails.clear();
    this.thumbnails.set(key, thumbnail);
    return thumbnail;
  }
}
