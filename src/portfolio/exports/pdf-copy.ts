import { savePdf } from '../../document/pdfium/save';
import { citationIn, headlineOf, statementOf, Tally, type Cell, type Row } from '../cell';
import { scopesOf } from '../columns';
import { fileOf, type EntryFile } from '../entries';
import { signOffLine } from '../sign-offs/view';
import { annotate, type Annotation } from './annotate';
import { inkOf } from './colours';
import { caveatsOf, noticeOf, type Report } from './report';
import { openQuotedPdf } from './source';
import { laterFilesOf, plainText } from './table';

const AUTHOR = 'Clauselight';
/** In the top left corner of the first page. */
const NOTE_PLACE = { page: 1, x: 0.015, y: 0.012, width: 0.034, height: 0.025 };

/** One of a row's PDFs, with each quote highlighted and commented, and a note that sums up the review. */
export async function highlightedCopy(
  report: Report,
  row: Row,
  file: EntryFile,
): Promise<Uint8Array> {
  const pdf = await openQuotedPdf(report, file);
  try {
    annotate(pdf, summaryNote(report, row));
    const highlights = row.cells.flatMap((cell) => highlightsOf(report, row, cell, file));
    for (const highlight of joinAlike(highlights)) annotate(pdf, highlight);
    return savePdf(pdf);
  } finally {
    pdf.close();
  }
}

function highlightsOf(report: Report, row: Row, cell: Cell, file: EntryFile): Annotation[] {
  const said = statementOf(cell);
  const subject = `${cell.column.title}: ${headlineOf(said)}`;
  const quotes = said.evidence.filter((evidence) => fileOf(row, evidence) === file);
  return quotes.flatMap((evidence) => {
    const comment = commentOf([
      subject,
      said.reason,
      said.history ?? '',
      ...said.calculations,
      `${citationIn(row, evidence)}: ${evidence.before}«${evidence.text}»${evidence.after}`,
      ...evidence.cautions,
      ...said.warnings,
      cell.signOff ? signOffLine(cell.signOff) : 'Not signed off.',
      ...(cell.comments ?? []),
      noticeOf(report),
    ]);
    const shared = { author: AUTHOR, subject, comment, madeAt: report.exportedAt };
    return [...Map.groupBy(evidence.rects, ({ page }) => page)].map(
      ([page, rects]): Annotation => ({
        kind: 'highlight',
        page,
        rects,
        ink: inkOf(said.outcome),
        ...shared,
      }),
    );
  });
}

/** Highlights of one colour on the same words would darken into another colour. */
function joinAlike(highlights: Annotation[]): Annotation[] {
  const joined = new Map<string, Annotation>();
  for (const highlight of highlights) {
    const key = JSON.stringify([highlight.ink, highlight.rects]);
    const earlier = joined.get(key);
    if (earlier) {
      earlier.subject += `; ${highlight.subject}`;
      earlier.comment += `\n\n\n${highlight.comment}`;
    } else joined.set(key, { ...highlight });
  }
  return [...joined.values()];
}

/** It names every cell, as one that has no quote has no highlight. */
function summaryNote(report: Report, row: Row): Annotation {
  const tally = new Tally();
  row.cells.forEach((cell) => tally.add(cell));
  const results = row.cells.map((cell) => {
    const said = statementOf(cell);
    const support = said.evidence.map((quote) => citationIn(row, quote)).join('; ') || said.reason;
    const line = `${cell.column.title}: ${headlineOf(said)}. ${support}`;
    return cell.signOff ? `${line}\n${signOffLine(cell.signOff)}` : line;
  });
  const later =
    row.files.length > 1 ? `${row.name} was read with ${laterFilesOf(row).join(', ')}.` : '';
  const lead = [
    later,
    ...row.warnings,
    noticeOf(report),
    ...caveatsOf(report, tally),
    ...scopesOf(report.columns),
  ];
  return {
    kind: 'note',
    page: NOTE_PLACE.page,
    rects: [NOTE_PLACE],
    ink: inkOf('supported'),
    author: AUTHOR,
    subject: `Review of ${row.name}`,
    comment: commentOf([...lead, ...results]),
    madeAt: report.exportedAt,
  };
}

function commentOf(paragraphs: string[]): string {
  return plainText(paragraphs.filter(Boolean).join('\n\n'));
}
