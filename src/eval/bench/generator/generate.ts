import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../../runtime/errors';
import { writeAtomically } from '../../../store/atomic';
import { LABELS_FILE, type VerdictLabel } from '../labels';
import { draftLease } from './draft';
import { loadPrecedents } from './precedents';
import { Random } from './random';
import { typeset } from './typeset';

export interface GenerateOptions {
  count: number;
  seed: number;
  signal?: AbortSignal;
}

/** The labels of more leases would pass the limit on a JSON file. */
const MAX_LEASES = 5000;

/** Writes fictional leases and their labels. The same seed always gives the same bytes. */
export async function generateLeases(
  folder: string,
  { count, seed, signal }: GenerateOptions,
): Promise<VerdictLabel[]> {
  if (count > MAX_LEASES) {
    throw new InputError('The benchmark', `at most ${MAX_LEASES} leases can be generated at once.`);
  }
  const precedents = await loadPrecedents();
  const labels: VerdictLabel[] = [];
  for (let index = 0; index < count; index++) {
    signal?.throwIfAborted();
    const doc = `lease-${String(index + 1).padStart(2, '0')}.pdf`;
    const draft = draftLease(precedents, seed, index);
    const bytes = await typeset(draft, new Random([seed, 'layout', index]));
    await writeIfChanged(join(folder, doc), bytes);
    labels.push(...draft.labels.map((label) => ({ doc, ...label })));
  }
  const lines = labels.map((label) => `${JSON.stringify(label)}\n`);
  await writeIfChanged(join(folder, LABELS_FILE), Buffer.from(lines.join('')));
  return labels;
}

/** A lease may be open in the editor, which reads it again whenever it is written. */
async function writeIfChanged(path: string, bytes: Uint8Array): Promise<void> {
  const present = await readFile(path).catch(() => undefined);
  if (!present?.equals(bytes)) await writeAtomically(path, bytes, { fsync: false });
}
