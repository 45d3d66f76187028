import { access, constants, readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { fileError, InputError } from '../runtime/errors';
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

export async function readText(path: string, limit: number): Promise<string> {
  return decodeText(await readBytes(path, limit));
}

/** Text as editors on any system save it, with no byte order mark and with LF line ends. */
export function decodeText(bytes: Uint8Array): string {
  return decode(bytes)
    .replace(/^\uFEFF+/, '')
    .replace(/\r+\n?/g, (ends) => (ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length)));
}

function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) {
    return new TextDecoder('utf-16le').decode(bytes);
  }
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) {
    return new TextDecoder('utf-16be').decode(bytes);
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return decodeWindows1252(bytes);
  }
}

/** What Windows puts at 0x80 to 0x9F. Some Node 22 releases decode these as Latin-1 controls. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function decodeWindows1252(bytes: Uint8Array): string {
  return Buffer.from(bytes)
    .toString('latin1')
    .replace(/[\x80-\x9f]/g, (control) => WINDOWS_1252.charAt(control.charCodeAt(0) - 0x80));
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
