import { chmod, mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import pRetry from 'p-retry';
import writeFileAtomic from 'write-file-atomic';
import { codeOf, fileError } from '../runtime/errors';

const HELD_FILE_CODES = ['EPERM', 'EACCES', 'EBUSY'];
/** Each wait is twice the last: about three seconds in all. */
const RENAME_RETRIES = { retries: 7, minTimeout: 25 };

/** Windows refuses a rename for a moment while a virus scanner or an indexer holds the file. */
export function retryingRename(write: () => Promise<void>): Promise<void> {
  const isHeld = (error: Error): boolean =>
    'syscall' in error &&
    error.syscall === 'rename' &&
    HELD_FILE_CODES.includes(codeOf(error) ?? '');
  return pRetry(write, { ...RENAME_RETRIES, shouldRetry: ({ error }) => isHeld(error) });
}

/** After a crash or a full disk, `path` holds either its old content or all of the new. */
export async function writeAtomically(
  path: string,
  content: string | Uint8Array,
  options: { mode?: number; fsync?: boolean } = {},
): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    const data =
      typeof content === 'string'
        ? content
        : Buffer.from(content.buffer, content.byteOffset, content.length);
    await retryingRename(() => writeFileAtomic(path, data, options));
  } catch (error) {
    throw fileError(path, error);
  }
}

/** As `writeAtomically`, for a file that only the user may read. */
export async function writePrivately(
  path: string,
  content: string | Uint8Array,
  { fsync = true } = {},
): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 }).catch((error: unknown) => {
    throw fileError(path, error);
  });
  await writeAtomically(path, content, { mode: 0o600, fsync });
}

/** Closes a folder of ours, and so all that is in it, to other users. Not every disk allows it. */
export async function makePrivate(folder: string): Promise<void> {
  await chmod(folder, 0o700).catch(() => undefined);
}
