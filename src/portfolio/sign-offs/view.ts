import type { Document } from '../../document/document';
import type { Evidence } from '../../evidence/evidence';
import { verifyQuote } from '../../evidence/verify';
import { failureOf } from '../../review/results';
import { logged } from '../../runtime/log';
import { describeTime } from '../describe-time';
import { OUTCOME_LABELS } from '../outcome';
import type { Conclusion, OverrideOutcome, SignOff, SignOffTarget } from './sign-off';
import { changedText, staleCause, standingSignOff } from './standing';
import type { SignOffStore } from './store';
import { isUnaffected } from './unaffected';

/** A sign-off as it is shown. Plain data. */
export interface SignOffView {
  /** `unchecked`: its file is locked or will not open, so it is not known whether it holds. */
  state: 'confirmed' | 'overridden' | 'stale' | 'unchecked';
  /** "Overridden to Fail by Ann on 2026-03-02 14:05 UTC". */
  summary: string;
  /** Why it no longer holds: "the rule has changed". */
  stale: string | undefined;
  /** A sentence for any sign-off that decides nothing now, or was made before a later file came. */
  caution?: string;
  reviewer: string;
  signedAt: string;
  note: string;
  /** What the reviewer decided instead, with its quotes verified again. Never set when stale. */
  override?: { outcome: OverrideOutcome; answer: string; evidence: Evidence[] };
}

const UNCHECKED = 'Not checked, as the document is locked or will not open.';

/** `openDocument` is called only where the text is needed, as for an override's quotes. */
export async function viewSignOff(
  store: SignOffStore,
  target: SignOffTarget,
  openDocument: () => Promise<Document>,
): Promise<SignOffView | undefined> {
  const signOff = standingSignOff(store.history(target), target);
  if (signOff?.decision !== 'confirm' && signOff?.decision !== 'override') return undefined;
  const { reviewer, signedAt, note } = signOff;
  const view = { summary: describeSignOff(signOff), stale: undefined, reviewer, signedAt, note };
  const staleAs = (stale: string): SignOffView => ({
    ...view,
    state: 'stale',
    stale,
    caution: `Stale, as ${stale}.`,
  });
  const unchecked: SignOffView = { ...view, state: 'unchecked', caution: UNCHECKED };
  const open = (): Promise<Document | undefined> =>
    openDocument().catch(logged('open a signed document'));

  const isUnread = target.result && failureOf(target.result)?.kind === 'document';
  if (isUnread && changedText(signOff, target) === undefined) return unchecked;
  const stale = staleCause(signOff, target);
  if (stale !== undefined) {
    if (!(await isUnaffected(signOff, target, open))) return staleAs(stale);
    const caution = `It holds, although ${stale}: nothing there mentions this subject or clause.`;
    return { ...view, state: 'confirmed', caution };
  }
  if (signOff.decision === 'confirm') return { ...view, state: 'confirmed' };

  const { outcome, answer, quotes } = signOff.override;
  const evidence = quotes.length > 0 ? verifyAgain(quotes, await open()) : [];
  if (!evidence) return unchecked;
  if (evidence.length < quotes.length) return staleAs('its quote is not found in the document');
  return { ...view, state: 'overridden', override: { outcome, answer, evidence } };
}

function verifyAgain(
  quotes: Conclusion['quotes'],
  document: Document | undefined,
): Evidence[] | undefined {
  return (
    document &&
    quotes
      .map((quote) => verifyQuote(document, quote))
      .flatMap((verification) => (verification.verified ? [verification.evidence] : []))
  );
}

export function describeSignOff(signOff: SignOff): string {
  const signature = `by ${signOff.reviewer} on ${describeTime(signOff.signedAt)}`;
  switch (signOff.decision) {
    case 'confirm':
      return `Confirmed as ${describeConclusion(signOff.result)} ${signature}`;
    case 'override':
      return `Overridden to ${describeConclusion(signOff.override)} ${signature}`;
    case 'withdraw':
      return `Withdrawn ${signature}`;
    case 'comment':
      return `Comment ${signature}`;
  }
}

function describeConclusion({ outcome, answer }: Conclusion): string {
  return answer ? `“${answer}”` : OUTCOME_LABELS[outcome];
}

/** The summary, led by any caution, and followed by the note. */
export function signOffLine(view: SignOffView): string {
  return [view.caution, withNote(view.summary, view.note)].filter(Boolean).join(' ');
}

export function commentsOn(store: SignOffStore, target: SignOffTarget): string[] {
  return store
    .history(target)
    .filter(({ decision }) => decision === 'comment')
    .map(({ reviewer, signedAt, note }) => `${reviewer}, ${describeTime(signedAt)}: ${note}`);
}

export function historyLine(signOff: SignOff): string {
  return withNote(describeSignOff(signOff), signOff.note);
}

function withNote(summary: string, note: string): string {
  return note ? `${summary}: ${note}` : `${summary}.`;
}
