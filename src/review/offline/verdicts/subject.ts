import type { RuleTest } from '../../../rules/test-schema';
import { compilePhrases, findPhrases, type Match, type Phrase } from './language/phrases';
import type { Sentence } from './language/sentence';
import type { Word } from './language/words';

/** A rule's test, with its phrases ready to match. */
export interface Subject {
  test: RuleTest;
  hasLimit: boolean;
  about: Phrase[];
  near: Phrase[];
  notNear: Phrase[];
  exceptFor: Phrase[];
  mustSay: Phrase[];
  passesIf: Phrase[];
  failsIf: Phrase[];
  excusedBy: Phrase[];
  unclearIf: Phrase[];
  unclearIfAnywhere: Phrase[];
}

/** How far from a figure or a provision its subject may be named. */
export const REACH = { words: 40, characters: 700 };

const subjects = new WeakMap<RuleTest, Subject>();

export function subjectOf(test: RuleTest): Subject {
  const known = subjects.get(test);
  if (known) return known;
  const compile = (texts: string[] | undefined): Phrase[] => compilePhrases(texts, test.synonyms);
  const about = compile(test.about);
  const subject = {
    test,
    hasLimit: (test.at_most ?? test.at_least) !== undefined,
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
  subjects.set(test, subject);
  return subject;
}

/** The matches that no decoy swallows, as "pet deposit" swallows "deposit". */
export function findOwn(phrases: Phrase[], { notNear }: Subject, words: Word[]): Match[] {
  const matches = findPhrases(phrases, words);
  const decoys = matches.length > 0 ? findPhrases(notNear, words) : [];
  const swallows = (decoy: Match, match: Match): boolean =>
    match.at.some((at) => decoy.at.includes(at) && !words[at]?.figure) &&
    (decoy.at.length >= match.at.length || decoy.at.some((at) => !match.at.includes(at)));
  return matches.filter((match) => !decoys.some((decoy) => swallows(decoy, match)));
}

export const namesSubject = (subject: Subject, words: Word[]): boolean =>
  findOwn(subject.about, subject, words).length > 0;

/** Whether a heading names several things: "Default and Termination". */
export const isList = (heading: Word[]): boolean =>
  heading.some(({ text, mark }) => text === 'and' || /[,;/]/.test(mark));

/** `outer` is a heading further up, or one that names other things too. */
export type Naming = 'sentence' | 'heading' | 'earlier' | 'outer';

/** Where the subject is named, for the word at `at`. */
export function namingOf(subject: Subject, sentence: Sentence, at = 0): Naming | undefined {
  const isNear = ({ first, last }: Match): boolean =>
    first - REACH.words <= at && at <= last + REACH.words;
  if (findOwn(subject.about, subject, sentence.words).some(isNear)) return 'sentence';
  const { headings } = sentence.paragraph;
  const [heading = []] = headings;
  if (!isList(heading) && namesSubject(subject, heading)) return 'heading';
  const earlier = sentence.earlier.filter(({ start }) => sentence.start - start < REACH.characters);
  if (earlier.some(({ words }) => namesSubject(subject, words))) return 'earlier';
  return headings.some((words) => namesSubject(subject, words)) ? 'outer' : undefined;
}
