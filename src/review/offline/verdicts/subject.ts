import type { RuleTest } from '../../../rules/test-schema';
import { exceptionStart, hasComma, isParty, isVerb, type Part } from './grammar';
import { compilePhrases, findPhrases, hasPhrase, type Match, type Phrase } from './phrases';
import type { Sentence } from './reading';
import { lineOf, type Word } from './words';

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
  unclearIf: Phrase[];
}

const subjects = new WeakMap<RuleTest, Subject>();

export function subjectOf(test: RuleTest): Subject {
  const compile = (texts: string[] | undefined): Phrase[] => compilePhrases(texts, test.synonyms);
  const subject = subjects.get(test) ?? {
    test,
    hasLimit: (test.at_most ?? test.at_least) !== undefined,
    about: compile(test.about),
    near: compile(test.near ?? test.about),
    notNear: compile(test.not_near),
    exceptFor: compile(test.except_for),
    mustSay: compile(test.must_say),
    passesIf: compile(test.passes_if),
    failsIf: compile(test.fails_if),
    unclearIf: compile(test.unclear_if),
  };
  subjects.set(test, subject);
  return subject;
}

export function partAt({ parts, words }: Sentence, at: number): Part {
  return parts.findLast(({ from }) => from <= at) ?? { from: 0, to: words.length, isJoined: false };
}

export function sentenceBefore(sentence: Sentence): Sentence | undefined {
  const { sentences } = sentence.paragraph;
  return sentences[sentences.indexOf(sentence) - 1];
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

/** Where the subject is named: in the sentence, in its heading, further off, or not at all. */
export function namingOf(
  subject: Subject,
  sentence: Sentence,
): 'sentence' | 'heading' | 'nearby' | undefined {
  const names = (words: Word[]): boolean => findOwn(subject.about, subject, words).length > 0;
  const { headings, sentences } = sentence.paragraph;
  if (names(sentence.words)) return 'sentence';
  if (names(headings[0] ?? [])) return 'heading';
  return headings.some(names) ||
    sentences.some(({ words, start }) => start < sentence.start && names(words))
    ? 'nearby'
    : undefined;
}

const RULED_OUT =
  /(?:\b(?:non|no|without|not)(?: (?:in|an?|for|been|be|good|just|stating|giving|showing|true|case of))*|other than(?: \w+)?|(?:whether or not|regardless of|even if|even when)(?: \w+){0,4}|with or without)$/;
const OTHER_CASES =
  /\b(?:otherwise|(?:in|for|at|on) (?:all |every )?other|all other|else|routine)\b/;

/** Whether what is said at `at` concerns a case that the rule leaves alone. */
export function isExcepted(subject: Subject, sentence: Sentence, at: number): boolean {
  const { words, paragraph } = sentence;
  const part = partAt(sentence, at);
  const cases = findPhrases(subject.exceptFor, words);
  const inScope = cases.filter(({ first }) => governs(sentence, part, first));
  if (inScope.some((match) => holds(sentence, match, at))) return true;
  if (inScope.length > 0 || OTHER_CASES.test(lineOf(words, part.from, part.to))) return false;

  // A heading such as "Default" covers its clause, but "Default and Termination" does not.
  const [heading = []] = paragraph.headings;
  const isList = heading.some(({ text, mark }) => text === 'and' || /[,;/]/.test(mark));
  const headed = { ...sentence, words: heading, parts: [] };
  const isHeaded = findPhrases(subject.exceptFor, heading).some((it) => holds(headed, it, -1));
  if (isHeaded && !(isList && hasPhrase(subject.about, heading))) return true;

  // A sentence that does not name the subject goes on from the one before.
  const before = sentenceBefore(sentence);
  const goesOn =
    !hasPhrase(subject.about, words) ||
    (!words.some(isParty) && !before?.words.some(({ figure }) => figure)) ||
    /^(?:if not|in (?:that|either) |then )/.test(lineOf(words, 0, 3));
  return goesOn && before !== undefined && isExcepted(subject, before, before.words.length - 1);
}

/** A case is named in the part itself, or in an opening "If …," that the part shares. */
function governs({ words, parts }: Sentence, part: Part, at: number): boolean {
  if (part.from <= at && at < part.to) return true;
  const first = parts.slice(0, parts.indexOf(part) + 1).findLast(({ isJoined }) => !isJoined);
  if (!first || first === part || at < first.from || at >= first.to) return false;
  const rest = words.slice(at + 1, first.to);
  return rest.some((word, index) => hasComma(word) && rest.slice(index).some(isVerb));
}

/** False for "except in an emergency" and "without cause", which speak of every other case. */
function holds(sentence: Sentence, { first, last }: Match, target: number): boolean {
  const { words } = sentence;
  const { from } = partAt(sentence, first);
  if (RULED_OUT.test(lineOf(words, Math.max(from, first - 7), first))) return false;
  if (
    /^(?:\w+ )?(?:excepted|excluded|aside|apart|or not)\b/.test(lineOf(words, last + 1, last + 4))
  )
    return false;
  const start = exceptionStart(words, from, first - 1);
  // In "except in an emergency, when no notice is due", the target is itself the exception.
  return start === undefined || (target > first && exceptionStart(words, from, target) === start);
}
