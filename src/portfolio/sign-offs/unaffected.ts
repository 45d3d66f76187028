import type { Document, Span } from '../../document/document';
import { clausesAt, overlaps, textOf } from '../../document/places';
import { isStopTerm, termsOf } from '../../search/words';
import { isConclusive } from '../outcome';
import type { SignOff, SignOffTarget } from './sign-off';
import { isSameConclusion, isSameTopic } from './standing';

/** Every amendment has these, so they say nothing of its subject unless they are all there is. */
const EVERYWHERE = new Set(
  termsOf('lease landlord tenant agreement premises party much many long'),
);

/**
 * Whether a confirmation outlasts the files that have joined its lease since. The result must be
 * the same, and the new files must not so much as mention its subject or its clause: the engine
 * may have missed a change, and the reviewer has not read them.
 */
export async function isUnaffected(
  signOff: SignOff,
  target: SignOffTarget,
  openDocument: () => Promise<Document | undefined>,
): Promise<boolean> {
  const { result, files, topic } = target;
  if (signOff.decision !== 'confirm' || !result || !isConclusive(result)) return false;
  const isDecided = ['pass', 'fail', 'supported'].includes(signOff.result.outcome);
  const areAllThere = signOff.files.every(({ hash }) => files.some((file) => file.hash === hash));
  if (!isDecided || !areAllThere || !isSameTopic(signOff, target)) return false;
  if (!isSameConclusion(signOff.result, result)) return false;

  const document = await openDocument();
  const added = document?.files?.filter(
    ({ hash }) => !signOff.files.some((file) => file.hash === hash),
  );
  if (!document || !added?.length) return false;
  const wasLookedAt = (file: Span): boolean =>
    result.trace.passages.some((seen) => overlaps(seen, file));
  const clauses = result.evidence.flatMap(({ start }) => clausesAt(document, start));
  const terms = termsOf(topic.text).filter((term) => !isStopTerm(term));
  const telling = terms.filter((term) => !EVERYWHERE.has(term));
  const headings = clauses.flatMap(({ heading }) => termsOf(heading));
  const subject = new Set([
    ...(telling.length > 0 ? telling : terms),
    ...headings.filter((term) => !isStopTerm(term) && !EVERYWHERE.has(term)),
  ]);
  const numbers = new Set(clauses.flatMap(({ number }) => outermost(number) ?? []));
  return !added.some((file) => {
    const text = textOf(document, file);
    const cited =
      text.match(/\b(?:section|clause|paragraph|article)s? [^;\n]{1,40}|§[^;\n]{1,40}/gi) ?? [];
    return (
      wasLookedAt(file) ||
      termsOf(text).some((term) => subject.has(term)) ||
      cited.some((words) => words.match(NUMBER)?.some((number) => numbers.has(number)))
    );
  });
}

const NUMBER = /(?<![\w.])(?:\d+|[IVXL]+)\b/g;

/** "4" of "Section 4.1(b)". */
function outermost(number: string): string | undefined {
  return number.match(NUMBER)?.[0];
}
