import type { Document } from '../../document/document';
import type { Evidence, Quote } from '../../evidence/evidence';
import type { Usage } from '../../model/usage';
import type { IndexedDocument } from '../../search/passage';
import type { Refusal } from '../results';
import { checkQuotes, describeRefusal, NO_QUOTE, type CheckedQuotes } from './quotes';
import { findClipped, findFragment, findSuperseded } from './substance';

export interface ModelContext {
  subject: IndexedDocument;
  usage: Usage;
  /** The question or rule, as the model was given it. */
  given: string;
}

/** A result, and what the gate held against its claim: a model is told that once. */
export interface GatedResult<Result> {
  result: Result;
  objections: string[];
}

interface WeighedQuotes extends CheckedQuotes {
  /** All that are in the document, whether or not they count. */
  found: Evidence[];
  /** Those that say nothing. They support nothing, and void nothing either. */
  fragments: Refusal[];
}

/** Verifies a model's quotes, and keeps those that say what they seem to. */
export function weighQuotes(
  document: Document,
  quotes: Quote[],
  { answer, decisive = false }: { answer: string; decisive?: boolean },
): WeighedQuotes {
  const { evidence: found, refusals } = checkQuotes(document, quotes, decisive);
  const weighed: WeighedQuotes = { found, refusals, evidence: [], fragments: [] };
  for (const quote of found) {
    const fragment = findFragment(document, quote);
    const misleading =
      findClipped(document, quote, { answer, evidence: found }) ??
      findSuperseded(document, quote, found);
    if (fragment) weighed.fragments.push(fragment);
    else if (misleading) weighed.refusals.push(misleading);
    else weighed.evidence.push(quote);
  }
  return weighed;
}

export function describeQuoteFaults(
  { evidence, refusals, fragments }: WeighedQuotes,
  needsOne: boolean,
): string[] {
  if (refusals.length === 0 && (evidence.length > 0 || !needsOne)) return [];
  const faults = [...refusals, ...fragments].map(describeRefusal);
  return faults.length > 0 ? faults : [NO_QUOTE];
}
