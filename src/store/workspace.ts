import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { codeOf, fileError } from '../runtime/errors';
import { makePrivate } from './atomic';

const IGNORE_EVERYTHING = `# This folder holds clients' text, so git ignores it.
# To commit sign-offs, remove the "# " before the last three lines.
*
# !.gitignore
# !sign-offs/
# !sign-offs/**
`;

/** A path under `.clauselight/` in `workspace`. Nothing is created. */
export function storePath(workspace: string, ...parts: string[]): string {
  return join(workspace, '.clauselight', ...parts);
}

/** Call before writing under `storePath`: creates the folder, private and ignored by git. */
export async function prepareStore(workspace: string): Promise<void> {
  const folder = storePath(workspace);
  try {
    await mkdir(folder, { recursive: true });
    await makePrivate(folder);
    await writeFile(join(folder, '.gitignore'), IGNORE_EVERYTHING, { flag: 'wx' });
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw fileError(folder, error);
  }
}
