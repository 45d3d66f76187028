import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import pLimit from 'p-limit';
import * as z from 'zod';
import { isFolder, listFiles } from '../input/files';
import { OFFLINE } from '../review/engine';
import { readStored, writeStored, type Format } from '../store/format';
import { hashContent } from '../store/hash';
import { prepareStore, storePath } from '../store/workspace';
import { portablePath, slug } from '../runtime/paths';

const planSchema = z.object({
  /** The documents' folder, from the workspace. */
  folder: z.string(),
  /** Each is a pack's name, or a path from the workspace. */
  rules: z.array(z.string()),
  /** Each is a bundled set's name, or a path from the workspace. */
  questionSets: z.array(z.string()),
  /** Questions that were typed in. The id stays when the words are edited. */
  questions: z.array(z.object({ id: z.string(), question: z.string() })),
  /** The ids of columns that were removed from a pack or a set. */
  removed: z.array(z.string()),
  /** The engine that ran last. Exports show its results; it never picks where text is sent. */
  model: z.string(),
});

/** What is asked of a folder. Results are in the journal, and sign-offs in their own files. */
export type Plan = z.infer<typeof planSchema>;

const REVIEW_FORMAT: Format<Plan> = { name: 'review', version: 1, schema: planSchema };

/** Where a review is. `folder` may also be one PDF. Both paths are as the user gave them. */
export interface Review {
  workspace: string;
  folder: string;
}

/** Ends the name of each highlighted copy, which keeps it out of the folder's review. */
export const COPY_SUFFIX = '.clauselight.pdf';

const NAME_DIGITS = 8;

export function titleOf({ folder }: Review): string {
  return basename(resolve(folder));
}

export function planFile({ workspace, folder }: Review): string {
  const path = portablePath(workspace, folder);
  const name = `${slug(basename(path) || 'workspace')}-${hashContent(path).slice(0, NAME_DIGITS)}`;
  return storePath(workspace, 'reviews', `${name}.json`);
}

/** The reviews that a document is in, the nearest first. */
export function reviewsHolding(workspace: string, path: string): Review[] {
  const review = { workspace, folder: path };
  const parent = dirname(resolve(path));
  const above = parent === path ? [] : reviewsHolding(workspace, parent);
  return existsSync(planFile(review)) ? [review, ...above] : above;
}

export function emptyPlan({ workspace, folder }: Review): Plan {
  return {
    folder: portablePath(workspace, folder) || '.',
    rules: [],
    questionSets: [],
    questions: [],
    removed: [],
    model: OFFLINE,
  };
}

export async function readPlan(review: Review): Promise<Plan> {
  return (await readStored(planFile(review), REVIEW_FORMAT)) ?? emptyPlan(review);
}

const inTurn = pLimit(1);

/** Edits the plan as it is on disk now, as another window may have changed it. */
export function updatePlan(review: Review, edit: (plan: Plan) => Plan): Promise<void> {
  return inTurn(async () => writePlan(review, edit(await readPlan(review))));
}

export async function writePlan(review: Review, plan: Plan): Promise<void> {
  await prepareStore(review.workspace);
  await writeStored(planFile(review), REVIEW_FORMAT, plan);
}

/** One PDF in a review. */
export interface Entry {
  path: string;
  /** From the review's folder, with forward slashes. */
  name: string;
}

export async function listEntries({ folder }: Review): Promise<Entry[]> {
  if (/\.pdf$/i.test(folder) && !(await isFolder(folder))) {
    return [{ path: folder, name: basename(folder) }];
  }
  return (await listFiles(folder, /\.pdf$/i))
    .filter((path) => !path.toLowerCase().endsWith(COPY_SUFFIX))
    .map((path) => ({ path, name: portablePath(folder, path) }));
}
