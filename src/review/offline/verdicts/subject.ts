import { remember } from '../../../facts/remember';
import type { FoundMeasure } from '../../../quantities/measures';
import { readLimit } from '../../../rules/limit';
import type { RuleTest } from '../../../rules/test-schema';
import type { SearchIndex } from '../../../search/passage';
import {
  compilePhrases,
  findPhrases,
  termsIn,
  type PhraseMatch,
  type RulePhrase,
} from './language/phrases';
import type { Sentence } from './language/sentence';
import { ENDINGS, isDescribing, isPlain, PAYING } from './language/word-lists';
import type { Party, SentenceWord } from './language/words';
import type { Requirement, UntestedParts } from './requirement';

/** A rule's test, with its phrases ready to match. */
export interface Subject {
  test: RuleTest;
  requirement: Requirement;
  untested: UntestedParts;
  /** Whether the test was read from the requirement, so that a fail needs those words too. */
  isGuessed: boolean;
  limit: FoundMeasure | undefined;
  by: Party | undefined;
  /** The stems of the rule's own words, and of the vocabulary's other words for them. */
  ownTerms: Set<string>;
  about: RulePhrase[];
  near: RulePhrase[];
  notNear: RulePhrase[];
  exceptFor: RulePhrase[];
  mustSay: RulePhrase[];
  passesIf: RulePhrase[];
  failsIf: RulePhrase[];
  excusedBy: RulePhrase[];
  unclearIf: RulePhrase[];
  unclearIfAnywhere: RulePhrase[];
}

/** How far from a figure or a provision its subject may be named. */
const REACH = { words: 60, characters: 900 };

const phrasesOf = remember((test: RuleTest) => {
  const compile = (texts: string[] | undefined): RulePhrase[] =>
    compilePhrases(texts, test.synonyms);
  const about = compile(test.about);
  return {
    about,
    near: test.near ? compile(test.near) : about,
    notNear: compile(test.not_near),
    exceptFor: compile(test.except_for),
    mustSay: compile(test.must_say),
    passesIf: compile(test.passes_if),
    failsIf: compile(test.fails_if),
    excusedBy: compile(test.excused_by),
    unclearIf: compile(test.unclear_if),
    unclearIfAnywhere: compile(test.unclear_if_anywhere),
  };
});

export function subjectOf(
  test: RuleTest,
  requirement: Requirement,
  index: SearchIndex,
): Omit<Subject, 'untested' | 'isGuessed'> {
  const phrases = phrasesOf(test);
  const { about, near, mustSay, passesIf, failsIf } = phrases;
  const limit = readLimit(test.at_most ?? test.at_least ?? '');
  const ownTerms = new Set([
    ...termsIn([...about, ...near, ...mustSay, ...passesIf, ...failsIf]),
    ...requirement.topics.flatMap((word) => sameTerms(index, word)),
  ]);
  // Either party may be said to pay or to charge a sum, but only one gives a notice or insures.
  const hasActor = limit?.kind === 'period' || test.at_least !== undefined;
  const by = test.by ?? (hasActor ? requirement.actor : undefined);
  const exceptFor = [...phrases.exceptFor, ...requirement.exceptions];
  return { ...phrases, exceptFor, test, requirement, limit, by, ownTerms };
}

/** A word's stem, and those of the single words that mean the same. */
export function sameTerms(index: SearchIndex, { text, term }: SentenceWord): string[] {
  const same = index.concepts(text).flatMap((concept) => concept.same.map(({ terms }) => terms));
  const terms = [term, ...same.filter(({ length }) => length === 1).flat()];
  return [...terms, ...([ENDINGS, PAYING].find((group) => group.includes(term)) ?? [])];
}

/** Whether a word says something that the rule does not speak of. */
export const isForeign = ({ ownTerms }: Subject, word: SentenceWord | undefined): boolean =>
  word !== undefined && !isPlain(word) && !isDescribing(word) && !ownTerms.has(word.term);

export const foreignIn = (subject: Subject, words: SentenceWord[]): SentenceWord | undefined =>
  words.find((word) => isForeign(subject, word));

export const isOwn = ({ ownTerms }: Subject, word: SentenceWord | undefined): boolean =>
  word !== undefined && !isPlain(word) && ownTerms.has(word.term);

/** The matches that no decoy swallows, as "pet deposit" swallows "deposit". */
export function findOwn(
  phrases: RulePhrase[],
  { notNear }: Subject,
  words: SentenceWord[],
): PhraseMatch[] {
  const matches = findPhrases(phrases, words);
  const decoys = matches.length > 0 ? findPhrases(notNear, words) : [];
  const swallows = (decoy: PhraseMatch, match: PhraseMatch): boolean =>
    match.at.some((at) => decoy.at.includes(at) && !words[at]?.figure) &&
    (decoy.at.length >= match.at.length || decoy.at.some((at) => !match.at.includes(at)));
  return matches.filter((match) => !decoys.some((decoy) => swallows(decoy, match)));
}

export const namesSubject = (subject: Subject, words: SentenceWord[]): boolean =>
  findOwn(subject.about, subject, words).length > 0;

/** Whether a heading names several things: "Default and Termination". */
export const isList = (heading: SentenceWord[]): boolean =>
  heading.some(({ text, mark }) => text === 'and' || /[,;/]/.test(mark));

/** `outer` is a heading further up, or one that names other things too. */
export type WhereNamed = 'sentence' | 'heading' | 'earlier' | 'outer';

/** Where the subject is named, for the word at `at` or for the whole sentence. */
export function namingOf(
  subject: Subject,
  sentence: Sentence,
  at?: number,
): WhereNamed | undefined {
  const isNear = ({ first, last }: PhraseMatch): boolean =>
    at === undefined || (first - REACH.words <= at && at <= last + REACH.words);
  if (findOwn(subject.about, subject, sentence.words).some(isNear)) return 'sentence';
  const { headings } = sentence.paragraph;
  const [heading = []] = headings;
  if (!isList(heading) && namesSubject(subject, heading)) return 'heading';
  const earlier = sentence.earlier.filter(({ start }) => sentence.start - start < REACH.characters);
  if (earlier.some(({ words }) => namesSubject(subject, words))) return 'earlier';
  return headings.some((words) => namesSubject(subject, words)) ? 'outer' : undefined;
}
