import { mkdir, rm, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { unreadPages } from '../document/describe';
import type { Document, Finding } from '../document/document';
import type { PdfSource } from '../document/pdfium/open';
import { readDocument, type ReadOptions } from '../document/read';
import { verifyQuote } from '../evidence/verify';
import { codeOf, fileError, InputError } from '../runtime/errors';
import { WorkerThread } from '../runtime/worker-thread';
import type { Problem } from './guard';
import type { PrivacyMethods } from './privacy.worker';
import type { RedactionChoices, Region } from './regions';

const STALL_SECONDS = 600;

/** A PDF's bytes, and what was read from them. */
export interface ReadFile extends PdfSource {
  document: Document;
}

interface Attempt {
  bytes: Uint8Array;
  problems: Problem[];
  pictured: number[];
}

async function inWorker<T>(use: (worker: WorkerThread<PrivacyMethods>) => Promise<T>): Promise<T> {
  const worker = new WorkerThread<PrivacyMethods>('privacy');
  return use(worker).finally(() => worker.stop());
}

export function auditDocument(document: Document, keep: string[]): Promise<Finding[]> {
  return inWorker((worker) => worker.call('audit', { document, keep }));
}

export function proposeRedaction(document: Document, choices: RedactionChoices): Promise<Region[]> {
  return inWorker((worker) => worker.call('propose', { document, choices }));
}

/**
 * Writes a copy without the regions, if the guard passes it. No file is ever overwritten. Pages that
 * the guard faults are tried once more, as pictures; it returns which those are.
 */
export async function redact(
  original: ReadFile,
  {
    regions,
    quotes = [],
    out,
  }: { regions: Pick<Region, 'text' | 'rects'>[]; quotes?: string[]; out: string },
  reading: ReadOptions = {},
): Promise<{ pictured: number[] }> {
  const { document, ...file } = original;
  if (await stat(out).catch(() => undefined)) throw alreadyThere(out);
  for (const text of quotes) {
    const found = verifyQuote(document, { text });
    if (!found.verified)
      throw new InputError(file.name, `the quote "${text}" was refused. ${found.cause}`);
  }
  const options = { signal: reading.signal, stallSeconds: STALL_SECONDS };
  const { bytes, problems, pictured } = await inWorker(async (worker) => {
    const removal = await worker.call('plan', { document, regions }, options);
    const attempt = async (pictured: number[]): Promise<Attempt> => {
      const input = { file, document, removal, pictured };
      const { bytes, boxes } = await worker.call('writeCopy', input, options);
      const { password } = file;
      const read = await readDocument(out, bytes, { ...reading, password });
      const copy = { name: out, bytes, password, document: read };
      const problems = await worker.call(
        'guard',
        { copy, original, removal, boxes, quotes },
        options,
      );
      return { bytes, problems, pictured };
    };
    const first = await attempt([]);
    const faulty = new Set(first.problems.flatMap(({ pages }) => pages));
    // A picture of an unread page might pass, with personal data that nobody has looked for.
    if (faulty.size === 0 || unreadPages(document).length > 0) return first;
    return attempt([...faulty].sort((a, b) => a - b));
  });
  if (problems.length > 0) {
    const lines = [
      'no copy was written, because the guard refused it.',
      ...problems.map(({ text }) => text),
    ];
    throw new InputError(file.name, lines.join('\n'), 'guard-refused');
  }
  await writeNewFile(out, bytes);
  return { pictured };
}

/**
 * The guard alone, on a copy from anywhere: what is wrong with it. The copy may hold no covered
 * text, no personal data that is not kept, and none of `choices.remove`. With the original, all
 * that redaction would take from that must be gone, and the rest intact.
 */
export function guardCopy(
  copy: ReadFile,
  original: ReadFile | undefined,
  choices: RedactionChoices,
): Promise<string[]> {
  return inWorker(async (worker) => {
    const { document } = original ?? copy;
    const narrowly = { ...choices, wordsOnly: true };
    const regions = await worker.call('propose', { document, choices: narrowly });
    const { rects, gone } = await worker.call('plan', { document, regions });
    const removal = { rects, gone: [...new Set([...gone, ...(choices.remove ?? [])])] };
    const quotes = choices.quotes ?? [];
    const boxes = [...rects, ...copy.document.blackBoxes];
    const problems = await worker.call('guard', { copy, original, removal, boxes, quotes });
    return problems.map(({ text }) => text);
  });
}

function alreadyThere(path: string): InputError {
  return new InputError(
    path,
    'this file already exists, and redaction never overwrites one. Choose a new name.',
  );
}

async function writeNewFile(path: string, bytes: Uint8Array): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, bytes, { flag: 'wx' });
  } catch (error) {
    if (codeOf(error) === 'EEXIST') throw alreadyThere(path);
    await rm(path, { force: true }).catch(() => undefined);
    throw fileError(path, error);
  }
}
