import { textOf } from '../../../document/places';
import type { RuleTest } from '../../../rules/test-schema';
import { shorten } from '../../../runtime/wording';
import { isConditional, isDenied } from './grammar';
import { compilePhrases, type Match, type Phrase } from './phrases';
import type { Paragraph, Reading, Sentence } from './reading';
import type { Ruling } from './ruling';
import { findOwn, isExcepted, namingOf, partAt, type Subject } from './subject';

const WORDING_SHOWN = 120;

/** The places where the paragraphs say what the test requires or forbids. */
export function ruleOnProvisions(
  reading: Reading,
  test: RuleTest,
  subject: Subject,
  paragraphs: Paragraph[],
): Ruling[] {
  const kinds = [
    { outcome: 'fail', phrases: compilePhrases(test.fails_if), says: 'breaks' },
    { outcome: 'pass', phrases: compilePhrases(test.passes_if), says: 'meets' },
  ] as const;
  return paragraphs.flatMap((paragraph) =>
    paragraph.sentences.flatMap((sentence) =>
      kinds.flatMap(({ outcome, phrases, says }): Ruling[] => {
        const match = findProvision(phrases, subject, sentence);
        const naming = match && namingOf(subject, sentence);
        if (!naming) return [];
        const reason = `“${wordingOf(reading, sentence, match)}” ${says} the requirement.`;
        const quotes = [sentence, ...sentence.leadIns];
        return [
          { outcome, reason, paragraph, quotes, calculations: [], isSure: naming === 'direct' },
        ];
      }),
    ),
  );
}

/** A phrase counts where it is asserted: not denied, not a mere "if", and not an excepted case. */
export function findProvision(
  phrases: Phrase[],
  subject: Subject,
  sentence: Sentence,
): Match | undefined {
  const { words } = sentence;
  return findOwn(phrases, subject, words).find(({ at, first, last }) => {
    const { from } = partAt(sentence, last);
    const verb = at.find((index) => index >= from && index > first) ?? last;
    return (
      !isDenied(words, from, last, at) &&
      !isDenied(words, from, verb, at) &&
      !isConditional(words, partAt(sentence, first).from, first) &&
      !isExcepted(subject, sentence, last)
    );
  });
}

export function wordingOf(
  { document }: Reading,
  sentence: Sentence,
  { first, last }: Match,
): string {
  const start = Math.max(sentence.start, sentence.words[first]?.start ?? 0);
  const end = Math.max(start, sentence.words[last]?.end ?? 0);
  const text = textOf(document, end > start ? { start, end } : sentence);
  if (text.length <= WORDING_SHOWN) return text;
  const ending = text.slice(-WORDING_SHOWN / 2).replace(/^\S* /, '');
  return `${shorten(text, WORDING_SHOWN / 2)} ${ending}`;
}
