import type { Document } from './document';

export interface ReadProgress {
  step: 'reading' | 'repairing' | 'ocr';
  done: number;
  total: number;
}

export interface ReadOptions {
  password?: string;
  signal?: AbortSignal;
  onProgress?: (progress: ReadProgress) => void;
}

/**
 * Reads a PDF in a worker thread, or takes it from the cache. Bad input throws an `InputError`
 * that names `name`; its code is `password-needed` or `password-wrong` for a locked file.
 */
export function readDocument(
  name: string,
  bytes: Uint8Array,
  options: ReadOptions = {},
): Promise<Document> {
  throw new Error(`PENDING ${name} ${bytes.length} ${typeof options}`);
}
