import { PDFDocument } from '@cantoo/pdf-lib';
import type { Rect } from '../../document/document';
import { withMemory } from '../../document/pdfium/module';
import { withPdf, type OpenPdf, type PdfSource } from '../../document/pdfium/open';
import type { Removal } from '../removal';
import { erase } from './erase';
import { scrub } from './scrub';

const FPDF_REMOVE_SECURITY = 3;

/** The redacted file, unlocked and with no earlier revision, and the boxes painted on it. */
export async function writeCopy(
  source: PdfSource,
  removal: Removal,
): Promise<{ bytes: Uint8Array; painted: Rect[] }> {
  const { erased, painted } = await withPdf(source, (pdf) => ({
    painted: erase(pdf, removal.rects),
    erased: saveUnlocked(pdf),
  }));
  const copy = await PDFDocument.load(erased, { updateMetadata: false });
  scrub(copy, removal.gone);
  return { bytes: await copy.save({ updateFieldAppearances: false }), painted };
}

export function saveUnlocked({ module, handle }: OpenPdf): Uint8Array {
  const writer = module.PDFiumExt_OpenFileWriter();
  try {
    if (!module.FPDF_SaveAsCopy(handle, writer, FPDF_REMOVE_SECURITY)) {
      throw new Error('PDFium could not save the file.');
    }
    const size = module.PDFiumExt_GetFileWriterSize(writer);
    return withMemory(module, size, (pointer) => {
      module.PDFiumExt_GetFileWriterData(writer, pointer, size);
      return module.pdfium.HEAPU8.slice(pointer, pointer + size);
    });
  } finally {
    module.PDFiumExt_CloseFileWriter(writer);
  }
}
