import type { CellObject } from 'write-excel-file/node';
import { findFigures } from '../../quantities/find';
import { SHADES } from './colours';
import { plainText } from './table';

/** Excel calls a workbook that goes past this damaged. */
const MAX_CELL_CHARACTERS = 32_767;
const CUT = '… [cut short: the CSV export has it all]';
const LINE_POINTS = 15;
/** A longer cell is read in the formula bar, or by dragging its row taller. */
const MAX_LINES_SHOWN = 14;
/** Excel's calendar starts here, and is a day out before March of that year. */
const FIRST_DATE = '1900-03-01';

/** The type is always text, so nothing is ever taken for a formula, a number or a date. */
export function text(content: string): CellObject {
  const whole = plainText(content);
  const fitted =
    whole.length > MAX_CELL_CHARACTERS
      ? whole.slice(0, MAX_CELL_CHARACTERS - CUT.length).toWellFormed() + CUT
      : whole;
  // Excel reads `_x0041_` as an escape for "A".
  const value = fitted.replace(/_(?=x[0-9a-f]{4}_)/gi, '_x005F_');
  return { type: String, value, wrap: true, alignVertical: 'top' };
}

/** A date that sorts and counts, with its month in words. `after` must be our own words. */
export function date(iso: string, after = ''): CellObject {
  const format = after ? `d mmm yyyy" ${after}"` : 'd mmm yyyy';
  return { type: Date, value: new Date(iso), format, align: 'left', alignVertical: 'top' };
}

/** The day, where an answer is one date that can be read in only one way. */
export function dayOf(answer: string): string | undefined {
  const [figure] = findFigures(answer);
  if (figure?.kind !== 'date' || figure.text !== answer) return undefined;
  const [day, other] = figure.readings;
  return other === undefined && day >= FIRST_DATE ? day : undefined;
}

export function header(title: string): CellObject {
  return { ...text(title), fontWeight: 'bold', backgroundColor: SHADES.header };
}

/** Not every program fits a row to its text, and a line out of sight may be the sign-off. */
export function withHeights(rows: CellObject[][], columns: { width: number }[]): CellObject[][] {
  const linesIn = ({ value }: CellObject, at: number): number =>
    (typeof value === 'string' ? value : '')
      .split('\n')
      .reduce((sum, line) => sum + Math.ceil((line.length + 1) / (columns[at]?.width ?? 1)), 0);
  return rows.map((cells) => {
    const height = LINE_POINTS * Math.min(MAX_LINES_SHOWN, Math.max(...cells.map(linesIn)));
    return cells.map((cell, at) => (at === 0 ? { ...cell, height } : cell));
  });
}
