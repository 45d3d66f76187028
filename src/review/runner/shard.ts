import { basename, relative, sep } from 'node:path';
import { hashContent } from '../../store/hash';

/** Part `index` of `total`, counting from 1. */
export interface Shard {
  index: number;
  total: number;
}

/** Reads "2/5". */
export function parseShard(text: string): Shard | undefined {
  const [, index = 0, total = 0] = /^(\d{1,6})\/(\d{1,6})$/.exec(text.trim())?.map(Number) ?? [];
  return index >= 1 && index <= total ? { index, total } : undefined;
}

/**
 * Goes by the file's path below the folder that the user named, or else by its name. So a file is
 * in the same shard on every machine, wherever the folder stands and whatever else it holds.
 */
export function isInShard(path: string, folders: string[], { index, total }: Shard): boolean {
  const below = folders.map((folder) => relative(folder, path).split(sep));
  const steps = below.find(([first]) => first !== '' && first !== '..') ?? [basename(path)];
  const hash = hashContent(steps.join('/').normalize('NFC'));
  return Number.parseInt(hash.slice(0, 8), 16) % total === index - 1;
}
