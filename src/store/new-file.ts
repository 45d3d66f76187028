import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { codeOf, fileError, InputError } from '../runtime/errors';

function alreadyThere(path: string): InputError {
  return new InputError(
    path,
    'this file already exists, and is never overwritten. Choose a new name.',
  );
}

/** So that slow or paid work is not done for a file that cannot be written. */
export function refuseExisting(path: string): void {
  if (existsSync(path)) throw alreadyThere(path);
}

/** Never overwrites, and leaves no part of a file behind. */
export async function writeNewFile(path: string, bytes: Uint8Array): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, bytes, { flag: 'wx' });
  } catch (error) {
    if (codeOf(error) === 'EEXIST')
      throw existsSync(path) ? alreadyThere(path) : fileError(dirname(path), error);
    await rm(path, { force: true }).catch(() => undefined);
    throw fileError(path, error);
  }
}
