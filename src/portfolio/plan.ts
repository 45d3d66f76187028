import * as z from 'zod';
import type { Format } from '../store/format';

const planSchema = z.object({
  /** The documents' folder, from the workspace. */
  folder: z.string(),
  /** A few of its documents, by which the folder is known again after it is renamed. */
  sample: z.array(z.object({ name: z.string(), size: z.number() })),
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
  /** Whether that run read each file alone, and no lease with its amendments. */
  eachFile: z.boolean(),
  /** Whether that run applied each statute even to the documents that it does not govern. */
  ignoreScope: z.boolean().optional(),
  /** The model that was asked about the cells which the offline engine left undecided. */
  secondModel: z.string().optional(),
});

/** What is asked of a folder. Results are in the journal, and sign-offs in their own files. */
export type Plan = z.infer<typeof planSchema>;

export const REVIEW_FORMAT: Format<Plan> = {
  name: 'review',
  version: 2,
  schema: planSchema,
  migrations: { 1: (plan) => ({ ...plan, sample: [], eachFile: true }) },
};
