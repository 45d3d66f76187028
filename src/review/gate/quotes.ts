import type { Document } from '../../document/document';
import type { Evidence, Quote } from '../../evidence/evidence';
import { verifyQuote } from '../../evidence/verify';
import { shorten } from '../../runtime/wording';
import type { Refusal } from '../results';

export interface CheckedQuotes {
  evidence: Evidence[];
  refusals: Refusal[];
}

export const NO_QUOTE = 'No quote was given.';
const UNTICKED = 'It is an option that was left unticked, so it is no part of the agreement.';
const QUOTE_SHOWN = 80;

/** `decisive` quotes carry a pass or a fail, which an unticked option cannot. */
export function checkQuotes(document: Document, quotes: Quote[], decisive = false): CheckedQuotes {
  const evidence: Evidence[] = [];
  const refusals: Refusal[] = [];
  for (const quote of quotes) {
    const result = verifyQuote(document, quote);
    if (!result.verified) refusals.push({ quote: quote.text, cause: result.cause });
    else if (decisive && result.evidence.unticked) {
      refusals.push({ quote: quote.text, cause: UNTICKED });
    } else if (!evidence.some((earlier) => isSamePlace(earlier, result.evidence))) {
      evidence.push(result.evidence);
    }
  }
  return { evidence, refusals };
}

export function isSamePlace(a: Evidence, b: Evidence): boolean {
  return a.start === b.start && a.end === b.end;
}

export function describeRefusal({ quote, cause }: Refusal): string {
  return `The quote “${shorten(quote, QUOTE_SHOWN)}” was refused. ${cause}`;
}

export function isNotEmpty(evidence: Evidence[]): evidence is [Evidence, ...Evidence[]] {
  return evidence.length > 0;
}
