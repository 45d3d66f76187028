import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { installedPath } from '../../runtime/installation';
import { writeAtomically } from '../../store/atomic';
import { expectEmptyFolder } from '../empty-folder';

/** Copies the bundled task, to be run or changed. */
export async function copySampleTask(folder: string): Promise<void> {
  await expectEmptyFolder(folder);
  const sample = installedPath('media', 'tasks', 'three-leases');
  for (const entry of await readdir(sample, { withFileTypes: true })) {
    if (!entry.isFile()) continue;
    await writeAtomically(join(folder, entry.name), await readFile(join(sample, entry.name)));
  }
}
