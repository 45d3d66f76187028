import type { Document } from '../../document/document';
import type { Evidence } from '../../evidence/evidence';
import { verifyQuote } from '../../evidence/verify';
import { OUTCOME_LABELS } from '../outcome';
import type { Conclusion, OverrideOutcome, SignOff, SignOffTarget } from './sign-off';
import { staleCause, standingSignOff } from './standing';
import type { SignOffStore } from './store';

/** A sign-off as it is shown. Plain data. */
export interface SignOffView {
  state: 'confirmed' | 'overridden' | 'stale';
  /** "Overridden to Fail by Ann on 2026-03-02". */
  summary: string;
  /** Why it no longer holds: "the rule has changed". */
  stale: string | undefined;
  reviewer: string;
  signedAt: string;
  note: string;
  /** What the reviewer decided instead, with its quotes verified again. Never set when stale. */
  override?: { outcome: OverrideOutcome; answer: string; evidence: Evidence[] };
}

/** `openDocument` is called only where an override has quotes to verify. */
export async function viewSignOff(
  store: SignOffStore,
  target: SignOffTarget,
  openDocument: () => Promise<Document>,
): Promise<SignOffView | undefined> {
  const signOff = standingSignOff(store.history(target), target);
  if (!signOff || signOff.decision === 'withdraw') return undefined;
  const { reviewer, signedAt, note } = signOff;
  const stale = staleCause(signOff, target);
  const view = { summary: describeSignOff(signOff), stale, reviewer, signedAt, note };
  if (stale !== undefined) return { ...view, state: 'stale' };
  if (signOff.decision === 'confirm') return { ...view, state: 'confirmed' };

  const { outcome, answer, quotes } = signOff.override;
  const evidence = await verifyAgain(quotes, openDocument);
  if (evidence.length < quotes.length) {
    return { ...view, state: 'stale', stale: 'its quote is not found in the document' };
  }
  return { ...view, state: 'overridden', override: { outcome, answer, evidence } };
}

async function verifyAgain(
  quotes: Conclusion['quotes'],
  openDocument: () => Promise<Document>,
): Promise<Evidence[]> {
  const document = quotes.length > 0 ? await openDocument().catch(() => undefined) : undefined;
  if (!document) return [];
  return quotes
    .map((quote) => verifyQuote(document, quote))
    .flatMap((verification) => (verification.verified ? [verification.evidence] : []));
}

export function describeSignOff(signOff: SignOff): string {
  const signature = `by ${signOff.reviewer} on ${signOff.signedAt.slice(0, 10)}`;
  switch (signOff.decision) {
    case 'confirm':
      return `Confirmed as ${describeConclusion(signOff.result)} ${signature}`;
    case 'override':
      return `Overridden to ${describeConclusion(signOff.override)} ${signature}`;
    case 'withdraw':
      return `Withdrawn ${signature}`;
  }
}

function describeConclusion({ outcome, answer }: Conclusion): string {
  return answer ? `“${answer}”` : OUTCOME_LABELS[outcome];
}

/** The summary, led by the cause where it is stale, and followed by the note. */
export function signOffLine({ summary, stale, note }: SignOffView): string {
  const lead = stale === undefined ? '' : `Stale, as ${stale}. `;
  return lead + withNote(summary, note);
}

export function historyLine(signOff: SignOff): string {
  return withNote(describeSignOff(signOff), signOff.note);
}

function withNote(summary: string, note: string): string {
  return note ? `${summary}: ${note}` : `${summary}.`;
}
