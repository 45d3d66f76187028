import { basename } from 'node:path';
import { outcomeOf } from '../../review/results';
import { answerOf, isConclusive, type Result } from '../outcome';
import type { ResultTopic } from '../topic';
import type { Conclusion, SignOff, SignOffTarget } from './sign-off';

/** The sign-off, among a target's history, that speaks for it now. It may be a withdrawal. */
export function standingSignOff(history: SignOff[], target: SignOffTarget): SignOff | undefined {
  const decisions = history.filter(({ decision }) => decision !== 'comment');
  const replaced = new Set(decisions.map((signOff) => signOff.replaces));
  const standing = decisions.filter(({ id }) => !replaced.has(id));
  // A rule that is put back as it was gets its sign-off back, unless that was replaced meanwhile.
  return (
    standing.findLast((signOff) => changedText(signOff, target) === undefined) ??
    standing.findLast(({ files }) => files[0]?.hash === target.files[0]?.hash) ??
    standing.at(-1)
  );
}

/** Why a sign-off no longer holds, or `undefined` where it does. */
export function staleCause(signOff: SignOff, target: SignOffTarget): string | undefined {
  const changed = changedText(signOff, target);
  if (changed !== undefined || signOff.decision !== 'confirm') return changed;
  if (!target.result || !isConclusive(target.result)) return 'there is no result now';
  return isSameConclusion(signOff.result, target.result) ? undefined : 'the result has changed';
}

export function changedText(signOff: SignOff, target: SignOffTarget): string | undefined {
  const { kind } = target.topic;
  if (target.documentHash === undefined) return 'the document cannot be read';
  if (signOff.document.hash === target.documentHash) {
    return isSameTopic(signOff, target) ? undefined : `the ${kind} has changed`;
  }
  const cause = changedFiles(signOff, target);
  return isSameTopic(signOff, target) ? cause : `${cause}, and the ${kind} has changed`;
}

function changedFiles({ files: then }: SignOff, { files: now }: SignOffTarget): string {
  if (then.length === 1 && now.length === 1) return 'the document has changed';
  const namesOnlyIn = (some: typeof now, others: typeof now): string[] =>
    some
      .filter(({ hash }) => !others.some((other) => other.hash === hash))
      .map(({ path }) => basename(path));
  const [added, gone] = [namesOnlyIn(now, then), namesOnlyIn(then, now)];
  const edited = added.find((name) => gone.includes(name));
  if (edited) return `${edited} has changed`;
  if (added.length > 0) return `it is now read with ${added.join(', ')}`;
  return gone.length > 0
    ? `it is no longer read with ${gone.join(', ')}`
    : 'its files are in another order';
}

/** A reviewer decides on the requirement, so a better test for the same one changes nothing. */
export function isSameTopic(a: { topic: ResultTopic }, b: { topic: ResultTopic }): boolean {
  const wordsOf = ({ text }: ResultTopic): string => text.replace(/\s+/g, ' ').trim();
  return wordsOf(a.topic) === wordsOf(b.topic);
}

/** A confirmation is of an outcome and of the words behind it, whichever engine gave them. */
export function isSameConclusion(confirmed: Conclusion, result: Result): boolean {
  const textsOf = (quotes: { text: string }[]): string =>
    JSON.stringify(quotes.map(({ text }) => text).sort());
  return (
    confirmed.outcome === outcomeOf(result) &&
    confirmed.answer === answerOf(result) &&
    textsOf(confirmed.quotes) === textsOf(result.evidence)
  );
}
