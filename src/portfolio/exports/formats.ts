import { extname } from 'node:path';

export const EXPORT_FORMATS = {
  xlsx: { title: 'Excel workbook', detail: 'The grid, and the evidence for every cell' },
  csv: { title: 'CSV file', detail: 'One line for each cell, with its evidence' },
  html: { title: 'HTML report', detail: 'One file that prints, with a picture of each quote' },
  pdf: { title: 'Highlighted PDFs', detail: 'A copy of each document, with comments' },
} as const;

export type ExportFormat = keyof typeof EXPORT_FORMATS;

export const FORMAT_NAMES = Object.keys(EXPORT_FORMATS) as ExportFormat[];

export function formatOfFile(path: string): ExportFormat | undefined {
  const extension = extname(path).slice(1).toLowerCase();
  return FORMAT_NAMES.find((name) => name === (extension === 'htm' ? 'html' : extension));
}

/** The code of the error with which an export refuses to replace a file. */
export const WOULD_REPLACE = 'would-replace';
