import type { Evidence } from '../../evidence/evidence';
import { listPages } from '../../runtime/wording';
import {
  engineHeadline,
  SIGN_OFF_LABELS,
  statementOf,
  type Cell,
  type Row,
  type CellSummary,
} from '../cell';
import { describeTime } from '../describe-time';
import { fileOf } from '../entries';
import { NOT_LEGAL_ADVICE, type Report } from './report';

interface ExportLine extends Cell {
  report: Report;
  row: Row;
  said: CellSummary;
}

interface ExportColumn {
  header: string;
  /** In characters. */
  width: number;
  read: (line: ExportLine) => string;
}

/** The columns of the CSV file, and of the workbook's sheet of evidence: one line for each cell. */
export const FIELDS: ExportColumn[] = [
  { header: 'Document', width: 26, read: ({ row }) => row.name },
  { header: 'Rule or question', width: 24, read: ({ column }) => column.title },
  { header: 'Result', width: 13, read: ({ said }) => said.label },
  { header: 'Answer', width: 22, read: ({ said }) => said.answer },
  {
    header: 'Reason',
    width: 44,
    read: ({ said }) => lines(said.reason, said.history ?? '', ...said.calculations),
  },
  { header: 'Quote', width: 56, read: eachQuote(({ text }) => text) },
  { header: 'Quote in its sentence', width: 72, read: eachQuote(inSentence) },
  { header: 'File', width: 24, read: eachQuote((quote, row) => fileOf(row, quote).name) },
  { header: 'Clause', width: 24, read: eachQuote(({ clause }) => clause) },
  { header: 'Page', width: 8, read: eachQuote(pagesOf) },
  { header: 'Warnings', width: 36, read: ({ said }) => warningsOf(said) },
  { header: 'Sign-off', width: 24, read: signOffOf },
  { header: 'Reviewer', width: 16, read: ({ signOff }) => signOff?.reviewer ?? '' },
  {
    header: 'Signed',
    width: 20,
    read: ({ signOff }) => (signOff ? describeTime(signOff.signedAt) : ''),
  },
  { header: 'Note', width: 36, read: ({ signOff }) => signOff?.note ?? '' },
  { header: 'Comments', width: 36, read: ({ comments = [] }) => lines(...comments) },
  {
    header: 'Engine',
    width: 16,
    read: ({ report, result }) => result?.usage.model ?? report.engine,
  },
  {
    header: 'Engine’s result',
    width: 18,
    read: ({ result }) => engineHeadline(result),
  },
  { header: 'Requirement or question', width: 48, read: ({ column }) => column.topic.text },
  { header: 'Applies to', width: 48, read: ({ column }) => column.source?.scope ?? '' },
  { header: 'Read with', width: 44, read: ({ row }) => lines(...laterFilesOf(row)) },
  {
    header: 'Document SHA-256',
    width: 36,
    read: ({ row }) => lines(...row.files.map(({ hash = '' }) => hash)),
  },
  {
    header: 'Notice',
    width: 60,
    read: ({ report }) => lines(...report.problems, NOT_LEGAL_ADVICE),
  },
];

export function linesOf(report: Report, row: Row): string[][] {
  return row.cells.map((cell) => {
    const line = { ...cell, report, row, said: statementOf(cell) };
    return FIELDS.map((field) => plainText(field.read(line)));
  });
}

/** "a.pdf (First Amendment dated 2025-09-18)". */
export function laterFilesOf({ files }: Row): string[] {
  return files.slice(1).map(({ name, title }) => (title ? `${name} (${title})` : name));
}

/** Spreadsheets drop control characters or refuse them, and dropping one could join two figures. */
export function plainText(text: string): string {
  return text
    .toWellFormed()
    .replace(/\r\n?/g, '\n')
    .replaceAll('\t', ' | ')
    .replace(/[^\P{Cc}\n]/gu, ' ')
    .trim();
}

function lines(...texts: string[]): string {
  return texts.filter(Boolean).join('\n');
}

/** Several quotes are numbered, so that each can be matched with its clause and page. */
function eachQuote(read: (evidence: Evidence, row: Row) => string): ExportColumn['read'] {
  return ({ said: { evidence }, row }) =>
    lines(
      ...evidence.map(
        (quote, at) => (evidence.length > 1 ? `[${at + 1}] ` : '') + read(quote, row),
      ),
    );
}

function inSentence({ before, text, after }: Evidence): string {
  return `${before}«${text}»${after}`;
}

/** A span of pages is written in words, or a spreadsheet would take "3–4" for a date. */
function pagesOf({ page, rects }: Evidence): string {
  const pages = rects.map((rect) => rect.page);
  return pages.every((other) => other === page) ? String(page) : listPages(pages);
}

function warningsOf({ warnings, evidence }: CellSummary): string {
  return lines(...new Set([...warnings, ...evidence.flatMap(({ cautions }) => cautions)]));
}

function signOffOf({ signOff }: Cell): string {
  if (!signOff) return 'Not signed off';
  if (signOff.stale) return `Stale, as ${signOff.stale}. It was: ${signOff.summary}`;
  if (signOff.state === 'unchecked') return `${signOff.caution ?? ''} It was: ${signOff.summary}`;
  return lines(SIGN_OFF_LABELS[signOff.state], signOff.caution ?? '');
}
