import { readdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';

export const YAML_FILE = /\.ya?ml$/i;

/** Whether the path names a pack's description. */
export const isPackFile = (path: string): boolean => /^pack\.ya?ml$/i.test(basename(path));

/** The path of the folder's own `pack.yaml`, in whatever letter case. */
export async function findPackFile(folder: string): Promise<string | undefined> {
  const name = (await readdir(folder).catch(() => [])).find(isPackFile);
  return name && join(folder, name);
}

/** A YAML file is a rule if it states a requirement or stands beside a `pack.yaml`. */
export async function isRuleFile(path: string, text: string): Promise<boolean> {
  if (!YAML_FILE.test(path) || isPackFile(path)) return false;
  return /^\uFEFF?requirement *:/im.test(text) || (await findPackFile(dirname(path))) !== undefined;
}
