import type { LaidOutParagraph } from '../clauses/paragraph';
import type { TableCell, TableRow, DocumentTable } from '../document';
import { spanOver } from '../places';
import { columnsOf } from './columns';

/** A line with tabs, before its cells have columns. */
interface TabbedLine extends LaidOutParagraph {
  text: string;
  parts: string[];
}

const MOST_HEADING_ROWS = 3;
const LONGEST_HEADING = 90;
const VALUE = /\p{Sc} ?\d|^[\d\s.,/%*()–—-]*\d[\d\s.,/%*()–—-]*$|\d ?%|_{3}|[☐☒]/u;

/** The runs of lines that have cells, each with its columns and their headings. */
export function findTables(text: string, paragraphs: LaidOutParagraph[]): DocumentTable[] {
  const groups: TabbedLine[][] = [];
  let group: TabbedLine[] = [];
  for (const paragraph of paragraphs) {
    const own = text.slice(paragraph.start, paragraph.end);
    const line = own.includes('\t')
      ? { ...paragraph, text: own, parts: own.split('\t') }
      : undefined;
    if (group.length > 0 && (!line || startsAnother(line, group))) group = [];
    if (!line) continue;
    if (group.length === 0) groups.push(group);
    group.push(line);
  }
  return groups.filter((lines) => lines.length > 1).map((lines) => tableOf(text, lines));
}

function startsAnother(line: TabbedLine, group: TabbedLine[]): boolean {
  const [first, last] = [group[0], group.at(-1)];
  if (!first || !last || line.text === first.text) return false;
  if (line.parts.length === 2) return first.parts.length > 2 && hasValue(last) && isLabelled(line);
  const isOtherShape = line.parts.length !== last.parts.length;
  return mayHead(line) && !mayHead(last) && (isOtherShape || isBold(line)) && !isBold(last);
}

const hasValue = ({ parts }: TabbedLine): boolean => parts.some((part) => VALUE.test(part));
const isLabelled = ({ parts }: TabbedLine): boolean => parts[0]?.endsWith(':') === true;
const isBold = (line: TabbedLine): boolean =>
  line.boldStart === line.start && line.boldEnd === line.end;

function mayHead(line: TabbedLine): boolean {
  const isName = (part: string): boolean =>
    part.length <= LONGEST_HEADING &&
    !/^[\p{Ll},.\]]|: \S/u.test(part) &&
    !/\p{Ll}\.$|\d.*\d.*\d.*\d.*\d/u.test(part);
  const isLabelAndValue = isLabelled(line) && !line.text.endsWith(':');
  return !hasValue(line) && !isLabelAndValue && line.parts.every(isName);
}

/** A table of words alone shows its heading by bold type, or by having more than labels and values. */
function headingRows(lines: TabbedLine[]): number {
  const [first, second] = lines;
  if (!first || !second || !mayHead(first)) return 0;
  const body = lines.findIndex((line) => !mayHead(line));
  const isOfValues = body > 0 && body <= MOST_HEADING_ROWS && lines.slice(body).every(hasValue);
  if (isOfValues && (body === 1 || first.parts.length > 2 || isBold(first))) return body;
  const isWide = first.parts.length > 2 && !/[\d:]/.test(first.text);
  return (isBold(first) && !isBold(second)) || isWide ? 1 : 0;
}

function tableOf(text: string, lines: TabbedLine[]): DocumentTable {
  const isMeasured = lines.every(({ cells, parts }) => cells?.length === parts.length);
  const columns = isMeasured ? columnsOf(lines.map(({ cells = [] }) => cells)) : [];
  const rows = lines.map((line, at) => rowOf(line, columns[at]));
  const count = headingRows(lines);
  const heads = rows.slice(0, count);
  const repeated = new Set(lines.slice(0, count).map((line) => line.text));
  return {
    ...spanOver(rows),
    ...(count > 0 && { head: spanOver(heads) }),
    headings: headingsOf(text, heads),
    rows: rows.filter((_, at) => !repeated.has(lines[at]?.text ?? '')),
  };
}

function rowOf({ start, end, parts }: TabbedLine, columns: number[] | undefined): TableRow {
  let offset = start;
  const cells = parts.map((part, at): TableCell => {
    const cell = { start: offset, end: offset + part.length, column: columns?.[at] ?? at };
    offset = cell.end + 1;
    return cell;
  });
  return { start, end, cells: cells.filter((cell) => cell.end > cell.start) };
}

function headingsOf(text: string, rows: TableRow[]): string[] {
  const byColumn = Map.groupBy(
    rows.flatMap(({ cells }) => cells),
    ({ column }) => column,
  );
  return Array.from({ length: Math.max(-1, ...byColumn.keys()) + 1 }, (_, column) =>
    (byColumn.get(column) ?? []).map(({ start, end }) => text.slice(start, end)).join(' '),
  );
}
