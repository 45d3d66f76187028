import { chmod, mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { fileError } from '../runtime/errors';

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
    await writeFileAtomic(path, data, options);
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
