import { amendersOf } from './amendments';
import { findMentions, type Mention } from './mentions';
import type { Paragraph, Reading } from './reading';
import type { Subject } from './subject';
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
  for (const paragraph of paragraphs) {
    const mentions = findMentions(subject, paragraph, accepts);
    if (mentions.length > 0) statements.set(paragraph, { paragraph, mentions });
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
  return mentions.filter(({ isSure }) => isSure || isOnlyFigure || quotesOld);
}
