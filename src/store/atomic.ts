import { mkdir } from 'node:fs/promises';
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
