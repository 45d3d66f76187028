import * as z from 'zod';
import type { ModelTool } from '../../model/provider';

/** A tool as the model is told of it, and the reader of its calls. Both come from one schema. */
export interface AgentTool<Input> extends ModelTool {
  read: (input: unknown) => Input | undefined;
}

/** The schema sent is strict. Reading forgives what small models and other servers leave out. */
export function defineTool<Shape extends z.ZodRawShape>(
  name: string,
  description: string,
  shape: Shape,
): AgentTool<z.output<z.ZodObject<Shape>>> {
  const input = z.object(shape);
  const { $schema, ...schema } = z.toJSONSchema(input, {
    io: 'output',
    // Strict tools take no defaults or bounds.
    override({ jsonSchema }) {
      delete jsonSchema.default;
      delete jsonSchema.minimum;
      delete jsonSchema.maximum;
      delete jsonSchema.minLength;
    },
  });
  return { name, description, schema, read: (given) => input.safeParse(given ?? {}).data };
}

export function declarationOf({ name, description, schema }: ModelTool): ModelTool {
  return { name, description, schema };
}

/** Small models send a list as JSON in a string, or one item with no list round it. */
function asList(given: unknown): unknown[] {
  if (typeof given === 'string' && given.startsWith('[')) {
    try {
      return asList(JSON.parse(given));
    } catch {
      return [given];
    }
  }
  const items: unknown[] = Array.isArray(given) ? given : [given ?? ''];
  return items.filter((item) => typeof item !== 'string' || item.trim() !== '');
}

const lines = z.preprocess(asList, z.array(z.string())).default([]);
const prose = z.preprocess(
  (given) => (typeof given === 'number' ? String(given) : given),
  z.string().trim(),
);

// A model writes the fields in this order, so it has its evidence down before it concludes.
const SUPPORT = { quotes: lines, calculations: lines };

export const SUBMIT_ANSWER = defineTool('submit_answer', 'Give the final answer.', {
  ...SUPPORT,
  absent: z.preprocess((given) => given === true || given === 'true', z.boolean()).default(false),
  answer: prose,
  points: z.preprocess(asList, z.array(z.object({ quotes: lines, text: prose }))).default([]),
  caveat: prose.catch(''),
});

export const SUBMIT_VERDICT = defineTool('submit_verdict', 'Give the final verdict.', {
  ...SUPPORT,
  reason: prose.catch(''),
  verdict: z
    .string()
    .trim()
    .toLowerCase()
    .pipe(z.enum(['pass', 'fail', 'unclear'])),
});
