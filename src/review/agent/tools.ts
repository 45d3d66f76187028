import * as z from 'zod';
import type { ModelTool } from '../../model/provider';

/** The schema sent is strict. The one that reads a call forgives what other servers leave out. */
function strictTool(
  name: string,
  description: string,
  properties: Record<string, object>,
): ModelTool {
  const required = Object.keys(properties);
  const schema = {
    type: 'object' as const,
    properties,
    required,
    additionalProperties: false,
  };
  return { name, description, schema };
}

const text = (description: string): object => ({ type: 'string', description });
const flag = (description: string): object => ({ type: 'boolean', description });
const list = (description: string): object => ({
  type: 'array',
  items: { type: 'string' },
  description,
});

export const SEARCH = strictTool('search', 'Find the passages that best match some keywords.', {
  query: text('A few keywords on one subject, or a clause number.'),
});

export const NEIGHBOURS = strictTool(
  'neighbours',
  'Read what stands before and after a passage, and the definitions and clauses it refers to.',
  { passage: { type: 'integer', description: 'The id of a passage that you were shown.' } },
);

// A model writes the fields in this order, so it has its evidence down before it concludes.
const SUPPORT = {
  quotes: list('Exact words from the passages.'),
  calculations: list('One step each. Empty if there is no arithmetic.'),
};

export const SUBMIT_ANSWER = strictTool('submit_answer', 'Give the final answer.', {
  ...SUPPORT,
  absent: flag('True only if the contract does not deal with the matter.'),
  answer: text('What the lawyer reads.'),
});

export const SUBMIT_VERDICT = strictTool('submit_verdict', 'Give the final verdict.', {
  ...SUPPORT,
  reason: text('What the lawyer reads.'),
  verdict: { type: 'string', enum: ['pass', 'fail', 'unclear'] },
});

const lines = z
  .array(z.string())
  .nullish()
  .transform((given) => (given ?? []).filter((line) => line.trim() !== ''));

export const searchInput = z.object({ query: z.string().trim().min(1) });
export const neighboursInput = z.object({ passage: z.coerce.number().int() });

export const answerInput = z.object({
  answer: z.string().trim(),
  quotes: lines,
  calculations: lines,
  absent: z.boolean().catch(false),
});

export const verdictInput = z.object({
  verdict: z
    .string()
    .trim()
    .toLowerCase()
    .pipe(z.enum(['pass', 'fail', 'unclear'])),
  reason: z.string().trim().catch(''),
  quotes: lines,
  calculations: lines,
});
