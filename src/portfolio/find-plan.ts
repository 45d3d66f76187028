import { existsSync } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { isFolder } from '../input/files';
import { logged } from '../runtime/log';
import { portablePath, slug } from '../runtime/paths';
import { readStored } from '../store/format';
import { hashContent } from '../store/hash';
import { storePath } from '../store/workspace';
import { listFolder } from './list-folder';
import { REVIEW_FORMAT, type Plan } from './plan';

/** Where a review is. `folder` may also be one document. Both paths are as the user gave them. */
export interface Review {
  workspace: string;
  folder: string;
}

const NAME_DIGITS = 8;
const SAMPLE_SIZE = 12;
const ENOUGH_FOUND = 0.5;

/** Where a new review's plan goes. */
export function planFile({ workspace, folder }: Review): string {
  const path = portablePath(workspace, folder);
  const name = `${slug(basename(path) || 'workspace')}-${hashContent(path).slice(0, NAME_DIGITS)}`;
  return storePath(workspace, 'reviews', `${name}.json`);
}

/**
 * The plan of this folder under another spelling (another case, a link), or else of a folder that
 * is gone and whose documents are here now.
 */
export async function findPlan(
  review: Review,
): Promise<{ file: string; isRenamed: boolean } | undefined> {
  const { workspace, folder } = review;
  const here = await placeOf(folder);
  if (here === undefined) return undefined;
  const plans = storePath(workspace, 'reviews');
  let renamed: { file: string; share: number } | undefined;
  for (const name of existsSync(plans) ? await readdir(plans) : []) {
    const file = join(plans, name);
    if (!name.endsWith('.json')) continue;
    const plan = await readStored(file, REVIEW_FORMAT).catch(logged('read another review'));
    if (!plan) continue;
    const there = await placeOf(resolve(workspace, plan.folder));
    if (there === here) return { file, isRenamed: false };
    const share = there === undefined ? await shareFound(plan, folder) : 0;
    if (share >= ENOUGH_FOUND && share > (renamed?.share ?? 0)) renamed = { file, share };
  }
  return renamed && { file: renamed.file, isRenamed: true };
}

export async function isSameFolder(a: string, b: string): Promise<boolean> {
  return (await placeOf(a)) === (await placeOf(b));
}

export async function sampleOf(folder: string): Promise<Plan['sample']> {
  const paths = (await isFolder(folder)) ? (await listFolder(folder)).paths : [folder];
  const step = Math.ceil(paths.length / SAMPLE_SIZE);
  return Promise.all(
    paths
      .filter((_, at) => at % step === 0)
      .map(async (path) => ({ name: portablePath(folder, path), size: await sizeOf(path) })),
  );
}

async function shareFound({ sample }: Plan, folder: string): Promise<number> {
  const sizes = await Promise.all(sample.map(({ name }) => sizeOf(join(folder, name))));
  return (
    sample.filter(({ size }, at) => size > 0 && size === sizes[at]).length / (sample.length || 1)
  );
}

/** The same for every path that leads to one folder: the disk gives its own spelling. */
async function placeOf(path: string): Promise<string | undefined> {
  return realpath(path).catch(() => undefined);
}

async function sizeOf(path: string): Promise<number> {
  return (await stat(path).catch(() => undefined))?.size ?? 0;
}
