import * as z from 'zod';
import type { Format } from '../../store/format';
import type { Result } from '../outcome';
import type { ResultTopic } from '../topic';

/** Clause and page are for whoever reads the file. The verifier finds them again. */
const quoteSchema = z.object({
  text: z.string(),
  /** The name of its file, where there are several. */
  file: z.string().optional(),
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

/** The path is from the workspace, with forward slashes. */
const fileSchema = z.object({ path: z.string(), hash: z.string() });

const recordSchema = z.object({
  id: z.string(),
  reviewer: z.string(),
  signedAt: z.iso.datetime(),
  note: z.string(),
  /** The lease's path, and the hash of it and its later files together. */
  document: fileSchema,
  /** The lease, and the later files that it was read with. */
  files: z.array(fileSchema),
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
  /** A note alone. It decides nothing, and leaves the standing sign-off as it is. */
  z.object({ decision: z.literal('comment') }),
]);

const signOffSchema = z.intersection(recordSchema, rulingSchema);

export type SignedDecision = z.infer<typeof rulingSchema>;
export type Conclusion = z.infer<typeof conclusionSchema>;
export type SignOff = z.infer<typeof signOffSchema>;

export const SIGN_OFF_FORMAT: Format<SignOff> = {
  name: 'sign-off',
  version: 2,
  schema: signOffSchema,
  migrations: { 1: (old) => ({ ...old, files: 'document' in old ? [old.document] : [] }) },
};

/** One rule or question on one lease and its later files, as they are now. */
export interface SignOffTarget {
  path: string;
  files: { path: string; hash?: string }[];
  /** Of the files together. Missing where one could not be read. */
  documentHash: string | undefined;
  topic: ResultTopic;
  /** Missing where the engine has none for this document and topic. */
  result: Result | undefined;
}
