import { InputError } from '../../runtime/errors';
import { withMemory } from './module';
import type { PdfiumDocument } from './open';

/** The PDF as it is now, written afresh with no earlier revision. A locked file stays locked. */
export function savePdf({ name, module, handle }: PdfiumDocument): Uint8Array {
  const writer = module.PDFiumExt_OpenFileWriter();
  try {
    if (!module.PDFiumExt_SaveAsCopy(handle, writer)) {
      throw new InputError(name, 'a copy of this PDF could not be made.');
    }
    const size = module.PDFiumExt_GetFileWriterSize(writer);
    return withMemory(module, size, (bytes) => {
      module.PDFiumExt_GetFileWriterData(writer, bytes, size);
      return module.pdfium.HEAPU8.slice(bytes, bytes + size);
    });
  } finally {
    module.PDFiumExt_CloseFileWriter(writer);
  }
}
