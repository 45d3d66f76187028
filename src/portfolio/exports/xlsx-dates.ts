import type { CellObject } from 'write-excel-file/node';
import { loadEntered } from '../../review/dates/entered';
import { bySoonest, type KeyDate } from '../../review/dates/key-date';
import { keyDatesOf } from '../../review/dates/key-dates';
import { readFiles } from '../../review/runner/source';
import { InputError } from '../../runtime/errors';
import { citationIn, type Row } from '../cell';
import { jobFilesOf } from '../rows';
import type { Report } from './report';
import { date, header, text } from './xlsx-cells';

export const DATE_COLUMNS = [
  { header: 'Date', width: 14 },
  { header: 'Document', width: 26 },
  { header: 'Event', width: 32 },
  { header: 'Working, or why there is no date', width: 48 },
  { header: 'Quote', width: 72 },
  { header: 'Rules on notice, not applied', width: 56 },
  { header: 'Warnings', width: 36 },
];

/** The sheet of every row's key dates, soonest first. */
export class DateSheet {
  private readonly dates: { when: KeyDate; line: CellObject[] }[] = [];
  private readonly unread: CellObject[][] = [];

  constructor(private readonly report: Report) {}

  async add(row: Row): Promise<void> {
    const { workspace, passwordOf } = this.report;
    try {
      const document = await readFiles(jobFilesOf(row, passwordOf));
      const entered = await loadEntered(workspace, row.files[0].hash ?? '');
      for (const when of keyDatesOf(document, entered))
        this.dates.push({ when, line: lineOf(row, when) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.unread.push(['Not read', row.name, '', error.problem].map(text));
    }
  }

  get lines(): CellObject[][] {
    return [
      DATE_COLUMNS.map((column) => header(column.header)),
      ...this.dates.toSorted((a, b) => bySoonest(a.when, b.when)).map(({ line }) => line),
      ...this.unread,
    ];
  }
}

function lineOf(row: Row, when: KeyDate): CellObject[] {
  const quoted = (quotes: KeyDate['noticeRules']): string[] =>
    quotes.map(
      (quote) => `${citationIn(row, quote)}: ${quote.before}«${quote.text}»${quote.after}`,
    );
  const fields = [
    [row.name],
    [when.title, when.entered && 'Rests on a date that was entered, and is in no document.'],
    [when.reason, ...when.calculations],
    quoted(when.evidence),
    quoted(when.noticeRules),
    [...row.warnings, ...when.warnings],
  ];
  return [
    when.date ? date(when.date) : text('No date'),
    ...fields.map((lines) => text(lines.filter(Boolean).join('\n'))),
  ];
}
