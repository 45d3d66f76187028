import { Cache } from '../../store/cache';
import { filesOf, type FileFamily } from './family';
import type { Placements } from './group';
import type { SurveyedFile } from './survey';

/** By a locked file's hash: the hashes of its family's files, which say nothing of their text. */
const lockedFamilies = new Cache<string[]>('locked-family', 1);

/** Without its password a locked amendment would fall out, and its lease be read unamended. */
export async function rememberLocked(families: FileFamily[]): Promise<void> {
  for (const files of families.map(filesOf)) {
    const hashes = files.flatMap(({ hash }) => hash ?? []);
    for (const { hash, isLocked, identity } of files) {
      if (isLocked && identity) await lockedFamilies.set(hash, hashes);
    }
  }
}

/** Puts each file that is locked now back with the files that it was last read with. */
export async function placementsOfLocked(files: SurveyedFile[]): Promise<Placements> {
  const byHash = new Map(files.map((file) => [file.hash, file]));
  const placed: Placements = new Map();
  for (const { hash } of files.filter(({ isLocked, identity }) => isLocked && !identity)) {
    const hashes = (await lockedFamilies.get(hash)) ?? [];
    const [lease, ...later] = hashes.flatMap((each) => byHash.get(each) ?? []);
    for (const file of later) placed.set(file, lease);
  }
  return placed;
}
