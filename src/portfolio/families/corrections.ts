import { rm } from 'node:fs/promises';
import * as z from 'zod';
import { isFolder, listFiles } from '../../input/files';
import { InputError } from '../../runtime/errors';
import { portablePath } from '../../runtime/paths';
import { readStored, writeStored, type Format } from '../../store/format';
import { hashValue } from '../../store/hash';
import { prepareStore, storePath } from '../../store/workspace';
import type { Placements } from './group';
import type { SurveyedFile } from './survey';

/** A file is known by its content. Once that is edited, it is known by its path and what it is. */
const referenceSchema = z.object({ path: z.string(), hash: z.string(), gist: z.string() });
type FileReference = z.infer<typeof referenceSchema>;

const correctionSchema = z.object({
  file: referenceSchema,
  /** Null where the file stands alone. */
  under: referenceSchema.nullable(),
  madeAt: z.iso.datetime(),
});
type GroupingCorrection = z.infer<typeof correctionSchema>;

const FORMAT: Format<GroupingCorrection> = {
  name: 'grouping',
  version: 1,
  schema: correctionSchema,
};

/** Under another file, on its own, or wherever its words put it. */
export type GroupingChoice = SurveyedFile | 'alone' | 'by-its-words';

/** Each correction is a file of its own, so that windows and machines cannot undo each other's. */
export async function correctGrouping(
  workspace: string,
  file: SurveyedFile,
  placing: GroupingChoice,
): Promise<void> {
  const reference = referenceTo(workspace, file);
  const under = typeof placing === 'string' ? null : referenceTo(workspace, placing);
  if (under?.hash === reference.hash) throw new InputError(file.path, 'it cannot amend itself.');
  const path = storePath(workspace, 'groupings', `${reference.hash}.json`);
  const earlier = (await readCorrections(workspace)).filter(({ correction }) =>
    keysOf(correction.file).some((key) => keysOf(reference).includes(key)),
  );
  const isKept = placing !== 'by-its-words';
  if (isKept) {
    await prepareStore(workspace);
    await writeStored(path, FORMAT, { file: reference, under, madeAt: new Date().toISOString() });
  }
  for (const old of earlier) if (!isKept || old.path !== path) await rm(old.path, { force: true });
}

/** The corrections that bear on `files`. One whose lease is not among them leaves its file alone. */
export async function placementsOf(workspace: string, files: SurveyedFile[]): Promise<Placements> {
  const corrections = await readCorrections(workspace);
  const byKey = new Map<string, SurveyedFile[]>();
  for (const file of corrections.length > 0 ? files : []) {
    for (const key of file.hash ? keysOf(referenceTo(workspace, file)) : []) {
      byKey.set(key, [...(byKey.get(key) ?? []), file]);
    }
  }
  const find = (reference: FileReference): SurveyedFile[] =>
    keysOf(reference)
      .map((key) => byKey.get(key))
      .find(Boolean) ?? [];
  return new Map(
    corrections.flatMap(({ correction: { file, under } }) =>
      find(file).map((each) => [each, under ? find(under)[0] : undefined] as const),
    ),
  );
}

/** Oldest first. A damaged one is an error: passing over it would regroup a lease in silence. */
async function readCorrections(
  workspace: string,
): Promise<{ path: string; correction: GroupingCorrection }[]> {
  const folder = storePath(workspace, 'groupings');
  const found = [];
  for (const path of (await isFolder(folder)) ? await listFiles(folder, /\.json$/) : []) {
    const correction = await readStored(path, FORMAT);
    if (correction) found.push({ path, correction });
  }
  return found.sort((a, b) => a.correction.madeAt.localeCompare(b.correction.madeAt));
}

function referenceTo(workspace: string, file: SurveyedFile): FileReference {
  const { path, hash, identity, problem = 'it could not be read.', isLocked } = file;
  if (hash === undefined) throw new InputError(path, problem);
  const said = isLocked ? [] : [identity?.name, identity?.date, identity?.tenants];
  return { path: portablePath(workspace, path), hash, gist: hashValue(said) };
}

function keysOf({ path, hash, gist }: FileReference): string[] {
  return [hash, `${gist} ${path}`];
}
