import { isParty, isVerb, startingPointOf } from '../language/grammar';
import { actorOf, type ActingParty } from '../language/parties';
import { hasPhrase } from '../language/phrases';
import type { Sentence } from '../language/sentence';
import { lineOf, type SentenceWord } from '../language/words';
import type { Subject } from '../subject';

const SAME_ACTOR = /^(?:he|she|they|(?:(?:this|that|written) )?notice)\b/;

/** Whether the word at `at` is in an act of the party that the rule is not about. */
export const isOthers = (subject: Subject, sentence: Sentence, at: number): boolean =>
  !!subject.by && ![undefined, 'both', subject.by].includes(actorFor(subject, sentence, at));

/** Whose act a figure governs: by its own part, or else the parts, heading or sentence before it. */
function actorFor(subject: Subject, sentence: Sentence, at: number): ActingParty | undefined {
  const { words, paragraph } = sentence;
  const { from, to } = sentence.partAt(at);
  const standsAlone =
    words.slice(from + 2, to).some(isVerb) && !hasPhrase(subject.about, words.slice(0, from));
  const [heading = []] = paragraph.headings;
  const before = SAME_ACTOR.test(lineOf(words, 0, 2)) ? (sentence.earlier[0]?.words ?? []) : [];
  return (
    actorOf(withoutBystanders(subject, words, at, to), from, to, at) ??
    (standsAlone ? undefined : actorOf(words, 0, from, at)) ??
    actorOf(heading, 0, heading.length, heading.length) ??
    actorOf(before, 0, before.length, before.length)
  );
}

/** In "ten days after a demand by Landlord", the landlord only starts the clock. */
function withoutBystanders(
  { near }: Subject,
  words: SentenceWord[],
  at: number,
  to: number,
): SentenceWord[] {
  const [start, end] = startingPointOf(words, at, to);
  const isOwn = hasPhrase(near, words.slice(start, end)) || isParty(words[start + 1]);
  return isOwn
    ? words
    : words.map((word, index) =>
        index >= start && index < end ? { ...word, party: undefined } : word,
      );
}
