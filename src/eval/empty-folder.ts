import { readdir } from 'node:fs/promises';
import { InputError } from '../runtime/errors';

/** Before files are written under names of our choosing, which could be those of the user's own. */
export async function expectEmptyFolder(folder: string): Promise<void> {
  const present = await readdir(folder).catch((): string[] => []);
  if (present.length > 0) throw new InputError(folder, 'this folder is not empty. Name a new one.');
}
