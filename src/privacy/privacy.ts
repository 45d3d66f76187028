import type { Finding } from '../document/document';
import { refuseWordFile } from '../document/formats';
import { readDocument, type ReadOptions } from '../document/read';
import { verifyQuote } from '../evidence/verify';
import { InputError } from '../runtime/errors';
import { WorkerThread } from '../runtime/worker-thread';
import { writeAtomically } from '../store/atomic';
import { refuseExisting, writeNewFile } from '../store/new-file';
import type { GuardProblem } from './guard';
import { holdsPhrase } from './phrases';
import type { PrivacyMethods } from './privacy.worker';
import type { ReadFile } from './read-file';
import type { RedactionChoices, Region } from './regions';
import { hasUnreadPicture } from './unread-parts';

const STALL_SECONDS = 600;

interface Attempt {
  bytes: Uint8Array;
  problems: GuardProblem[];
  pictured: number[];
}

async function inWorker<T>(use: (worker: WorkerThread<PrivacyMethods>) => Promise<T>): Promise<T> {
  const worker = new WorkerThread<PrivacyMethods>('privacy');
  return use(worker).finally(() => worker.stop());
}

export function auditDocument(file: ReadFile, keep: string[]): Promise<Finding[]> {
  return inWorker((worker) => worker.call('audit', { file, keep }));
}

/** Each region is as narrow as its words: `widenToLines` comes once the user has spared some. */
export async function proposeRedaction(
  file: ReadFile,
  choices: RedactionChoices,
): Promise<Region[]> {
  refuseWordFile(file.name, file.document);
  const regions = await inWorker((worker) => worker.call('propose', { file, choices }));
  // A phrase that is mistyped would otherwise be "gone" from every copy.
  const chosen = regions.filter(({ kind }) => kind === 'chosen');
  const missing = choices.remove?.find(
    (phrase) => !chosen.some(({ text }) => holdsPhrase(text, phrase)),
  );
  if (missing === undefined) return regions;
  throw new InputError(file.name, `"${missing}" is not in it, as whole words. Check the spelling.`);
}

export interface RedactionOrder {
  regions: Region[];
  quotes?: string[];
  out: string;
  /** The user has agreed to replace the file at `out`. */
  replaces?: boolean;
}

/**
 * Writes a copy without the regions, if the guard passes it. Pages that the guard
 * faults are tried once more, as pictures; it returns which those are.
 */
export async function redact(
  original: ReadFile,
  { regions, quotes = [], out, replaces = false }: RedactionOrder,
  reading: ReadOptions = {},
): Promise<{ pictured: number[] }> {
  const { document, ...file } = original;
  if (!replaces) refuseExisting(out);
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
        { copy, original, removal, boxes, quotes, acceptsPictures: true },
        options,
      );
      return { bytes, problems, pictured };
    };
    const first = await attempt(removal.pictured);
    const faulty = new Set(first.problems.flatMap(({ pages }) => pages));
    // A picture of an unread page might pass, with personal data that nobody has looked for.
    const isUnread = document.pages.some((page) => page.problem && !hasUnreadPicture(page));
    if (faulty.size === 0 || isUnread) return first;
    return attempt([...new Set([...faulty, ...removal.pictured])].sort((a, b) => a - b));
  });
  if (problems.length > 0) {
    const lines = [
      'no copy was written, because the guard refused it.',
      ...problems.map(({ text }) => text),
    ];
    throw new InputError(file.name, lines.join('\n'), 'guard-refused');
  }
  await (replaces ? writeAtomically(out, bytes) : writeNewFile(out, bytes));
  return { pictured };
}

/**
 * The guard alone, on a copy from anywhere: what is wrong with it. The copy may hold no hidden or covered
 * text, no personal data that is not kept, and none of `choices.remove`. With the original, all
 * that redaction would take from that must be gone, and the rest intact.
 */
export async function guardCopy(
  copy: ReadFile,
  original: ReadFile | undefined,
  choices: RedactionChoices,
): Promise<string[]> {
  refuseWordFile(copy.name, copy.document);
  const { remove = [], quotes = [], keepPictures = false } = choices;
  const { document } = original ?? copy;
  const regions = await proposeRedaction(original ?? copy, {
    ...choices,
    remove: original && remove,
  });
  return inWorker(async (worker) => {
    const planned = await worker.call('plan', { document, regions });
    const removal = { ...planned, gone: [...new Set([...planned.gone, ...remove])] };
    const boxes = [...removal.rects, ...copy.document.blackBoxes];
    const acceptsPictures = keepPictures || original !== undefined;
    const problems = await worker.call('guard', {
      copy,
      original,
      removal,
      boxes,
      quotes,
      acceptsPictures,
    });
    return problems.map(({ text }) => text);
  });
}
