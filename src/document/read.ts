import { scrypt } from 'node:crypto';
import { promisify } from 'node:util';
import { codeOf, InputError } from '../runtime/errors';
import { WorkerStalled } from '../runtime/worker-thread';
import { Cache } from '../store/cache';
import { hashContent } from '../store/hash';
import type { Document } from './document';
import { refuseOtherFiles, type PdfFile } from './pdf-file';
import { withReader } from './reader-threads';
import { isWorthRetrying } from './recovery/scans/problems';
import { RECOVERY_VERSION } from './recovery/version';

export interface ReadProgress {
  step: 'reading' | 'repairing' | 'ocr';
  done: number;
  total: number;
}

export interface ReadOptions {
  password?: string;
  signal?: AbortSignal;
  onProgress?: (progress: ReadProgress) => void;
  /** How long one page may take before the file is given up. */
  stallSeconds?: number;
}

/** Raise this with any change to what is read from a file. */
const READER_VERSION = 2;
const STALL_SECONDS = 60;
const KEY_BYTES = 32;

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
  const file = { name, bytes, password };
  refuseOtherFiles(file);
  const hash = hashContent(bytes);
  const key = [RECOVERY_VERSION, await cacheKey(hash, password)];
  const cached = await cache.get(key);
  if (cached) return cached;
  const document = await readInThread(file, hash, options);
  if (!document.pages.some(isWorthRetrying)) await cache.set(key, document);
  return document;
}

/** A locked file is found again only with its password, which is slow to guess from the key. */
async function cacheKey(hash: string, password: string | undefined): Promise<string> {
  if (!password) return hash;
  const key = await promisify<string, string, number, Buffer>(scrypt)(password, hash, KEY_BYTES);
  return key.toString('hex');
}

async function readInThread(file: PdfFile, hash: string, options: ReadOptions): Promise<Document> {
  const { signal, onProgress, stallSeconds = STALL_SECONDS } = options;
  try {
    return await withReader(signal, (reader) =>
      reader.call('read', { ...file, hash }, { signal, onProgress, stallSeconds }),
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
