import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileError, InputError } from '../runtime/errors';
import { idSchema } from './schema';
import { newRuleText } from './template';

/** Where a new rule goes unless its author says otherwise. A folder of this name is a pack. */
export const RULES_FOLDER = 'rules';

/** Why `id` cannot name a rule, if it cannot. */
export function problemWithId(id: string): string | undefined {
  if (idSchema.safeParse(id).success) return undefined;
  return 'An id is made of letters, digits and hyphens, such as deposit-cap.';
}

/** Writes a rule to start from, never over another file, and returns its path. */
export async function createRuleFile(folder: string, typedId: string): Promise<string> {
  const problem = problemWithId(typedId);
  if (problem) throw new InputError(typedId, problem);
  const id = idSchema.parse(typedId);
  const path = join(folder, `${id}.yaml`);
  try {
    await mkdir(folder, { recursive: true });
    await writeFile(path, newRuleText(id), { flag: 'wx' });
    return path;
  } catch (error) {
    throw fileError(path, error);
  }
}
