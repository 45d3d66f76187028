import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { suggest } from '../input/schema-problems';
import { InputError } from '../runtime/errors';
import { installedPath } from '../runtime/installation';
import { isPackFile, YAML_FILE } from './files';
import { readPack, type Pack } from './read-pack';

export type { Pack };
export { ignoringScope, scopeWarning } from './scope';

/** How many folders deep a workspace is searched for packs. */
const SEARCH_DEPTH = 3;

/** `reference` is the name of a bundled or workspace pack, or the path of a folder or rule file. */
export async function loadPack(reference: string, workspace: string): Promise<Pack> {
  const path = resolve(workspace, reference);
  const pack = await readPack(existsSync(path) ? path : await findNamed(reference, workspace));
  if (pack.rules.length === 0 && pack.problems.length === 0) {
    throw new InputError(reference, 'this folder holds no rule files (.yaml or .yml).');
  }
  return pack;
}

/** The bundled packs, then those found in `workspace`. */
export async function listPacks(workspace: string | undefined): Promise<Pack[]> {
  return Promise.all((await packFolders(workspace)).map(readPack));
}

async function findNamed(name: string, workspace: string): Promise<string> {
  const isNamed = (folder: string): boolean =>
    basename(folder).toLowerCase() === name.toLowerCase();
  const bundled = (await packFolders(undefined)).find(isNamed);
  if (bundled) return bundled;
  const folders = await packFolders(workspace);
  const [found, twin] = folders.filter(isNamed);
  if (found && !twin) return found;
  if (found) throw new InputError(name, `two packs have this name. Give a path, such as ${found}.`);
  const names = folders.map((folder) => basename(folder));
  const hint = suggest(name, names) || ` The packs are: ${names.join(', ')}.`;
  throw new InputError(name, `there is no such pack, folder or rule file.${hint}`);
}

async function packFolders(workspace: string | undefined): Promise<string[]> {
  const bundled = await findPackFolders(installedPath('media', 'packs'), 1);
  const own = workspace ? await findPackFolders(resolve(workspace), SEARCH_DEPTH) : [];
  return [...new Set([...bundled, ...own])];
}

/** A pack is a folder with a `pack.yaml`, or a folder of YAML files named `rules`. */
async function findPackFolders(folder: string, depth: number): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const names = entries.map((entry) => entry.name);
  const isRules = /^rules$/i.test(basename(folder)) && names.some((name) => YAML_FILE.test(name));
  if (isRules || names.some(isPackFile)) return [folder];
  if (depth === 0) return [];
  const below = entries
    .filter((entry) => entry.isDirectory() && !/^\.|^node_modules$/.test(entry.name))
    .map((entry) => findPackFolders(join(folder, entry.name), depth - 1));
  return (await Promise.all(below)).flat().sort();
}
