import { dirname, resolve } from 'node:path';
import { isFolder } from '../../input/files';
import { joinListings, listFolder, type FolderListing, type SkippedPath } from '../list-folder';
import { placementsOf } from './corrections';
import { filesOf, type FileFamily } from './family';
import { groupFiles } from './group';
import { placementsOfLocked, rememberLocked } from './locked-families';
import { surveyFiles, type SurveyedFile, type SurveyOptions } from './survey';

export interface FamilyOptions extends SurveyOptions {
  /** Where the user's corrections are kept. */
  workspace: string;
}

export interface FoundFamilies {
  /** A file that could not be read stands as a lease, with its `problem`. */
  families: FileFamily[];
  skipped: SkippedPath[];
}

/** The families among the files and folders that the user named. Nothing beside them is read. */
export async function findFamilies(
  named: string[],
  options: FamilyOptions,
): Promise<FoundFamilies> {
  return familiesIn(named, await listNamed(named), options);
}

/** Each folder's documents, and any other path as given, so that a missing file gets its own error. */
async function listNamed(named: string[]): Promise<FolderListing> {
  const listings: FolderListing[] = [];
  for (const path of named) {
    const alone = { paths: [path], skipped: [] };
    listings.push((await isFolder(path)) ? await listFolder(path).catch(() => alone) : alone);
  }
  return joinListings(listings);
}

/** Opening one lease should not set off the reading of a whole archive. */
const MAX_NEIGHBOURS = 200;

/**
 * The family that a file is in, among the documents of its folder and of that folder's subfolders.
 * Where those are too many there is none. It reads on this machine only.
 */
export async function familyOf(
  path: string,
  options: FamilyOptions,
): Promise<FileFamily | undefined> {
  const folder = dirname(resolve(path));
  for (const depth of [1, 0]) {
    const listing = await listFolder(folder, { depth });
    if (listing.paths.length > MAX_NEIGHBOURS) continue;
    const { families } = await familiesIn([folder, path], listing, options, [folder, `${depth}`]);
    return families.find((family) => filesOf(family).some((file) => file.path === resolve(path)));
  }
  return undefined;
}

async function familiesIn(
  named: string[],
  { paths, skipped }: FolderListing,
  options: FamilyOptions,
  scope = named,
): Promise<FoundFamilies> {
  const surveyed = await surveyFiles(scope, paths, options);
  const outright = new Set(named);
  const isLeftOut = ({ isRedacted, path }: SurveyedFile): boolean =>
    (isRedacted ?? false) && !outright.has(path);
  const files = surveyed.filter((file) => !isLeftOut(file));
  const families = await grouped(files, options.workspace);
  const copies = new Set(families.flatMap((family) => family.copies));
  const leaveOut = (some: SurveyedFile[], reason: string): SkippedPath[] =>
    some.map(({ path }) => ({ path, reason, mayBeContract: false }));
  return {
    families,
    skipped: [
      ...skipped,
      ...leaveOut(surveyed.filter(isLeftOut), 'a redacted copy'),
      ...leaveOut([...copies], 'a copy of another file in its family'),
    ],
  };
}

async function grouped(files: SurveyedFile[], workspace: string): Promise<FileFamily[]> {
  const placed = [...(await placementsOfLocked(files)), ...(await placementsOf(workspace, files))];
  const families = groupFiles(files, new Map(placed));
  await rememberLocked(families);
  return families;
}
