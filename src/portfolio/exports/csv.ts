import { stringify } from 'csv-stringify/sync';
import type { Report } from './report';
import { FIELDS, linesOf } from './table';

/** Text that starts like a formula gets an apostrophe before it. */
const OPTIONS = {
  escape_formulas: true,
  quoted: true,
  quoted_empty: true,
  record_delimiter: 'windows',
} as const;

export async function* renderCsv(report: Report): AsyncGenerator<string> {
  // Excel needs the byte order mark to read the file as UTF-8.
  yield stringify([FIELDS.map(({ header }) => header)], { ...OPTIONS, bom: true });
  for await (const row of report.rows) {
    yield stringify(linesOf(report, row), OPTIONS);
    report.onDocumentDone();
  }
}
