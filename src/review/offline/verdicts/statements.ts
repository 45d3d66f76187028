import { amendersOf } from './amendments';
import { findMentions, type Mention } from './mentions';
import type { Paragraph, Reading, Sentence } from './reading';
import { WEIGHT } from './ruling';
import { namingOf, type Subject } from './subject';
import { roleOf } from './totals';
import type { Word } from './words';

/** The figures that one paragraph gives for the subject. */
export interface Statement {
  paragraph: Paragraph;
  mentions: Mention[];
  amends?: true;
}

/** Every paragraph that gives a figure for the subject, or amends one that does, in order. */
export function findStatements(
  reading: Reading,
  subject: Subject,
  paragraphs: Paragraph[],
  accepts: (word: Word) => boolean,
): Statement[] {
  const statements = new Map<Paragraph, Statement>();
  const found = paragraphs.flatMap((paragraph) => findMentions(subject, paragraph, accepts));
  const stated = withoutEchoes(found).map((mention) => ({
    ...mention,
    use: useOf(subject, paragraphs, mention),
  }));
  for (const [paragraph, mentions] of Map.groupBy(stated, ({ sentence }) => sentence.paragraph)) {
    statements.set(paragraph, { paragraph, mentions });
  }
  for (const original of [...statements.values()]) {
    for (const paragraph of amendersOf(reading, original.paragraph)) {
      const mentions =
        statements.get(paragraph)?.mentions ?? implied(subject, original, paragraph, accepts);
      if (mentions.length > 0) statements.set(paragraph, { paragraph, mentions, amends: true });
    }
  }
  return [...statements.values()].sort((a, b) => a.paragraph.start - b.paragraph.start);
}

const wordsIn = ({ sentences }: Paragraph): Word[] => sentences.flatMap(({ words }) => words);

/** "In Section 4, 30 days is changed to 45 days" names no subject: the clause that it cites does. */
function implied(
  subject: Subject,
  original: Statement,
  amendment: Paragraph,
  accepts: (word: Word) => boolean,
): Mention[] {
  const old = new Set(original.mentions.map(({ sentence, at }) => sentence.words[at]?.term));
  const isOnlyFigure = wordsIn(original.paragraph).every(
    (word) => !accepts(word) || old.has(word.term),
  );
  const quotesOld = wordsIn(amendment).some(({ term }) => old.has(term));
  const mentions = findMentions(subject, amendment, accepts, true);
  return mentions.filter(({ weight }) => weight >= WEIGHT.named || isOnlyFigure || quotesOld);
}

const placeOf = ({ sentence, at }: Mention): number | undefined => sentence.words[at]?.start;

/** Where a definition counts in its own right, each use of its term would only repeat it. */
function withoutEchoes(mentions: Mention[]): Mention[] {
  const places = new Set(mentions.map(placeOf));
  return mentions.filter(({ sentence, figure: { definition } }) => {
    const isAddedTo = (other: Mention): boolean =>
      other.sentence.paragraph === sentence.paragraph && roleOf(other) !== 'base';
    return !definition || !places.has(definition.start) || mentions.some(isAddedTo);
  });
}

function useOf(subject: Subject, paragraphs: Paragraph[], mention: Mention): Sentence | undefined {
  const uses = ({ figure }: Word): boolean =>
    figure?.definition !== undefined && figure.definition.start === placeOf(mention);
  const isFormal = mention.sentence.words.some(
    ({ term, mark }) => term === 'mean' || mark.includes('\t'),
  );
  return paragraphs
    .filter(({ start }) => isFormal || start < mention.sentence.start)
    .flatMap(({ sentences }) => sentences)
    .find((sentence) => sentence.words.some(uses) && namingOf(subject, sentence));
}
