import { existsSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import { lock } from 'proper-lockfile';
import { OFFLINE } from '../review/engine';
import { fileError } from '../runtime/errors';
import { logError } from '../runtime/log';
import { portablePath } from '../runtime/paths';
import { retryingRename } from '../store/atomic';
import { readStored, writeStored } from '../store/format';
import { prepareStore, storePath } from '../store/workspace';
import { findPlan, planFile, sampleOf, type Review } from './find-plan';
import { REVIEW_FORMAT, type Plan } from './plan';

export type { Plan, Review };

/** A lock that a killed process left is taken over after `stale`, so the wait is longer. */
const LOCKING = {
  realpath: false,
  stale: 10_000,
  retries: { retries: 150, minTimeout: 10, maxTimeout: 200, randomize: true },
  onCompromised: (error: Error) => logError('keep the lock on the reviews', error),
};

export function titleOf({ folder }: Review): string {
  return basename(resolve(folder));
}

/** The reviews that a document is in, the nearest first. */
export async function reviewsHolding(workspace: string, path: string): Promise<Review[]> {
  const review = { workspace, folder: path };
  const parent = dirname(resolve(path));
  const above = parent === path ? [] : await reviewsHolding(workspace, parent);
  const hasPlan = existsSync(planFile(review)) || (await findPlan(review));
  return hasPlan ? [review, ...above] : above;
}

export function emptyPlan({ workspace, folder }: Review): Plan {
  return {
    folder: portablePath(workspace, folder) || '.',
    sample: [],
    rules: [],
    questionSets: [],
    questions: [],
    removed: [],
    model: OFFLINE,
    eachFile: false,
  };
}

export async function readPlan(review: Review): Promise<Plan> {
  const own = await readStored(planFile(review), REVIEW_FORMAT);
  const found = own ? undefined : await findPlan(review);
  return own ?? (found && (await readStored(found.file, REVIEW_FORMAT))) ?? emptyPlan(review);
}

/**
 * Edits the plan as it is on disk now, while no other window or command can. With `replaces`, a
 * plan that cannot be read is no obstacle.
 */
export async function updatePlan(
  review: Review,
  edit: (plan: Plan) => Plan,
  { replaces = false } = {},
): Promise<void> {
  const { workspace, folder } = review;
  await prepareStore(workspace);
  const sample = await sampleOf(folder);
  const reviews = storePath(workspace, 'reviews');
  const unlock = await lock(reviews, LOCKING).catch((error: unknown) => {
    throw fileError(reviews, error);
  });
  try {
    const file = await claimPlan(review);
    const stored = await readStored(file, REVIEW_FORMAT).catch((error: unknown) => {
      if (!replaces) throw error;
    });
    const empty = emptyPlan(review);
    const place = file === planFile(review) || !stored ? empty.folder : stored.folder;
    await writeStored(file, REVIEW_FORMAT, { ...edit(stored ?? empty), folder: place, sample });
  } finally {
    await unlock();
  }
}

/** The plan of a folder that was renamed takes the new name, which frees the old one. */
async function claimPlan(review: Review): Promise<string> {
  const file = planFile(review);
  const found = existsSync(file) ? undefined : await findPlan(review);
  if (!found?.isRenamed) return found?.file ?? file;
  await retryingRename(() => rename(found.file, file));
  return file;
}
