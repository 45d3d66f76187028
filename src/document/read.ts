import { codeOf, InputError } from '../runtime/errors';
import { WorkerStalled } from '../runtime/worker-thread';
import { Cache } from '../store/cache';
import { hashContent } from '../store/hash';
import { lockFrom } from '../store/lock';
import type { Document } from './document';
import { refuseOtherFiles, type PdfFile } from './pdf-file';
import type { ReadProgress } from './reader-protocol';
import { readers } from './reader-threads';
import { isWorthRetrying } from './recovery/scans/problems';
import { RECOVERY_VERSION } from './recovery/version';

export type { ReadProgress };

export interface ReadOptions {
  password?: string;
  signal?: AbortSignal;
  onProgress?: (progress: ReadProgress) => void;
  /**
   * Given the document so far while a scan is read, with the pages still to come as unread. Such a
   * document has a hash of its own.
   */
  onPartial?: (document: Document) => void;
  /** How long one page may take before the file is given up. */
  stallSeconds?: number;
}

/** Raise this with any change to what is read from a file. */
const READER_VERSION = 5;
const STALL_SECONDS = 60;
const HEAVY_BYTES = 3_000_000;

const cache = new Cache<Document>('document', READER_VERSION);

/**
 * Reads a PDF in a worker thread, or takes it from the cache. Bad input throws an `InputError`
 * that names `name`; its code is `password-needed` or `password-wrong` for a locked file.
 */
export async function readDocument(
  name: string,
  bytes: Uint8Array,
  options: ReadOptions = {},
): Promise<Document> {
  const { password, signal } = options;
  signal?.throwIfAborted();
  const file = { name, bytes };
  refuseOtherFiles(file);
  const hash = hashContent(bytes);
  const open = await cache.get([RECOVERY_VERSION, hash]);
  if (open) return open;
  const lock = password ? await lockFrom(password, permanentId(bytes) ?? hash) : undefined;
  const unlocked = lock && (await cache.get([RECOVERY_VERSION, hash, lock]));
  if (unlocked) return unlocked;

  // One password may be given for many files. Only a file that needs it is a locked one.
  const document = await readInThread(file, hash, options).catch(async (error: unknown) => {
    if (!lock || codeOf(error) !== 'password-needed') throw error;
    const { onPartial } = options;
    const locked = {
      ...options,
      onPartial: onPartial && ((part: Document) => onPartial({ ...part, lock })),
    };
    return { ...(await readInThread({ ...file, password }, hash, locked)), lock };
  });
  const key = [RECOVERY_VERSION, hash, ...(document.lock ? [document.lock] : [])];
  if (!document.pages.some(isWorthRetrying)) await cache.set(key, document);
  return document;
}

/** It outlasts a comment or a signature, so that a locked file's history does too. */
function permanentId(bytes: Uint8Array): string | undefined {
  const content = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1');
  return /\/ID\s{0,8}\[\s{0,8}<([\da-f]{16,128})>/i.exec(content)?.[1]?.toLowerCase();
}

async function readInThread(file: PdfFile, hash: string, options: ReadOptions): Promise<Document> {
  const { signal, onProgress, onPartial, stallSeconds = STALL_SECONDS } = options;
  try {
    return await readers.call(
      'read',
      { ...file, hash, wantsPartial: onPartial !== undefined },
      {
        signal,
        stallSeconds,
        isHeavy: file.bytes.length > HEAVY_BYTES,
        onProgress: (news) => ('step' in news ? onProgress?.(news) : onPartial?.(news)),
      },
    );
  } catch (error) {
    if (error instanceof WorkerStalled) {
      const problem = `reading was stopped, because one page took over ${stallSeconds} seconds. The PDF may be damaged.`;
      throw new InputError(file.name, problem);
    }
    if (codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY') {
      throw new InputError(file.name, 'reading was stopped, because it took too much memory.');
    }
    throw error;
  }
}
