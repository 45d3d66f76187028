import { openPdf, type PdfiumDocument } from '../../document/pdfium/open';
import type { Evidence } from '../../evidence/evidence';
import { readBytes } from '../../input/files';
import { LIMITS } from '../../input/limits';
import { InputError } from '../../runtime/errors';
import { isInside, portablePath } from '../../runtime/paths';
import { hashContent } from '../../store/hash';
import type { Row } from '../cell';
import { fileOf, type EntryFile } from '../entries';
import type { Report } from './report';

/** Opens a PDF, provided that it is still the one in which its quotes were found. */
export async function openQuotedPdf(
  report: Report,
  { path, hash }: EntryFile,
): Promise<PdfiumDocument> {
  const bytes = await readBytes(path, LIMITS.pdfBytes);
  if (hashContent(bytes) !== hash) {
    throw new InputError(path, 'the file changed during the export. Export again.');
  }
  return openPdf({ name: path, bytes, password: report.passwordOf(path) });
}

/**
 * A link to the page of a quote that could be from one of several files. There is none to a file
 * outside the export's folder, as it would tell a client how the disk is laid out.
 */
export function linkTo({ folder }: Report, row: Row, quote: Evidence): string | undefined {
  const { path } = fileOf(row, quote);
  if (row.files.length === 1 || !isInside(folder, path)) return undefined;
  const steps = portablePath(folder, path).split('/');
  const address = steps.map((step) => encodeURIComponent(step.toWellFormed())).join('/');
  return quote.rects.length > 0 ? `${address}#page=${quote.page}` : address;
}
