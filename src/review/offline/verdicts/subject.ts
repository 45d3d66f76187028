import { remember } from '../../../facts/remember';
import type { FoundMeasure } from '../../../quantities/measures';
import { readLimit } from '../../../rules/limit';
import { partsOfTest, type RuleTest } from '../../../rules/test-schema';
import type { SearchIndex } from '../../../search/passage';
import {
  compilePhrases,
  findPhrases,
  termsIn,
  type PhraseMatch,
  type RulePhrase,
} from './language/phrases';
import type { Sentence } from './language/sentence';
import { ENDINGS, PAYING } from './language/word-lists';
import { isOrdinal, rateOf, type Party, type SentenceWord } from './language/words';
import { untestedIn, type Requirement, type UntestedParts } from './requirement';
import type { Bound } from './bounds';
import { wordingOf, type HarmlessWording } from './wording';

/** A rule's test, with its phrases ready to match. */
export interface Subject {
  test: RuleTest;
  requirement: Requirement;
  untested: UntestedParts;
  /** Whether the test was read from the requirement, so that a fail needs those words too. */
  isGuessed: boolean;
  limit: FoundMeasure | undefined;
  bound: Bound;
  by: Party | undefined;
  wording: HarmlessWording;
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

const SHARE = /%|per ?cent|times|twice|double|triple/i;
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

/** One for each part of a test. */
export function subjectsOf(
  whole: RuleTest,
  requirement: Requirement,
  index: SearchIndex,
  isGuessed: boolean,
): Subject[] {
  const tests = partsOfTest(whole);
  const phrases = tests
    .map(phrasesOf)
    .flatMap(({ about, near, mustSay, passesIf }) => [...about, ...near, ...mustSay, ...passesIf]);
  const terms = new Set([
    ...termsIn([...phrases, ...compilePhrases(Object.values(whole.synonyms ?? {}).flat())]),
    ...requirement.topics.flatMap((word) => sameTerms(index, word)),
  ]);
  const names = termsIn(phrasesOf(whole).about);
  const wording = wordingOf(requirement, { bounds: tests.map(boundOf), phrases, terms, names });
  return tests.map((test, at) => {
    const own = phrasesOf(test);
    const bound = boundOf(test);
    // Either party may be said to pay or to charge a sum, but only one gives a notice or insures.
    const hasActor = !['highest sum', 'provision'].includes(bound);
    return {
      ...own,
      ...{ test, requirement, bound, wording, isGuessed },
      untested: at === 0 ? untestedIn(requirement, tests) : { parts: [], words: [] },
      // What belongs to another part of the test is that part's to rule on.
      notNear: [
        ...own.notNear,
        ...tests.flatMap((it) =>
          it.about === test.about || at > 0
            ? []
            : phrasesOf(it).about.filter(({ text }) => !text.includes('<')),
        ),
      ],
      exceptFor: [...own.exceptFor, ...requirement.exceptions],
      limit: limitOf(test),
      by: test.by ?? (hasActor ? requirement.actor : undefined),
      ownTerms: new Set([...terms, ...termsIn(own.failsIf)]),
    };
  });
}

const limitOf = (test: RuleTest): FoundMeasure | undefined =>
  readLimit(test.at_most ?? test.at_least ?? '');

function boundOf(test: RuleTest): Bound {
  const limit = limitOf(test);
  if (!limit) return 'provision';
  if (limit.kind === 'period') return test.at_most ? 'longest period' : 'shortest period';
  return test.at_most ? 'highest sum' : 'lowest sum';
}

/** Whether a word is a figure of the limit's kind. */
export function isComparable({ limit }: Subject, word: SentenceWord): boolean {
  const placeholder = word.figure?.placeholder;
  if (!limit) return false;
  if (limit.kind === 'period') return placeholder === '<period>';
  if (limit.kind === 'number')
    return placeholder === '<number>' && isOrdinal(word) === !!limit.ordinal;
  if (placeholder === '<sum>') return limit.kind !== 'percentage' || SHARE.test(word.text);
  // A bare percentage is a share of the rent only for a limit that is one, and never by the year.
  const isShare = limit.kind === 'rent' && (limit.amount.lt(1) || SHARE.test(limit.text));
  const takesIt = limit.kind === 'percentage' || (isShare && rateOf(word) !== 'year');
  return placeholder === '<percentage>' && takesIt;
}

/** A word's stem, and those of the single words that mean the same. */
export function sameTerms(index: SearchIndex, { text, term }: SentenceWord): string[] {
  const same = index.concepts(text).flatMap((concept) => concept.same.map(({ terms }) => terms));
  const terms = [term, ...same.filter(({ length }) => length === 1).flat()];
  return [...terms, ...([ENDINGS, PAYING].find((group) => group.includes(term)) ?? [])];
}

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
type WhereNamed = 'sentence' | 'heading' | 'earlier' | 'outer';

/** Where the subject is named, for the word at `at` or for the whole sentence. */
export function namingOf(
  subject: Subject,
  sentence: Sentence,
  at?: number,
): WhereNamed | undefined {
  // Each item of a list is a case of its own, and a later statement does not name an earlier one.
  const isNear = ({ first, last }: PhraseMatch): boolean =>
    at === undefined ||
    (first < sentence.partAt(at).to &&
      at <= last + REACH.words &&
      [0, sentence.partAt(at).item].includes(sentence.partAt(last).item));
  if (findOwn(subject.about, subject, sentence.words).some(isNear)) return 'sentence';
  const { headings } = sentence.paragraph;
  const [heading = []] = headings;
  if (!isList(heading) && namesSubject(subject, heading)) return 'heading';
  const earlier = sentence.earlier.filter(({ start }) => sentence.start - start < REACH.characters);
  if (earlier.some(({ words }) => namesSubject(subject, words))) return 'earlier';
  return headings.some((words) => namesSubject(subject, words)) ? 'outer' : undefined;
}
