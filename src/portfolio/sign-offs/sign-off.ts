import * as z from 'zod';
import type { Format } from '../../store/format';
import type { Result } from '../outcome';
import type { Topic } from '../topic';

/** Clause and page are for whoever reads the file. The verifier finds them again. */
const quoteSchema = z.object({
  text: z.string(),
  start: z.number(),
  clause: z.string(),
  page: z.number(),
});

const conclusionSchema = z.object({
  outcome: z.enum(['pass', 'fail', 'unclear', 'supported', 'passages', 'absent', 'unverified']),
  answer: z.string(),
  quotes: z.array(quoteSchema),
});

const overrideOutcome = z.enum(['pass', 'fail', 'unclear', 'supported', 'absent']);
export type OverrideOutcome = z.infer<typeof overrideOutcome>;

export function needsQuote(outcome: OverrideOutcome): boolean {
  return outcome !== 'unclear' && outcome !== 'absent';
}

const overrideSchema = conclusionSchema
  .extend({ outcome: overrideOutcome })
  .refine(({ outcome, quotes }) => quotes.length > 0 || !needsQuote(outcome));

const recordSchema = z.object({
  id: z.string(),
  reviewer: z.string(),
  signedAt: z.iso.datetime(),
  note: z.string(),
  /** The path is from the workspace, with forward slashes. */
  document: z.object({ path: z.string(), hash: z.string() }),
  topic: z.object({
    kind: z.enum(['rule', 'question']),
    id: z.string(),
    hash: z.string(),
    text: z.string(),
  }),
  /** The sign-off that stood before. It orders the two even where clocks disagree. */
  replaces: z.string().optional(),
});

/** What the engine had said. */
const resultSchema = conclusionSchema.extend({ engine: z.string() });

const rulingSchema = z.discriminatedUnion('decision', [
  z.object({ decision: z.literal('confirm'), result: resultSchema }),
  z.object({ decision: z.literal('override'), result: resultSchema, override: overrideSchema }),
  z.object({ decision: z.literal('withdraw') }),
]);

const signOffSchema = z.intersection(recordSchema, rulingSchema);

export type Ruling = z.infer<typeof rulingSchema>;
export type Conclusion = z.infer<typeof conclusionSchema>;
export type SignOff = z.infer<typeof signOffSchema>;

export const SIGN_OFF_FORMAT: Format<SignOff> = {
  name: 'sign-off',
  version: 1,
  schema: signOffSchema,
};

/** One rule or question on one file, as they are now. */
export interface SignOffTarget {
  path: string;
  /** Missing where the file could not be read. */
  documentHash: string | undefined;
  topic: Topic;
  /** Missing where the engine has none for this document and topic. */
  result: Result | undefined;
}
