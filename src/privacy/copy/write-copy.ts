import type { Document, Rect } from '../../document/document';
import { withPdfium, type PdfSource } from '../../document/pdfium/open';
import { REDACTED_COPY } from '../../document/redacted-copy';
import type { Removal } from '../removal';
import { erase } from './erase';
import { key, loadObjects } from './objects';
import { replaceWithPicture, takePicture } from './page-picture';
import { scrub } from './scrub';
import { keepXfaValues } from './xfa';

export interface CopyInput {
  file: PdfSource;
  document: Document;
  removal: Removal;
  /** Pages that cannot be rewritten faithfully, and are to become pictures of themselves. */
  pictured: number[];
}

/**
 * The redacted file, with no earlier revision, and the boxes that were painted in it. It keeps the
 * password that the original needed.
 */
export function writeCopy({
  file,
  document,
  removal,
  pictured,
}: CopyInput): Promise<{ bytes: Uint8Array; boxes: Rect[] }> {
  return withPdfium(file, async (pdf) => {
    // A page that becomes a picture is erased too: another may hold the same image, cropped.
    const erased = document.pages.map(({ number }) => {
      const rects = removal.rects.filter(({ page }) => page === number);
      const isChanged = rects.length > 0 || pictured.includes(number);
      return isChanged ? erase(pdf, number, rects) : { boxes: [], fields: [] };
    });
    const copy = await loadObjects(pdf);
    await withPdfium(file, (original) => {
      for (const number of pictured) {
        const own = erased[number - 1];
        if (!own) continue;
        const picture = takePicture(original, number, own.boxes);
        const { node } = copy.getPage(number - 1);
        replaceWithPicture(node, picture, { document, number, erased: own });
      }
    });
    await keepXfaValues(copy, file);
    scrub(copy, removal);
    const marker = copy.context.stream('', { Type: REDACTED_COPY });
    copy.catalog.set(key('Clauselight'), copy.context.register(marker));
    if (document.lock) copy.encrypt({ userPassword: file.password });
    const bytes = await copy.save({ updateFieldAppearances: false });
    return { bytes, boxes: erased.flatMap(({ boxes }) => boxes) };
  });
}
