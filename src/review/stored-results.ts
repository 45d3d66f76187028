import * as z from 'zod';
import type { Document } from '../document/document';
import { checkHistory } from './gate/history';
import { checkQuotes, describeRefusal, isNotEmpty } from './gate/quotes';
import { DOUBTS, type Answer, type Verdict } from './results';

const place = z.object({
  start: z.number(),
  end: z.number(),
  clause: z.string(),
  page: z.number(),
});

export const usageSchema = z.object({
  model: z.string(),
  inputTokens: z.number(),
  outputTokens: z.number(),
  cacheReadTokens: z.number(),
  cacheWriteTokens: z.number(),
  usd: z.number().nullable(),
});

export const traceSchema = z.object({
  queries: z.array(z.string()),
  passages: z.array(place),
  refusals: z.array(z.object({ quote: z.string(), cause: z.string() })),
  turns: z.number(),
});

export const failureSchema = z.object({
  kind: z.enum(['model', 'transport', 'document', 'cancelled', 'spending-cap', 'crash']),
  message: z.string(),
});

const result = z.object({
  reason: z.string(),
  /** Mere quotes, until `restoreResult` has verified them again. */
  evidence: z.array(place.extend({ text: z.string() })),
  calculations: z.array(z.string()),
  warnings: z.array(z.string()),
  usage: usageSchema,
  trace: traceSchema,
  cached: z.boolean(),
});

const list = z.object({
  lead: z.string(),
  points: z.array(z.object({ text: z.string(), evidence: z.array(z.number()) })),
});
const answer = result.extend({
  question: z.string(),
  history: z
    .array(
      z.object({
        value: z.string(),
        how: z.string(),
        instrument: z.string(),
        evidence: place.extend({ text: z.string() }),
      }),
    )
    .optional(),
  answer: z.string(),
  list: list.optional(),
});
const verdict = result.extend({ rule: z.string() });

export const storedAnswerSchema = z.discriminatedUnion('status', [
  answer.extend({ status: z.enum(['supported', 'passages', 'absent', 'unverified']) }),
  answer.extend({ status: z.literal('error'), failure: failureSchema }),
]);

export const storedVerdictSchema = z.discriminatedUnion('verdict', [
  verdict.extend({
    verdict: z.enum(['pass', 'fail']),
    offending: z.object({ start: z.number(), end: z.number(), allowed: z.string() }).optional(),
  }),
  verdict.extend({
    verdict: z.literal('unclear'),
    why: z.enum(DOUBTS),
  }),
  verdict.extend({ verdict: z.literal('error'), failure: failureSchema }),
]);

export const storedResultSchema = z.union([storedAnswerSchema, storedVerdictSchema]);

/** An `Answer` or a `Verdict` may be stored as it is; parsing it first drops what can be redone. */
export type StoredAnswer = z.infer<typeof storedAnswerSchema>;
export type StoredVerdict = z.infer<typeof storedVerdictSchema>;
export type StoredResult = StoredAnswer | StoredVerdict;

const NO_LONGER = 'no longer has its quotes in the document.';

/** Verifies a stored answer's quotes again. It is withheld if one no longer stands. */
export function restoreAnswer(document: Document, { history, ...stored }: StoredAnswer): Answer {
  const { evidence, refusals } = checkQuotes(document, stored.evidence);
  if (stored.status === 'error') return { ...stored, evidence };
  const { status } = stored;
  if (status === 'unverified') return { ...stored, status, evidence, answer: '' };
  if (refusals.length === 0) {
    if (status === 'absent') return { ...stored, status, evidence };
    if (isNotEmpty(evidence))
      return { ...stored, status, evidence, ...checkHistory(document, history) };
  }
  const reason = [`The stored answer ${NO_LONGER}`, ...refusals.map(describeRefusal)].join(' ');
  const { list: withheld, ...rest } = stored;
  return { ...rest, status: 'unverified', answer: '', reason, evidence, calculations: [] };
}

/** Verifies a stored verdict's quotes again. A pass or fail becomes `unclear` if one is refused. */
export function restoreVerdict(document: Document, stored: StoredVerdict): Verdict {
  if (stored.verdict === 'error' || stored.verdict === 'unclear') {
    return { ...stored, evidence: checkQuotes(document, stored.evidence).evidence };
  }
  const { evidence, refusals } = checkQuotes(document, stored.evidence, true);
  if (refusals.length === 0 && isNotEmpty(evidence)) return { ...stored, evidence };
  const causes = refusals.map(describeRefusal);
  const reason = [`The stored ${stored.verdict} ${NO_LONGER}`, ...causes].join(' ');
  return {
    ...stored,
    verdict: 'unclear',
    why: 'quote-refused',
    reason,
    evidence,
    calculations: [],
  };
}

export function restoreResult(document: Document, stored: StoredResult): Answer | Verdict {
  return 'status' in stored ? restoreAnswer(document, stored) : restoreVerdict(document, stored);
}
