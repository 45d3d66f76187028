import { unreadPages } from '../document/describe';
import type { Document, Span } from '../document/document';
import { textOf } from '../document/places';
import type { Evidence } from '../evidence/evidence';
import { verifyQuote } from '../evidence/verify';
import type { Trace } from '../review/results';

export const LAYERS = {
  reading: 'The deciding passage is not in the text that was read.',
  retrieval: 'The engine never saw the deciding passage.',
  reasoning: 'The engine saw all that it needed, and still went wrong.',
};

export type ErrorLayer = keyof typeof LAYERS;

/** Passages are cut at sentences and clauses, so a little of a quote may fall between two. */
const SHARE_SEEN = 0.8;

export interface CaseDiagnosis {
  /** The deciding passages that the document holds. */
  found: Evidence[];
  /** Those that it lacks. */
  missing: string[];
  /** The layer at fault, if the result is wrong. Unknown where a case states no evidence. */
  layer: ErrorLayer | undefined;
}

export function diagnose(
  document: Document,
  evidence: string[] | undefined,
  trace: Trace,
): CaseDiagnosis {
  const checks = (evidence ?? []).map((text) => verifyQuote(document, { text }));
  const found = checks.flatMap((check) => (check.verified ? [check.evidence] : []));
  const missing = checks.flatMap((check) => (check.verified ? [] : [check.quote]));
  const blame = (layer: ErrorLayer | undefined): CaseDiagnosis => ({ found, missing, layer });

  if (missing.length > 0) return blame('reading');
  if (found.length === 0 && unreadPages(document).length > 0) return blame('reading');
  if (!evidence) return blame(undefined);
  const sawAll = found.every((passage) => wasSeen(document, passage, trace.passages));
  return blame(sawAll ? 'reasoning' : 'retrieval');
}

function wasSeen(document: Document, { start, end, text }: Evidence, passages: Span[]): boolean {
  // The same words may stand in more than one place.
  if (passages.some((passage) => textOf(document, passage).includes(text))) return true;
  let seen = 0;
  for (let offset = start; offset < end; offset++) {
    if (passages.some((passage) => passage.start <= offset && offset < passage.end)) seen++;
  }
  return seen >= SHARE_SEEN * (end - start);
}
