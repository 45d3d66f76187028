import * as z from 'zod';
import { readStored, writeStored, type Format } from '../../store/format';
import { prepareStore, storePath } from '../../store/workspace';
import type { EnteredDates } from './key-date';

export const isoDateSchema = z.iso.date();

const ENTERED: Format<EnteredDates> = {
  name: 'entered-dates',
  version: 1,
  schema: z.object({ start: isoDateSchema.optional(), end: isoDateSchema.optional() }),
};

/** Kept by the hash of the lease's own file, so that they outlive a new name and a new amendment. */
export async function loadEntered(workspace: string, leaseHash: string): Promise<EnteredDates> {
  return (await readStored(pathOf(workspace, leaseHash), ENTERED)) ?? {};
}

export async function saveEntered(
  workspace: string,
  leaseHash: string,
  dates: EnteredDates,
): Promise<void> {
  await prepareStore(workspace);
  await writeStored(pathOf(workspace, leaseHash), ENTERED, dates);
}

function pathOf(workspace: string, leaseHash: string): string {
  return storePath(workspace, 'dates', `${leaseHash}.json`);
}
