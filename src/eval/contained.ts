import { realpath } from 'node:fs/promises';
import { join, win32 } from 'node:path';
import { fileError, InputError } from '../runtime/errors';
import { isInside } from '../runtime/paths';

/**
 * The path of a file that a task or a labels file names. Those may come from a stranger, so the
 * file must lie within `folder`, wherever links lead.
 */
export async function containedPath(folder: string, name: string): Promise<string> {
  const path = join(folder, name.replaceAll('\\', '/'));
  const outside = new InputError(name, `this is outside ${folder}. Put the file in that folder.`);
  if (win32.isAbsolute(name) || !isInside(folder, path)) throw outside;
  const [realFolder, realPath] = await Promise.all([realpath(folder), realpath(path)]).catch(
    (error: unknown) => {
      throw fileError(path, error);
    },
  );
  if (!isInside(realFolder, realPath)) throw outside;
  return path;
}
