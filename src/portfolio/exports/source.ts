import { openPdf, type OpenPdf } from '../../document/pdfium/open';
import { readBytes } from '../../input/files';
import { LIMITS } from '../../input/limits';
import { InputError } from '../../runtime/errors';
import { hashContent } from '../../store/hash';
import type { Row } from '../cell';
import type { Report } from './report';

/** Opens a row's PDF, provided that it is still the one in which its quotes were found. */
export async function openSource(report: Report, row: Row): Promise<OpenPdf> {
  const bytes = await readBytes(row.path, LIMITS.pdfBytes);
  if (hashContent(bytes) !== row.documentHash) {
    throw new InputError(row.path, 'the file changed during the export. Export again.');
  }
  return openPdf({ name: row.path, bytes, password: report.passwordOf(row.path) });
}
