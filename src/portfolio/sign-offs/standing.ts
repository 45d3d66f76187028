import { outcomeOf } from '../../review/results';
import { answerOf, isConclusive, type Result } from '../outcome';
import type { Topic } from '../topic';
import type { Conclusion, SignOff, SignOffTarget } from './sign-off';

/** The sign-off, among a target's history, that speaks for it now. It may be a withdrawal. */
export function standingSignOff(history: SignOff[], target: SignOffTarget): SignOff | undefined {
  const onSameText = history.filter((signOff) => changedText(signOff, target) === undefined);
  const candidates = onSameText.length > 0 ? onSameText : history;
  const replaced = new Set(history.map((signOff) => signOff.replaces));
  const standing = (signOffs: SignOff[]): SignOff | undefined =>
    signOffs.findLast(({ id }) => !replaced.has(id));
  // A rule that is put back as it was gets its sign-off back, unless that was replaced meanwhile.
  return standing(candidates) ?? standing(history);
}

/** Why a sign-off no longer holds, or `undefined` where it does. */
export function staleCause(signOff: SignOff, target: SignOffTarget): string | undefined {
  const changed = changedText(signOff, target);
  if (changed !== undefined || signOff.decision !== 'confirm') return changed;
  if (!target.result || !isConclusive(target.result)) return 'there is no result now';
  return isSameConclusion(signOff.result, target.result) ? undefined : 'the result has changed';
}

function changedText(signOff: SignOff, { documentHash, topic }: SignOffTarget): string | undefined {
  if (documentHash === undefined) return 'the document cannot be read';
  // A reviewer decides on the requirement, so a better test for the same one changes nothing.
  const isOtherTopic = wordsOf(signOff.topic) !== wordsOf(topic);
  if (signOff.document.hash === documentHash) {
    return isOtherTopic ? `the ${topic.kind} has changed` : undefined;
  }
  return isOtherTopic
    ? `the document and the ${topic.kind} have changed`
    : 'the document has changed';
}

function wordsOf({ text }: Topic): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** A confirmation is of an outcome and of the words behind it, whichever engine gave them. */
function isSameConclusion(confirmed: Conclusion, result: Result): boolean {
  const textsOf = (quotes: { text: string }[]): string =>
    JSON.stringify(quotes.map(({ text }) => text).sort());
  return (
    confirmed.outcome === outcomeOf(result) &&
    confirmed.answer === answerOf(result) &&
    textsOf(confirmed.quotes) === textsOf(result.evidence)
  );
}
