import type { PdfiumDocument } from '../../document/pdfium/open';
import type { Evidence } from '../../evidence/evidence';
import { citationIn, engineHeadline, statementOf, type Cell, type Row } from '../cell';
import { fileOf } from '../entries';
import { signOffLine } from '../sign-offs/view';
import { inkOf, type HighlightColour } from './colours';
import { markup, type SafeHtml } from './safe-html';
import { picturesOf } from './picture';
import { engineInProse, type Report } from './report';
import { linkTo, openQuotedPdf } from './source';
import { laterFilesOf } from './table';

export function anchorOf(row: number, column?: number): string {
  return column === undefined ? `document-${row + 1}` : `document-${row + 1}-${column + 1}`;
}

/** The PDFs that a row's quotes are from, by path. A Word file has no page to picture. */
type OpenPdfs = Map<string, PdfiumDocument>;

/** A document's part of the HTML report. */
export async function documentSection(report: Report, row: Row, at: number): Promise<SafeHtml> {
  const quotes = row.cells.flatMap((cell) => statementOf(cell).evidence);
  const pictured = quotes
    .filter(({ rects }) => rects.length > 0)
    .map((quote) => fileOf(row, quote));
  const pdfs: OpenPdfs = new Map();
  try {
    for (const file of new Set(pictured)) pdfs.set(file.path, await openQuotedPdf(report, file));
    return markup`<section id="${anchorOf(at)}">
<h2>${row.name}</h2>
${row.files.length > 1 && markup`<p>Read with ${laterFilesOf(row).join(', ')}.</p>`}
${row.missing.length > 0 && markup`<p class="warning">Missing: ${row.missing.join('; ')}.</p>`}
${row.files.map(({ name, hash }) => hash && markup`<p class="muted hash">SHA-256 ${hash}${row.files.length > 1 && ` ${name}`}</p>`)}
${row.cells.map((cell, column) => cellArticle({ report, row, pdfs }, cell, anchorOf(at, column)))}
</section>\n`;
  } finally {
    for (const pdf of pdfs.values()) pdf.close();
  }
}

interface HtmlSection {
  report: Report;
  row: Row;
  pdfs: OpenPdfs;
}

function cellArticle(section: HtmlSection, cell: Cell, anchor: string): SafeHtml {
  const { column, result, signOff, comments = [] } = cell;
  const engine = result?.usage.model ?? section.report.engine;
  const said = statementOf(cell);
  const overridden = signOff?.override && `${engineHeadline(result)}. ${result?.reason ?? ''}`;
  return markup`<article id="${anchor}">
<div class="lead">
<h3>${column.title} <span class="badge ${said.outcome}">${said.label}</span></h3>
${column.topic.text !== column.title && markup`<p class="muted">${column.topic.text}</p>`}
${paragraphs('answer', [said.answer])}
${paragraphs('reason', [said.reason, said.history ?? '', ...said.calculations])}
${paragraphs('warning', said.warnings)}
${signOff && paragraphs(signOff.caution ? 'warning' : 'sign-off', [signOffLine(signOff)])}
${overridden && markup`<p class="muted">From ${engineInProse(engine)}: ${overridden}</p>`}
${!overridden && engine !== section.report.engine && markup`<p class="muted">From ${engineInProse(engine)}.</p>`}
${!signOff && markup`<p class="muted">Not signed off.</p>`}
${paragraphs('sign-off', comments)}
</div>
${said.evidence.map((evidence) => quoteFigure(section, evidence, inkOf(said.outcome)))}
</article>\n`;
}

function paragraphs(kind: string, texts: string[]): SafeHtml[] {
  return texts.filter(Boolean).map((text) => markup`<p class="${kind}">${text}</p>`);
}

function quoteFigure(
  { report, row, pdfs }: HtmlSection,
  evidence: Evidence,
  ink: HighlightColour,
): SafeHtml {
  const pdf = pdfs.get(fileOf(row, evidence).path);
  const place = citationIn(row, evidence);
  const link = linkTo(report, row, evidence);
  const pictures = (pdf ? picturesOf(pdf, evidence.rects, ink) : []).map(
    ({ page, png, width, height }) => {
      const source = `data:image/png;base64,${Buffer.from(png).toString('base64')}`;
      return markup`<img alt="The quote, lit on page ${page}" width="${width}" height="${height}" src="${source}">`;
    },
  );
  return markup`<figure style="--ink: rgb(${ink.join(' ')})">
<figcaption>${link ? markup`<a href="${link}">${place}</a>` : place}</figcaption>
<blockquote>${evidence.before}<mark>${evidence.text}</mark>${evidence.after}</blockquote>
${paragraphs('warning', evidence.cautions)}
${pictures}
</figure>\n`;
}
