import { InputError } from '../runtime/errors';

const MEGABYTE = 1024 * 1024;

/** Well above what users bring. docs/command-line.md states them. */
export const LIMITS = {
  pdfBytes: 200 * MEGABYTE,
  pdfPages: 5000,
  /** All that a Word file holds, and its XML alone, once unpacked. */
  wordUnpackedBytes: 500 * MEGABYTE,
  wordXmlBytes: 100 * MEGABYTE,
  /** Of XML elements. A table inside a table takes three levels. */
  wordNesting: 200,
  /** A rule, a pack's description, a vocabulary or a set of questions. */
  yamlBytes: MEGABYTE,
  /** A task, its answers, or labels. */
  jsonBytes: 20 * MEGABYTE,
  questionCharacters: 4000,
  quoteCharacters: 20_000,
} as const;

export function refuseLargeFile(path: string, bytes: number, limit: number): void {
  if (bytes <= limit) return;
  throw new InputError(
    path,
    `the file is ${inMegabytes(bytes)}, and the limit is ${inMegabytes(limit)}.`,
  );
}

export function inMegabytes(bytes: number): string {
  return `${Math.ceil((10 * bytes) / MEGABYTE) / 10} MB`;
}

/** The question, trimmed. Throws where it is blank or too long. */
export function checkQuestion(question: string): string {
  const trimmed = question.trim();
  if (!trimmed) throw new InputError('The question', 'it is empty.');
  if (trimmed.length > LIMITS.questionCharacters) {
    const problem = `it has ${trimmed.length} characters, and the limit is ${LIMITS.questionCharacters}.`;
    throw new InputError('The question', problem);
  }
  return trimmed;
}
