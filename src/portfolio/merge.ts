import { existsSync } from 'node:fs';
import { basename, join, relative, resolve, sep } from 'node:path';
import { isFolder, listFiles, readBytes } from '../input/files';
import { LIMITS } from '../input/limits';
import { InputError } from '../runtime/errors';
import { writePrivately } from '../store/atomic';
import { prepareStore, storePath } from '../store/workspace';

export interface MergeCounts {
  results: number;
  signOffs: number;
  reviews: number;
}

/**
 * Copies into `workspace` what other workspaces' stores hold and it lacks. Nothing is replaced, and
 * nothing is trusted: a result counts only once its quotes are verified again, as it is loaded.
 */
export async function mergeStores(sources: string[], workspace: string): Promise<MergeCounts> {
  const stores = await Promise.all(sources.map(findStore));
  await prepareStore(workspace);
  const merged = { results: 0, signOffs: 0, reviews: 0 };
  for (const store of stores) {
    const copy = (part: string, wanted?: (name: string) => boolean): Promise<number> =>
      copyMissing(join(store, part), storePath(workspace, part), wanted);
    merged.results += await copy('results', isFinishedResult);
    await copy('sign-off-spares');
    await copy('identities');
    await copy('groupings');
    merged.signOffs += await copy('sign-offs');
    merged.reviews += await copy('reviews');
  }
  return merged;
}

/** `source` is a workspace, or its store under any name. */
async function findStore(source: string): Promise<string> {
  const isStore = ['results', 'sign-offs', 'reviews', 'identities'].some((part) =>
    existsSync(join(source, part)),
  );
  if (await isFolder(storePath(source))) return storePath(source);
  if (isStore || (basename(resolve(source)) === '.clauselight' && existsSync(source)))
    return source;
  throw new InputError(source, 'give the .clauselight folder in which a shard left its results.');
}

/** A batch or a conversation that is under way belongs to the machine that started it. */
function isFinishedResult(name: string): boolean {
  return name.split(sep)[0] !== 'batches' && !name.endsWith('.unfinished.json');
}

async function copyMissing(
  from: string,
  to: string,
  wanted: (name: string) => boolean = () => true,
): Promise<number> {
  const files = (await isFolder(from)) ? await listFiles(from, /\.json$/i) : [];
  const names = files
    .map((file) => relative(from, file))
    .filter((name) => wanted(name) && !existsSync(join(to, name)));
  for (const name of names) {
    await writePrivately(join(to, name), await readBytes(join(from, name), LIMITS.jsonBytes));
  }
  return names.length;
}
