import * as z from 'zod';
import type { Outcome } from '../../rules/rule';

export const LABELS_FILE = 'labels.jsonl';
export const OUTCOMES = ['pass', 'fail', 'unclear'] as const satisfies Outcome[];

const anyCase = z.string().trim().toLowerCase();

export const labelSchema = z.object({
  doc: z.string().min(1),
  rule: anyCase.min(1),
  label: anyCase.pipe(z.enum(OUTCOMES)),
  tier: anyCase.pipe(z.enum(['easy', 'hard'])).default('easy'),
  /** How a hard case hides its answer. */
  trick: z.string().nullable().default(null),
  /** The deciding passages. Empty where the label rests on an absence. */
  evidence: z.array(z.string()).optional(),
});

export type VerdictLabel = z.infer<typeof labelSchema>;
