import { randomBytes } from 'node:crypto';
import { basename } from 'node:path';
import type { Document } from '../../document/document';
import type { Evidence, Quote } from '../../evidence/evidence';
import { verifyQuote } from '../../evidence/verify';
import { accountName } from '../../runtime/account';
import { InputError } from '../../runtime/errors';
import { answerOf, isConclusive, OUTCOME_LABELS, type ConclusiveResult } from '../outcome';
import { portablePath } from '../../runtime/paths';
import {
  needsQuote,
  type Conclusion,
  type OverrideOutcome,
  type SignedDecision,
  type SignOff,
  type SignOffTarget,
} from './sign-off';
import { standingSignOff } from './standing';
import type { SignOffStore } from './store';

export interface Override {
  outcome: OverrideOutcome;
  /** Empty for a verdict. */
  answer: string;
  quotes: Quote[];
}

/** An empty answer says that the document has none. */
export function answerOverride(answer: string): Omit<Override, 'quotes'> {
  return { outcome: answer.trim() ? 'supported' : 'absent', answer };
}

/** Without a note, a confirmation or an override keeps that of the sign-off which it replaces. */
export type SignOffDecision = { note?: string } & (
  { decision: 'confirm' | 'withdraw' | 'comment' } | { decision: 'override'; override: Override }
);

/** The longest note, name or answer. */
export const MAX_NOTE_CHARACTERS = 10_000;
const ID_BYTES = 8;

/**
 * Records a decision on `target`, whose file is `document` now. Where `reviewer` is empty, the
 * user's account name signs.
 */
export async function sign(
  store: SignOffStore,
  target: SignOffTarget,
  document: Document,
  reviewer: string,
  decision: SignOffDecision,
): Promise<SignOff> {
  if (target.documentHash !== document.hash) {
    throw new InputError(target.path, 'the file has changed since this result. Run it again.');
  }
  await store.refresh();
  const earlier = standingSignOff(store.history(target), target);
  if (decision.decision === 'withdraw' && (!earlier || earlier.decision === 'withdraw')) {
    throw new InputError(target.path, 'there is no sign-off to withdraw.');
  }
  const isComment = decision.decision === 'comment';
  const signer = checkText('The reviewer', reviewer) || accountName();
  const isSigned = !isComment && decision.decision !== 'withdraw';
  const note = checkText(
    'The note',
    decision.note ?? (isSigned ? noteToKeep(earlier, signer) : ''),
  );
  if (isComment && !note) throw new InputError(target.path, 'the comment is empty.');
  const stored = (path: string): string => portablePath(store.workspace, path);
  const record = {
    id: randomBytes(ID_BYTES).toString('hex'),
    reviewer: signer,
    signedAt: new Date().toISOString(),
    note,
    document: { path: stored(target.path), hash: document.hash },
    files: target.files.map(({ path, hash = '' }) => ({ path: stored(path), hash })),
    topic: target.topic,
    replaces: isComment ? undefined : earlier?.id,
  };
  const signOff = { ...record, ...checkDecision(target, document, decision) };
  await store.add(signOff);
  return signOff;
}

/** Another reviewer's note stays theirs. */
export function noteToKeep(earlier: SignOff | undefined, reviewer: string): string {
  if (!earlier?.note || earlier.decision === 'withdraw') return '';
  const isOwn = earlier.reviewer === (reviewer.trim() || accountName());
  const note = isOwn ? earlier.note : `${earlier.reviewer}: ${earlier.note}`;
  return note.slice(0, MAX_NOTE_CHARACTERS);
}

/** The result that a reviewer would confirm or override. A failure is not one. */
export function resultToSign({ path, result }: SignOffTarget): ConclusiveResult {
  if (result && isConclusive(result)) return result;
  const cause = result ? result.reason : 'Run it first.';
  throw new InputError(path, `there is no result to sign off. ${cause}`);
}

function checkDecision(
  target: SignOffTarget,
  document: Document,
  decision: SignOffDecision,
): SignedDecision {
  if (decision.decision === 'withdraw') return { decision: 'withdraw' };
  if (decision.decision === 'comment') return { decision: 'comment' };
  const said = resultToSign(target);
  const result = {
    engine: said.usage.model,
    outcome: 'verdict' in said ? said.verdict : said.status,
    answer: answerOf(said),
    quotes: said.evidence.map((quote) =>
      citationOf(document, verified(target.path, document, quote)),
    ),
  };
  if (decision.decision !== 'override') return { decision: 'confirm', result };
  const override = checkOverride(target, document, decision.override);
  return { decision: 'override', result, override };
}

function checkOverride(
  { path, topic }: SignOffTarget,
  document: Document,
  { outcome, answer, quotes }: Override,
): Conclusion & { outcome: OverrideOutcome } {
  const isAnswer = outcome === 'supported' || outcome === 'absent';
  if (isAnswer !== (topic.kind === 'question')) {
    throw new InputError(path, `a ${topic.kind} cannot be "${OUTCOME_LABELS[outcome]}".`);
  }
  if (needsQuote(outcome) && quotes.length === 0) {
    throw new InputError(path, 'this override needs a quote from the document.');
  }
  const evidence = quotes.map((quote) => verified(path, document, quote));
  if (!isAnswer && needsQuote(outcome) && evidence.some(({ unticked }) => unticked)) {
    throw new InputError(path, 'an option that was left unticked supports no verdict.');
  }
  return {
    outcome,
    answer: checkText('The answer', answer),
    quotes: evidence.map((each) => citationOf(document, each)),
  };
}

function verified(path: string, document: Document, quote: Quote): Evidence {
  const verification = verifyQuote(document, quote);
  if (verification.verified) return verification.evidence;
  throw new InputError(path, `the quote was refused. ${verification.cause}`);
}

function citationOf({ files = [] }: Document, evidence: Evidence): Conclusion['quotes'][number] {
  const { text, start, clause, page, document = '' } = evidence;
  return { text, start, clause, page, ...(files.length > 1 && { file: basename(document) }) };
}

function checkText(name: string, text: string): string {
  if (text.length <= MAX_NOTE_CHARACTERS) return text.trim();
  const problem = `it has ${text.length} characters, and the limit is ${MAX_NOTE_CHARACTERS}.`;
  throw new InputError(name, problem);
}
