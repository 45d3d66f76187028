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

/** 05/09/2022 is another day in another country's Excel, and 3-4 or 1/2 becomes a date in any. */
const TAKEN_FOR_A_DATE = /^\d{1,2} ?(?:[/-] ?\d{1,4}|([/.-]) ?\d{1,2} ?\1 ?\d{2,4})$/;

function keptAsText(field: string): string {
  return TAKEN_FOR_A_DATE.test(field) ? `'${field}` : field;
}

export async function* renderCsv(report: Report): AsyncGenerator<string> {
  // Excel needs the byte order mark to read the file as UTF-8.
  yield stringify([FIELDS.map(({ header }) => header)], { ...OPTIONS, bom: true });
  for await (const row of report.rows) {
    yield stringify(
      linesOf(report, row).map((line) => line.map(keptAsText)),
      OPTIONS,
    );
    report.onDocumentDone();
  }
}
