import { textOf } from '../../../document/places';
import { shorten } from '../../../runtime/wording';
import { isConditional, isDenied, partsOf } from './grammar';
import { compilePhrases, findPhrases, hasPhrase, type Match, type Phrase } from './phrases';
import type { Paragraph, Reading, Sentence } from './reading';
import { WEIGHT, type Ruling } from './ruling';
import { findOwn, isExcepted, namingOf, partAt, type Subject } from './subject';
import { lineOf, type Word } from './words';

const DEFINITION =
  /^.{0,20}?["“]?((?:\p{Lu}[\p{L}’'-]+ ){1,4}?\p{Lu}[\p{L}-]+)["”]?(?:\t|:? (?:means?|shall mean|refers to) )/u;
const WORDING_SHOWN = 120;
const FOR_NOW = /\b(?:until|during|unless|if|before|within|provided|first|grace|except)\b/;

/** The places where the paragraphs say what the test requires or forbids. */
export function ruleOnProvisions(
  reading: Reading,
  subject: Subject,
  paragraphs: Paragraph[],
): Ruling[] {
  const kinds = [
    { outcome: 'fail', phrases: subject.failsIf, says: 'breaks' },
    { outcome: 'pass', phrases: subject.passesIf, says: 'meets' },
  ] as const;
  const sentences = paragraphs.flatMap((paragraph) => paragraph.sentences);
  const speltOut = sentences.flatMap((sentence) => usesOf(reading, subject, sentence));
  return [...sentences, ...speltOut].flatMap((sentence) =>
    kinds.flatMap(({ outcome, phrases, says }): Ruling[] => {
      const match = findProvision(phrases, subject, sentence);
      const naming = match && namingOf(subject, sentence);
      if (!naming) return [];
      const { words, paragraph } = sentence;
      // "No late fee until the sixth" does not say that there is none.
      if (
        subject.hasLimit &&
        outcome === 'pass' &&
        FOR_NOW.test(lineOf(words, match.first, Infinity))
      )
        return [];
      const part = partAt(sentence, match.last);
      const isQualified =
        outcome === 'fail' && subject.hasLimit && hasCondition(words.slice(part.from, part.to));
      const effect = isQualified
        ? 'holds in a case that a person must weigh'
        : `${says} the requirement`;
      const reason = `“${wordingOf(reading, sentence, match)}” ${effect}.`;
      const quotes = [sentence, ...sentence.leadIns];
      return [
        {
          outcome: isQualified ? 'unclear' : outcome,
          reason,
          paragraph,
          quotes,
          calculations: [],
          weight: naming === 'sentence' ? WEIGHT.named : WEIGHT.implied,
        },
      ];
    }),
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
      words[first - 1]?.text !== 'not' &&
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
  const wordStart = document.text.lastIndexOf(' ', sentence.words[first]?.start) + 1;
  const start = Math.max(sentence.start, wordStart);
  const end = Math.max(start, sentence.words[last]?.end ?? 0);
  const text = textOf(document, end > start ? { start, end } : sentence);
  if (text.length <= WORDING_SHOWN) return text;
  const ending = text.slice(-WORDING_SHOWN / 2).replace(/^\S* /, '');
  return `${shorten(text, WORDING_SHOWN / 2)} ${ending}`;
}

/** Where `definition` defines a term on the subject: each sentence that uses the term, spelt out. */
function usesOf(reading: Reading, subject: Subject, definition: Sentence): Sentence[] {
  const match = DEFINITION.exec(textOf(reading.document, definition));
  const meaning = definition.words.filter(
    ({ start }) => start >= definition.start + (match?.[0].length ?? Infinity),
  );
  if (!hasPhrase(subject.about, meaning)) return [];
  const term = compilePhrases([match?.[1] ?? '']);
  const sentences = [...reading.linesWith(term)].flatMap(
    (line) => reading.paragraph(line).sentences,
  );
  return sentences.flatMap((sentence) => {
    const [use] = sentence === definition ? [] : findPhrases(term, sentence.words);
    if (!use) return [];
    const inPlace = meaning.map((word) => ({
      ...word,
      start: sentence.words[use.first]?.start ?? 0,
      end: sentence.words[use.last]?.end ?? 0,
    }));
    const words = sentence.words.toSpliced(use.last + 1, 0, ...inPlace);
    return [
      { ...sentence, words, parts: partsOf(words), leadIns: [definition, ...sentence.leadIns] },
    ];
  });
}

/** "If the pipes freeze" limits a right. "When we enter" and "if Landlord wishes" do not. */
function hasCondition(words: Word[]): boolean {
  return words.some((_, at) => {
    const opens = /^(?:if|where|when|in (?:case|event))\b/.test(lineOf(words, at, at + 2));
    const isFree = words[at - 1]?.text === 'even' || words[at + 1]?.party === 'landlord';
    return opens && !isFree;
  });
}
