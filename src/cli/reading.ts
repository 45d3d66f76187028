import { readDocument, type ReadOptions, type ReadProgress } from '../document/read';
import { readBytes } from '../input/files';
import { LIMITS } from '../input/limits';
import type { ReadFile } from '../privacy/read-file';
import type { Family } from '../service/family';
import { describeFile, type FileSummary } from '../service/file-summary';
import type { Service } from '../service/service';
import { interruptSignal, type SharedFlags } from './options';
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
  noteReading(describeFile(file, document));
  return { name: file, bytes, password, document };
}

/** Opens a file and those given with `--with`, telling how each was read as `readWithProgress` does. */
export async function openFamily(
  service: Service,
  file: string,
  { with: later = [], password, vocabulary }: Omit<SharedFlags, 'model'>,
): Promise<Family> {
  const family: Family = {
    files: [{ name: file, password }, ...later.map((name) => ({ name, password }))],
    vocabulary,
  };
  const { files } = await service.open({ family }, readOptions()).finally(clearProgress);
  files.forEach(noteReading);
  return family;
}

function noteReading({ name, reading, isPlain }: FileSummary): void {
  if (!isPlain) printNote(`${name}: ${reading}`);
}
