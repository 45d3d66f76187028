import * as z from 'zod';
import { parseJson } from '../../input/json';
import { LIMITS } from '../../input/limits';
import type { KeyPath, Place, Problem } from '../../input/problem';
import { isContentMatcher, matcherSchema } from '../judge/matchers';

export const CASES_FILE = 'gold.cases.json';

export const MAX_CASES = 1000;
export const CASE_ID = /^case_\d{2,4}$/;
const MAX_ITEMS_IN_A_CASE = 100;

const listOf = <T extends z.ZodType>(item: T, most = MAX_ITEMS_IN_A_CASE): z.ZodArray<T> =>
  z.array(item).max(most, `must have at most ${most} items.`);

const words = z.string().refine((text) => text.trim() !== '', 'must not be empty.');

export const caseSchema = z.object({
  id: z
    .string()
    .regex(CASE_ID, 'must be "case_" and two to four digits, so that it hints at nothing.'),
  label: words,
  question: words.max(
    LIMITS.questionCharacters,
    `must have at most ${LIMITS.questionCharacters} characters.`,
  ),
  answer: z.string(),
  type: words,
  matchers: listOf(matcherSchema).min(1),
  category: words,
  difficulty: words,
  document: words.optional(),
  evidence: listOf(words).optional(),
  max_numbers: z.int().nonnegative().optional(),
  _leak_ack: z.string().nullish(),
});

/** A case as its author wrote it. `at` is its place in the list. */
export type WrittenCase = z.infer<typeof caseSchema> & { at: number };

const fileSchema = z.object({
  document: words.optional(),
  cases: listOf(caseSchema, MAX_CASES).min(1),
});

/** What can be made of a file whose other cases are still being typed. */
const salvageSchema = z.object({
  document: words.optional().catch(undefined),
  cases: listOf(caseSchema.optional().catch(undefined), MAX_CASES),
});

export interface CasesFile {
  /** For the cases that name none of their own. */
  document: string | undefined;
  /** Those that are well formed. */
  cases: WrittenCase[];
  problems: Problem[];
  placeOf: (path: KeyPath) => Place;
}

export function parseCases(text: string): CasesFile {
  const { value, problems, placeOf } = parseJson(text, fileSchema);
  const { document, cases: entries = [] } = value ?? parseJson(text, salvageSchema).value ?? {};
  const cases = entries.flatMap((entry, at) => (entry ? [{ ...entry, at }] : []));
  const ids = new Set<string>();
  for (const written of cases) {
    const [key, message] = faultOf(written, ids, document) ?? [];
    if (key && message) problems.push({ ...placeOf(['cases', written.at, key]), message });
    ids.add(written.id);
  }
  return { document, cases, problems, placeOf };
}

function faultOf(
  { id, type, matchers, document }: WrittenCase,
  earlierIds: Set<string>,
  sharedDocument: string | undefined,
): [key: string, message: string] | undefined {
  if (earlierIds.has(id)) return ['id', `There is already a ${id}.`];
  if (!(document ?? sharedDocument)) {
    return ['id', `${id} has no "document". Name a PDF in the case, or at the top of the file.`];
  }
  if (type !== 'boolean' && !matchers.some(isContentMatcher)) {
    const remedy = 'Add a matcher for what the answer says, or set "type" to "boolean".';
    return ['matchers', `${id} tests only the shape of an answer. ${remedy}`];
  }
  return undefined;
}
