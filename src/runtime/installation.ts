import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

let root: string | undefined;

/** A file that ships with the product, such as `installedPath('media', 'packs')`. */
export function installedPath(...parts: string[]): string {
  root ??= findRoot(dirname(fileURLToPath(import.meta.url)));
  return join(root, ...parts);
}

export function installedVersion(): string {
  const manifest = JSON.parse(readFileSync(installedPath('package.json'), 'utf8')) as unknown;
  return manifest instanceof Object && 'version' in manifest ? String(manifest.version) : '';
}

function findRoot(folder: string): string {
  if (existsSync(join(folder, 'package.json'))) return folder;
  if (dirname(folder) === folder) throw new Error('Clauselight is not installed completely.');
  return findRoot(dirname(folder));
}
