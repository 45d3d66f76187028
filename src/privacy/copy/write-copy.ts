import { withPdf, type PdfSource } from '../../document/pdfium/open';
import type { Removal } from '../removal';
import { erase } from './erase';
import { loadObjects } from './objects';
import { scrub } from './scrub';

/** The redacted file, with no earlier revision. It keeps the password that the original needed. */
export function writeCopy(source: PdfSource, removal: Removal): Promise<Uint8Array> {
  return withPdf(source, async (pdf) => {
    const isEncrypted = pdf.module.FPDF_GetSecurityHandlerRevision(pdf.handle) >= 0;
    erase(pdf, removal.rects);
    const copy = await loadObjects(pdf);
    scrub(copy, removal.gone);
    if (isEncrypted && source.password) copy.encrypt({ userPassword: source.password });
    return copy.save({ updateFieldAppearances: false });
  });
}
