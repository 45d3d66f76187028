import writeExcelFile, { type CellObject } from 'write-excel-file/node';
import { InputError } from '../../runtime/errors';
import { count, shorten } from '../../runtime/wording';
import {
  citationIn,
  headlineOf,
  SIGN_OFF_LABELS,
  statementOf,
  Tally,
  type Cell,
  type Row,
} from '../cell';
import { scopesOf } from '../columns';
import { describeTime } from '../describe-time';
import { SHADES } from './colours';
import { caveatsOf, noticeOf, type Report } from './report';
import { linkTo } from './source';
import { FIELDS, linesOf } from './table';
import { date, dayOf, header, text, withHeights } from './xlsx-cells';
import { DATE_COLUMNS, DateSheet } from './xlsx-dates';
import { filters, links, type CellLink } from './xlsx-features';

/** Excel calls a workbook that goes past this damaged. */
const MAX_ROWS = 1_048_576;
const ANSWER_COLUMN = FIELDS.findIndex((field) => field.header === 'Answer');
const FILE_COLUMN = FIELDS.findIndex((field) => field.header === 'File');
const LINK_STYLE = { textColor: '#0563C1', textDecoration: { underline: true } } as const;

const NAME_WIDTH = 34;
const CELL_WIDTH = 26;
const ABOUT_WIDTHS = [{ width: 16 }, { width: 110 }];
const EVIDENCE_SHEET = 'Evidence';

/** The grid, a line of evidence for each of its cells, the key dates, and what the reader must know. */
export async function* renderXlsx(report: Report): AsyncGenerator<Uint8Array> {
  const tally = new Tally();
  const grid = [['Document', ...report.columns.map(({ title }) => title)].map(header)];
  const evidence = [FIELDS.map((field) => header(field.header))];
  const dates = new DateSheet(report);
  const linked: CellLink[] = [];
  for await (const row of report.rows) {
    row.cells.forEach((cell) => tally.add(cell));
    grid.push([nameCell(row), ...row.cells.map((cell) => gridCell(row, cell))]);
    for (const [at, line] of linesOf(report, row).entries()) {
      const [quote] = row.cells[at] ? statementOf(row.cells[at]).evidence : [];
      const address = quote && linkTo(report, row, quote);
      if (address) linked.push({ row: evidence.length, column: FILE_COLUMN, address });
      evidence.push(evidenceLine(line, !!address));
    }
    await dates.add(row);
    report.onDocumentDone();
    if (evidence.length > MAX_ROWS) {
      throw new InputError(report.title, `a sheet holds ${count(MAX_ROWS, 'row')}. Export CSV.`);
    }
  }
  const caveats = caveatsOf(report, tally);
  const footer = [...caveats, noticeOf(report)].map((line) => [{ ...text(line), wrap: false }]);
  const frozen = { stickyRowsCount: 1, stickyColumnsCount: 1, orientation: 'landscape' } as const;
  const gridWidths = [{ width: NAME_WIDTH }, ...report.columns.map(() => ({ width: CELL_WIDTH }))];
  const keyDates = dates.lines;
  const sheets = [
    {
      sheet: 'Grid',
      data: [...withHeights(grid, gridWidths), [], ...footer],
      columns: gridWidths,
      ...frozen,
    },
    { sheet: EVIDENCE_SHEET, data: withHeights(evidence, FIELDS), columns: FIELDS, ...frozen },
    {
      sheet: 'Key dates',
      data: withHeights(keyDates, DATE_COLUMNS),
      columns: DATE_COLUMNS,
      ...frozen,
    },
    {
      sheet: 'About',
      data: withHeights(about(report, tally), ABOUT_WIDTHS),
      columns: ABOUT_WIDTHS,
    },
  ];
  const features = [filters([grid, evidence, keyDates]), links(1, linked)];
  yield await writeExcelFile(sheets, { fontFamily: 'Calibri', fontSize: 11, features }).toBuffer();
}

function nameCell({ name, files }: Row): CellObject {
  return text(files.length > 1 ? `${name}\nwith ${count(files.length - 1, 'later file')}` : name);
}

function evidenceLine(line: string[], isLinked: boolean): CellObject[] {
  return line.map((field, at) => {
    const day = at === ANSWER_COLUMN && dayOf(field);
    return day ? date(day) : { ...text(field), ...(isLinked && at === FILE_COLUMN && LINK_STYLE) };
  });
}

function gridCell(row: Row, cell: Cell): CellObject {
  const said = statementOf(cell);
  const [first] = said.evidence;
  const lines = [
    headlineOf(said),
    cell.signOff && `${SIGN_OFF_LABELS[cell.signOff.state]} (${cell.signOff.reviewer})`,
    first && citationIn(row, { ...first, clause: shorten(first.clause, CELL_WIDTH) }),
    said.warnings.length > 0 && `${count(said.warnings.length, 'warning')}: see ${EVIDENCE_SHEET}`,
  ];
  const day = said.outcome === 'supported' && dayOf(said.answer);
  // A date has no room for more, so these words go into its format.
  const flags = [
    cell.signOff && SIGN_OFF_LABELS[cell.signOff.state],
    said.warnings[0] && 'warning',
  ];
  return {
    ...(day
      ? date(day, flags.flatMap((flag) => (flag ? `· ${flag}` : [])).join(' '))
      : text(lines.filter(Boolean).join('\n'))),
    backgroundColor: SHADES[said.outcome],
    borderColor: SHADES.line,
    borderStyle: 'thin',
  };
}

function about(report: Report, tally: Tally): CellObject[][] {
  const facts = [
    ['Review', report.title],
    ['Exported', describeTime(report.exportedAt)],
    ['Engine', report.engine],
    ['Results', tally.describe()],
    ...scopesOf(report.columns).map((scope) => ['Rules', scope]),
    ...caveatsOf(report, tally).map((caveat) => ['Warning', caveat]),
    ['Notice', noticeOf(report)],
    ['Quotes', `The ${EVIDENCE_SHEET} sheet shows each in its whole sentence, between « and ».`],
  ];
  return facts.map(([name = '', value = '']) => [header(name), text(value)]);
}
