import { realpath } from 'node:fs/promises';
import { resolve } from 'node:path';
import { listPacks, loadPack, type Pack } from '../rules/pack';
import { codeOf, InputError } from '../runtime/errors';
import { installedPath } from '../runtime/installation';
import { isInside } from '../runtime/paths';

const OUTSIDE = 'this is outside the folder that the server was given.';

/** The real path of a file in `root`, which is itself real. A link that leads out is refused too. */
export async function confine(root: string, name: string): Promise<string> {
  const path = resolve(root, name);
  // Before the disk is asked, so that an error never tells what exists outside.
  if (!isInside(root, path)) throw new InputError(name, OUTSIDE);
  const real = await realpath(path).catch((error: unknown) => {
    throw new InputError(name, 'there is no such file. `list` gives the names.', codeOf(error));
  });
  if (!isInside(root, real)) throw new InputError(name, OUTSIDE);
  return real;
}

/** A bundled pack, or one whose every file is in `root`. */
export async function confinedPack(root: string, reference: string): Promise<Pack> {
  if (!isInside(root, resolve(root, reference))) throw new InputError(reference, OUTSIDE);
  const pack = await loadPack(reference, root);
  if (!(await isConfined(root, pack))) throw new InputError(reference, OUTSIDE);
  return pack;
}

export async function confinedPacks(root: string): Promise<Pack[]> {
  const packs = await listPacks(root);
  const allowed = await Promise.all(packs.map((pack) => isConfined(root, pack)));
  return packs.filter((_, at) => allowed[at]);
}

async function isConfined(root: string, { folder, rules, problems }: Pack): Promise<boolean> {
  if (isInside(installedPath('media', 'packs'), folder)) return true;
  const paths = [folder, ...[...rules, ...problems].map(({ file }) => file)];
  const real = await Promise.all(paths.map((path) => realpath(path)));
  return real.every((path) => isInside(root, path));
}
