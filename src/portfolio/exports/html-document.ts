import type { OpenPdf } from '../../document/pdfium/open';
import type { Evidence } from '../../evidence/evidence';
import { citation } from '../../runtime/wording';
import { engineHeadline, statementOf, type Cell, type Row } from '../cell';
import { signOffLine } from '../sign-offs/view';
import { inkOf, type Ink } from './colours';
import { markup, type Markup } from './markup';
import { picturesOf } from './picture';
import { engineInProse, type Report } from './report';
import { openSource } from './source';

export function anchorOf(row: number, column?: number): string {
  return column === undefined ? `document-${row + 1}` : `document-${row + 1}-${column + 1}`;
}

/** A document's part of the HTML report. */
export async function documentSection(report: Report, row: Row, at: number): Promise<Markup> {
  const hasQuotes = row.cells.some((cell) => statementOf(cell).evidence.length > 0);
  const pdf = hasQuotes ? await openSource(report, row) : undefined;
  try {
    return markup`<section id="${anchorOf(at)}">
<h2>${row.name}</h2>
${row.documentHash && markup`<p class="muted hash">SHA-256 ${row.documentHash}</p>`}
${row.cells.map((cell, column) => cellArticle(report, cell, anchorOf(at, column), pdf))}
</section>\n`;
  } finally {
    pdf?.close();
  }
}

function cellArticle(report: Report, cell: Cell, anchor: string, pdf: OpenPdf | undefined): Markup {
  const { column, result, signOff } = cell;
  const said = statementOf(cell);
  const overridden = signOff?.override && `${engineHeadline(result)}. ${result?.reason ?? ''}`;
  return markup`<article id="${anchor}">
<div class="lead">
<h3>${column.title} <span class="badge ${said.outcome}">${said.label}</span></h3>
${column.topic.text !== column.title && markup`<p class="muted">${column.topic.text}</p>`}
${paragraphs('answer', [said.answer])}
${paragraphs('reason', [said.reason, ...said.calculations])}
${paragraphs('warning', said.warnings)}
${signOff && paragraphs(signOff.stale ? 'warning' : 'sign-off', [signOffLine(signOff)])}
${overridden && markup`<p class="muted">From ${engineInProse(report.engine)}: ${overridden}</p>`}
${!signOff && markup`<p class="muted">Not signed off.</p>`}
</div>
${pdf && said.evidence.map((evidence) => quoteFigure(pdf, evidence, inkOf(said.outcome)))}
</article>\n`;
}

function paragraphs(kind: string, texts: string[]): Markup[] {
  return texts.filter(Boolean).map((text) => markup`<p class="${kind}">${text}</p>`);
}

function quoteFigure(pdf: OpenPdf, evidence: Evidence, ink: Ink): Markup {
  const pictures = picturesOf(pdf, evidence.rects, ink).map(({ page, png, width, height }) => {
    const source = `data:image/png;base64,${Buffer.from(png).toString('base64')}`;
    return markup`<img alt="The quote, lit on page ${page}" width="${width}" height="${height}" src="${source}">`;
  });
  return markup`<figure style="--ink: rgb(${ink.join(' ')})">
<figcaption>${citation(evidence)}</figcaption>
<blockquote>${evidence.before}<mark>${evidence.text}</mark>${evidence.after}</blockquote>
${paragraphs('warning', evidence.cautions)}
${pictures}
</figure>\n`;
}
