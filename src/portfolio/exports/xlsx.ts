import type { Blob } from 'node:buffer';
import type { Stream } from 'node:stream';
import writeExcelFile, { type CellObject, type Feature } from 'write-excel-file/node';
import {
  getCellAddress,
  getOrderOfSiblings,
  insertElementMarkupAccordingToOrderOfSiblings,
} from 'write-excel-file/utility';
import { InputError } from '../../runtime/errors';
import { citation, count, shorten } from '../../runtime/wording';
import { headlineOf, SIGN_OFF_LABELS, statementOf, Tally, type Cell } from '../cell';
import { scopesOf } from '../columns';
import { SHADES } from './colours';
import { caveatsOf, describeTime, noticeOf, type Report } from './report';
import { FIELDS, linesOf, plainText } from './table';

/** Excel calls a workbook that goes past these damaged. */
const MAX_CELL_CHARACTERS = 32_767;
const MAX_ROWS = 1_048_576;
const CUT = '… [cut short: the CSV export has it all]';

const NAME_WIDTH = 34;
const CELL_WIDTH = 26;
const ABOUT_WIDTHS = [{ width: 16 }, { width: 110 }];
const LINE_POINTS = 15;
/** A longer cell is read in the formula bar, or by dragging its row taller. */
const MAX_LINES_SHOWN = 14;
const EVIDENCE_SHEET = 'Evidence';

/** Three sheets: the grid, a line of evidence for each of its cells, and what the reader must know. */
export async function* renderXlsx(report: Report): AsyncGenerator<Uint8Array> {
  const tally = new Tally();
  const grid = [['Document', ...report.columns.map(({ title }) => title)].map(header)];
  const evidence = [FIELDS.map((field) => header(field.header))];
  for await (const row of report.rows) {
    row.cells.forEach((cell) => tally.add(cell));
    grid.push([text(row.name), ...row.cells.map(gridCell)]);
    evidence.push(...linesOf(report, row).map((line) => line.map(text)));
    report.onDocumentDone();
    if (evidence.length > MAX_ROWS) {
      throw new InputError(report.title, `a sheet holds ${count(MAX_ROWS, 'row')}. Export CSV.`);
    }
  }
  const caveats = caveatsOf(report, tally);
  const footer = [...caveats, noticeOf(report)].map((line) => [{ ...text(line), wrap: false }]);
  const frozen = { stickyRowsCount: 1, stickyColumnsCount: 1, orientation: 'landscape' } as const;
  const gridWidths = [{ width: NAME_WIDTH }, ...report.columns.map(() => ({ width: CELL_WIDTH }))];
  const sheets = [
    {
      sheet: 'Grid',
      data: [...withHeights(grid, gridWidths), [], ...footer],
      columns: gridWidths,
      ...frozen,
    },
    { sheet: EVIDENCE_SHEET, data: withHeights(evidence, FIELDS), columns: FIELDS, ...frozen },
    {
      sheet: 'About',
      data: withHeights(about(report, tally), ABOUT_WIDTHS),
      columns: ABOUT_WIDTHS,
    },
  ];
  const features = [filters([grid, evidence])];
  yield await writeExcelFile(sheets, { fontFamily: 'Calibri', fontSize: 11, features }).toBuffer();
}

/** The type is always text, so nothing is ever taken for a formula, a number or a date. */
function text(content: string): CellObject {
  const whole = plainText(content);
  const fitted =
    whole.length > MAX_CELL_CHARACTERS
      ? whole.slice(0, MAX_CELL_CHARACTERS - CUT.length).toWellFormed() + CUT
      : whole;
  // Excel reads `_x0041_` as an escape for "A".
  const value = fitted.replace(/_(?=x[0-9a-f]{4}_)/gi, '_x005F_');
  return { type: String, value, wrap: true, alignVertical: 'top' };
}

/** Not every program fits a row to its text, and a line out of sight may be the sign-off. */
function withHeights(rows: CellObject[][], columns: { width: number }[]): CellObject[][] {
  const linesIn = ({ value }: CellObject, at: number): number =>
    (typeof value === 'string' ? value : '')
      .split('\n')
      .reduce((sum, line) => sum + Math.ceil((line.length + 1) / (columns[at]?.width ?? 1)), 0);
  return rows.map((cells) => {
    const height = LINE_POINTS * Math.min(MAX_LINES_SHOWN, Math.max(...cells.map(linesIn)));
    return cells.map((cell, at) => (at === 0 ? { ...cell, height } : cell));
  });
}

function header(title: string): CellObject {
  return { ...text(title), fontWeight: 'bold', backgroundColor: SHADES.header };
}

function gridCell(cell: Cell): CellObject {
  const said = statementOf(cell);
  const [first] = said.evidence;
  const lines = [
    headlineOf(said),
    cell.signOff && `${SIGN_OFF_LABELS[cell.signOff.state]} (${cell.signOff.reviewer})`,
    first && citation({ ...first, clause: shorten(first.clause, CELL_WIDTH) }),
    said.warnings.length > 0 && `${count(said.warnings.length, 'warning')}: see ${EVIDENCE_SHEET}`,
  ];
  return {
    ...text(lines.filter(Boolean).join('\n')),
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

/** Puts Excel's sort and filter buttons on the header of each table, which is one sheet's. */
function filters(tables: unknown[][][]): Feature<Stream | Buffer | Blob> {
  const file = 'xl/worksheets/sheet{id}.xml';
  const addFilter = (xml: string, sheet: number): string => {
    const table = tables[sheet];
    if (!table?.[0]) return xml;
    const markup = `<autoFilter ref="A1:${getCellAddress(table.length - 1, table[0].length - 1)}"/>`;
    const order = getOrderOfSiblings(file, 'worksheet') ?? [];
    return insertElementMarkupAccordingToOrderOfSiblings(xml, markup, order, 'worksheet');
  };
  return {
    files: {
      transform: {
        [file]: { transform: (xml, _options, { sheetIndex }) => addFilter(xml, sheetIndex) },
      },
    },
  };
}
