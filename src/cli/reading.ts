import { describeReading, unreadPages } from '../document/describe';
import { readDocument, type ReadOptions, type ReadProgress } from '../document/read';
import { readBytes } from '../input/files';
import { LIMITS } from '../input/limits';
import type { ReadFile } from '../privacy/privacy';
import { interruptSignal } from './options';
import { clearProgress, printNote, showProgress } from './output';

const STEPS: Record<ReadProgress['step'], string> = {
  reading: 'reading pages',
  repairing: 'repairing fonts',
  ocr: 'reading scanned pages',
};

export function readOptions(password?: string): ReadOptions {
  return {
    password,
    signal: interruptSignal(),
    onProgress: ({ step, done, total }) => showProgress(STEPS[step], done, total),
  };
}

/** Reads with a progress bar, and says so where fonts were repaired or pages scanned or unread. */
export async function readWithProgress(file: string, password?: string): Promise<ReadFile> {
  const bytes = await readBytes(file, LIMITS.pdfBytes);
  const document = await readDocument(file, bytes, readOptions(password)).finally(clearProgress);
  const isPlain = document.pages.every(({ reading }) => reading === 'text' || reading === 'blank');
  if (!isPlain || unreadPages(document).length > 0) {
    printNote(`${file}: ${describeReading(document)}`);
  }
  return { name: file, bytes, password, document };
}
