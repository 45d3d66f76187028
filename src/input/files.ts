import { isUtf8 } from 'node:buffer';
import { access, constants, readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { fileError, InputError } from '../runtime/errors';
import { installedPath } from '../runtime/installation';
import { isInside } from '../runtime/paths';
import { decodeText } from './decode';
import { refuseLargeFile } from './limits';

/** Refuses a file above `limit` bytes before reading any of it. */
export async function readBytes(path: string, limit: number): Promise<Uint8Array> {
  try {
    const info = await stat(path);
    await access(path, constants.R_OK);
    if (info.isDirectory()) throw new InputError(path, 'this is a folder, not a file.', 'EISDIR');
    // A pipe or a device has no size to check, and may never end.
    if (!info.isFile()) throw new InputError(path, 'this is not an ordinary file.');
    refuseLargeFile(path, info.size, limit);
    const buffer = await readFile(path);
    return new Uint8Array(buffer.buffer, buffer.byteOffset, buffer.length);
  } catch (error) {
    throw fileError(path, error);
  }
}

/** Bytes that have no character, and UTF-8's "£", "é" or "’" in a file that is not all UTF-8. */
const GARBLED = /[\x80-\x9f\uFFFD]|[ÂÃ][\xa0-\xbf]|â[€‚]/;

/** Text as editors on any system save it, with no byte order mark and with LF line ends. */
export async function readText(path: string, limit: number): Promise<string> {
  const bytes = await readBytes(path, limit);
  const text = decodeText(bytes);
  if (text.includes('\0') || (!isUtf8(bytes) && GARBLED.test(text))) {
    throw new InputError(path, 'its text is damaged, or in an unknown encoding. Save it as UTF-8.');
  }
  return text
    .replace(/^\uFEFF+/, '')
    .replace(/\r+\n?/g, (ends) => (ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length)));
}

/** Whether the file or folder was installed with Clauselight. */
export function isBundled(path: string): boolean {
  return isInside(installedPath('media'), path);
}

/**
 * The files below `folder` whose names match, in natural order. Hidden entries and `node_modules`
 * are passed over, and links to folders are not followed. A subfolder that cannot be listed stands
 * in the list itself, so that reading it gives an error and the rest go on.
 */
export async function listFiles(folder: string, name: RegExp): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error: unknown) => {
    throw fileError(folder, error);
  });
  const order = new Intl.Collator('en', { numeric: true });
  const found: string[][] = [];
  for (const entry of entries.sort((a, b) => order.compare(a.name, b.name))) {
    if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
    const path = join(folder, entry.name);
    if (entry.isDirectory()) found.push(await listFiles(path, name).catch(() => [path]));
    else if (name.test(entry.name)) found.push([path]);
  }
  return found.flat();
}

export async function isFolder(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isDirectory() ?? false;
}
