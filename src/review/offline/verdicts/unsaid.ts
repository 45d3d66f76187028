import { isDenied, isTime } from './language/grammar';
import { compilePhrases, findPhrases, hasPhrase } from './language/phrases';
import type { ParsedDocument } from './language/reading';
import type { Sentence } from './language/sentence';
import { isDescribing } from './language/word-lists';
import type { SentenceWord } from './language/words';
import { sameTerms, type Subject } from './subject';

/** "All notices must be in writing" speaks for every clause. */
const GENERAL_RULE = compilePhrases([
  'all/every/each notice',
  'notice ... under this lease/agreement',
]);

/** What the requirement asks for that neither the test reads nor the clause says. */
export function unsaidIn(
  reading: ParsedDocument,
  subject: Subject,
  clause: Sentence[],
): string | undefined {
  const { test, near, mustSay, limit, untested } = subject;
  const isGeneral = ({ words }: Sentence): boolean =>
    hasPhrase(GENERAL_RULE, words) && hasPhrase(near, words) && !words.some(isTime);
  const isSaid = (says: (sentence: Sentence) => boolean): boolean =>
    clause.some(says) || reading.sentencesWith(GENERAL_RULE).filter(isGeneral).some(says);
  const saysWanted = (sentence: Sentence): boolean =>
    findPhrases(mustSay, sentence.words).some(
      ({ first, last, at }) =>
        !limit ||
        hasPhrase(subject.about, sentence.words.slice(first, last + 1)) ||
        !isDenied(sentence.words, sentence.partAt(first).from, last, at),
    );

  const [wanted] = test.must_say ?? [];
  if (wanted && !isSaid(saysWanted))
    return `the clause does not say “${wanted.replace(/\/\S+|<\w+>/g, '').trim()}”`;
  const [part] = untested.parts;
  if (part) return `the test does not read this part of the requirement: “${part}”`;
  const word = untested.words.find(
    (it) => !isSaid((sentence) => speaksOf(reading, subject, sentence, it)),
  );
  return word && `the requirement says “${word.text}”, and neither the test nor the clause does`;
}

/** Whether a sentence or its heading has the word, or one that means the same, and does not deny it. */
export function speaksOf(
  { index }: ParsedDocument,
  { test }: Subject,
  sentence: Sentence,
  word: SentenceWord,
): boolean {
  const { words, paragraph } = sentence;
  const terms = word.figure ? [] : sameTerms(index, word);
  const isSaid = ({ term }: SentenceWord, at: number): boolean =>
    terms.includes(term) && !(isDescribing(word) && isDenied(words, sentence.partAt(at).from, at));
  const synonyms = Object.entries(test.synonyms ?? {}).find(([key]) => key === word.text)?.[1];
  return (
    words.some(isSaid) ||
    hasPhrase(compilePhrases(synonyms), words) ||
    paragraph.headings.flat().some(({ term }) => terms.includes(term))
  );
}
