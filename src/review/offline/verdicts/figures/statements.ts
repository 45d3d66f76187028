import { amendersOf } from '../amendments';
import type { Reading } from '../language/reading';
import type { Paragraph, Sentence } from '../language/sentence';
import type { Word } from '../language/words';
import { WEIGHT } from '../ruling';
import { REACH, type Subject } from '../subject';
import { findMentions, type Mention, type Wanted } from './mentions';
import { roleOf } from './roles';

/** Figures that one paragraph gives for the subject. `sentence` is the first that gives one. */
export interface Statement {
  sentence: Sentence;
  mentions: Mention[];
  amends?: boolean;
}

/** Far too long for its figures to count without the rule's own words. */
const LONG_SENTENCE = /^(?:\S+\s){70}/;

/** Every paragraph that gives a figure for the subject, or amends one that does, in order. */
export function findStatements(reading: Reading, subject: Subject, wanted: Wanted): Statement[] {
  // Reading a sentence's words is the slow step, so the index is asked first.
  const mayBear = (sentence: Sentence): boolean =>
    reading.mayHold(subject.about, sentence, REACH.characters) &&
    (reading.mayHold(subject.near, sentence) || !LONG_SENTENCE.test(sentence.text));
  const found = reading
    .linesWith(subject.about, subject.near)
    .filter((line) => wanted.mayBeIn(reading.layout.text(line)))
    .map((line) => reading.paragraph(line).sentences.filter(mayBear))
    .flatMap((sentences) => findMentions(subject, sentences, wanted));
  const stated = Map.groupBy(withoutEchoes(found), ({ sentence }) => sentence.paragraph);
  const amending = new Set<Paragraph>();
  for (const [original, mentions] of [...stated]) {
    for (const paragraph of amendersOf(reading, original)) {
      const own = stated.get(paragraph) ?? implied(subject, wanted, mentions, paragraph);
      stated.set(paragraph, own);
      amending.add(paragraph);
    }
  }
  return [...stated]
    .sort(([a], [b]) => a.line - b.line)
    .flatMap(([paragraph, mentions]) => {
      const amends = amending.has(paragraph) || undefined;
      return mentions[0] ? [{ sentence: mentions[0].sentence, mentions, amends }] : [];
    });
}

/** Where a definition counts in its own right, each use of its term would only repeat it. */
function withoutEchoes(mentions: Mention[]): Mention[] {
  const places = new Set(mentions.map(({ word }) => word.start));
  return mentions.filter(({ sentence, figure: { definition } }) => {
    const addsToIt = (other: Mention): boolean =>
      other.sentence.paragraph === sentence.paragraph && roleOf(other) !== 'base';
    return !definition || !places.has(definition.start) || mentions.some(addsToIt);
  });
}

const wordsIn = (paragraph: Paragraph | undefined): Word[] =>
  paragraph?.sentences.flatMap(({ words }) => words) ?? [];

/** "In Section 4, 30 days is changed to 45 days" names no subject: the clause that it cites does. */
function implied(
  subject: Subject,
  wanted: Wanted,
  original: Mention[],
  amendment: Paragraph,
): Mention[] {
  const old = new Set(original.map(({ word }) => word.term));
  const figures = wordsIn(original[0]?.sentence.paragraph).filter(
    (word) => wanted.accepts(word) && !wanted.isOther?.(word),
  );
  const isMeant =
    figures.every(({ term }) => old.has(term)) ||
    wordsIn(amendment).some(({ term }) => old.has(term));
  return findMentions(subject, amendment.sentences, wanted, true).filter(
    ({ weight, figure }) => !figure.definition && (isMeant || weight >= WEIGHT.named),
  );
}
