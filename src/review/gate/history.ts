import type { Document } from '../../document/document';
import { verifyQuote } from '../../evidence/verify';
import type { Quote } from '../../evidence/evidence';
import type { AmendmentStep } from '../results';

/** A history with every step's quote verified, as a field. One that is refused withholds them all. */
export function checkHistory(
  document: Document,
  claimed: AmendmentStep<Quote>[] | undefined,
): { history?: AmendmentStep[] } {
  const history = (claimed ?? []).flatMap((step) => {
    const result = verifyQuote(document, step.evidence);
    return result.verified ? [{ ...step, evidence: result.evidence }] : [];
  });
  return history.length === claimed?.length ? { history } : {};
}
