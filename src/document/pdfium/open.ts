import { InputError } from '../../runtime/errors';
import { allocate, loadPdfium, type PdfiumModule } from './module';

const FPDF_ERR_PASSWORD = 4;

export interface PdfSource {
  /** The file's name, for error messages. */
  name: string;
  bytes: Uint8Array;
  password?: string;
}

/** A PDF that is open in PDFium. */
export interface PdfiumDocument {
  name: string;
  module: PdfiumModule;
  /** The `FPDF_DOCUMENT`. */
  handle: number;
  pageCount: number;
  close(): void;
}

/** Throws an `InputError`; its code is `password-needed` or `password-wrong` for a locked file. */
export async function openPdf({ name, bytes, password }: PdfSource): Promise<PdfiumDocument> {
  const module = await loadPdfium();
  const pointer = allocate(module, bytes.length);
  module.pdfium.HEAPU8.set(bytes, pointer);
  const load = (key: string): number => module.FPDF_LoadMemDocument(pointer, bytes.length, key);
  // One password may be given for many files, and some of them open only without it.
  const handle = load(password ?? '') || load('');
  if (!handle) {
    module.pdfium.wasmExports.free(pointer);
    throw openingError(name, module.FPDF_GetLastError(), password);
  }
  const close = (): void => {
    module.FPDF_CloseDocument(handle);
    module.pdfium.wasmExports.free(pointer);
  };
  return { name, module, handle, pageCount: module.FPDF_GetPageCount(handle), close };
}

/** Opens the PDF for as long as `use` takes. */
export async function withPdfium<T>(
  source: PdfSource,
  use: (pdf: PdfiumDocument) => T | Promise<T>,
): Promise<T> {
  const pdf = await openPdf(source);
  try {
    return await use(pdf);
  } finally {
    pdf.close();
  }
}

/** Lends the `FPDF_PAGE` to `use`. Pages count from 1. */
export function withPage<T>(pdf: PdfiumDocument, number: number, use: (page: number) => T): T {
  const page = pdf.module.FPDF_LoadPage(pdf.handle, number - 1);
  if (!page) throw new InputError(pdf.name, `page ${number} is missing or damaged.`);
  try {
    return use(page);
  } finally {
    pdf.module.FPDF_ClosePage(page);
  }
}

function openingError(name: string, code: number, password: string | undefined): InputError {
  if (code !== FPDF_ERR_PASSWORD) return new InputError(name, 'this PDF is damaged.');
  return password
    ? new InputError(name, 'the password is wrong.', 'password-wrong')
    : new InputError(name, 'this PDF needs a password.', 'password-needed');
}
