import { readFile } from 'node:fs/promises';
import { installedPath } from '../../runtime/installation';
import { count } from '../../runtime/wording';
import { headlineOf, SIGN_OFF_LABELS, statementOf, Tally, type Cell, type Row } from '../cell';
import { scopesOf } from '../columns';
import { describeTime } from '../describe-time';
import { SHADES } from './colours';
import { anchorOf, documentSection } from './html-document';
import { SafeHtml, markup } from './safe-html';
import { caveatsOf, noticeOf, type Report } from './report';

/** More columns than this do not fit across a printed page, and go into further tables. */
const COLUMNS_ACROSS = 6;
/** The page runs nothing and fetches nothing. */
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

/** One file that holds everything: the grid, then each document's results with their pictures. */
export async function* renderHtml(report: Report): AsyncGenerator<string> {
  const rows: Row[] = [];
  for await (const row of report.rows) rows.push(row);
  yield (await opening(report, rows)).text;
  for (const [at, row] of rows.entries()) {
    yield (await documentSection(report, row, at)).text;
    report.onDocumentDone();
  }
  yield markup`<footer>${noticeOf(report)}</footer>\n</body>\n</html>\n`.text;
}

async function opening(report: Report, rows: Row[]): Promise<SafeHtml> {
  const tally = new Tally();
  rows.forEach((row) => row.cells.forEach((cell) => tally.add(cell)));
  const tables = Math.ceil(report.columns.length / COLUMNS_ACROSS);
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Review of ${report.title}</title>
<style>${await styles()}</style>
</head>
<body>
<header>
<h1>Review of ${report.title}</h1>
<p class="muted">${count(rows.length, 'document')} · exported ${describeTime(report.exportedAt)}</p>
<p>${tally.describe()}</p>
${caveatsOf(report, tally).map((caveat) => markup`<p class="warning">${caveat}</p>`)}
${scopesOf(report.columns).map((scope) => markup`<p class="muted">${scope}</p>`)}
<p class="notice">${noticeOf(report)}</p>
</header>
${Array.from({ length: tables }, (_, at) => gridTable(report, rows, at * COLUMNS_ACROSS))}
`;
}

async function styles(): Promise<SafeHtml> {
  const sheet = await readFile(installedPath('media', 'styles', 'report.css'), 'utf8');
  const shades = Object.entries(SHADES).map(([name, shade]) => `.${name} { --shade: ${shade}; }`);
  return new SafeHtml([sheet, ...shades].join('\n'));
}

function gridTable({ columns }: Report, rows: Row[], first: number): SafeHtml {
  const shown = <T>(items: T[]): T[] => items.slice(first, first + COLUMNS_ACROSS);
  const headers = shown(columns).map(({ title }) => markup`<th scope="col">${title}</th>`);
  const lines = rows.map(({ name, files, cells }, row) => {
    const later =
      files.length > 1 && markup`<small>with ${count(files.length - 1, 'later file')}</small>`;
    const data = shown(cells).map((cell, at) => gridCell(cell, anchorOf(row, first + at)));
    return markup`<tr><th scope="row"><a href="#${anchorOf(row)}">${name}</a>${later}</th>${data}</tr>\n`;
  });
  return markup`<table>
<thead><tr class="header"><th scope="col">Document</th>${headers}</tr></thead>
<tbody>${lines}</tbody>
</table>\n`;
}

function gridCell(cell: Cell, anchor: string): SafeHtml {
  const said = statementOf(cell);
  const signOff = cell.signOff && markup`<small>${SIGN_OFF_LABELS[cell.signOff.state]}</small>`;
  return markup`<td class="${said.outcome}"><a href="#${anchor}">${headlineOf(said)}</a>${signOff}</td>`;
}
