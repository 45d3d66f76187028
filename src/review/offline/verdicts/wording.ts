import { remember } from '../../../facts/remember';
import { isStopTerm, termsOf } from '../../../search/words';
import type { RulePhrase } from './language/phrases';
import { anyFormOf, isDescribing, isNeutral, isPlain } from './language/word-lists';
import type { SentenceWord } from './language/words';
import type { Requirement } from './requirement';
import { ANYWHERE, BY_BOUND, BY_SUBJECT, type Bound, type UsualWording } from './usual-wording';

/** What a passing clause may say: the rule's own words, and the usual ones of its subject. */
export interface HarmlessWording {
  has: (word: SentenceWord) => boolean;
  isPart: (word: SentenceWord) => boolean;
  phrases: RulePhrase[];
  idioms: RegExp[];
  asides: RegExp[];
}

/** What the parts of one test have between them. */
interface TestWords {
  bounds: Bound[];
  phrases: RulePhrase[];
  /** The stems of its own words, and of those that name its subject. */
  terms: Set<string>;
  names: string[];
}

const BOUNDING =
  /^(?:most|least|more|less|exceed|except|unless|without|only|never|once|per|later|higher)/;
const RIGHT = /^(?:may|can|right|option|entitled|allowed|permitted)$/;

const compile = remember(({ words = '', parts = '', idioms, asides }: UsualWording) => {
  const linesOf = (text: string | undefined): string[] => text?.split(/\n\s*/) ?? [];
  return {
    has: anyFormOf(words),
    isPart: anyFormOf(parts),
    idioms: linesOf(idioms).map((line) => new RegExp(`(?<!\\S)(?:${line})(?:(?<= )|(?!\\S))`, 'g')),
    asides: linesOf(asides).map((line) => new RegExp(line)),
  };
});

export function wordingOf(
  { words, figures }: Requirement,
  { bounds, phrases, terms, names }: TestWords,
): HarmlessWording {
  const asked = new Set([...words.map(({ term }) => term), ...names]);
  const subjects = Object.entries(BY_SUBJECT).filter(([key]) =>
    termsOf(key).some((it) => asked.has(it)),
  );
  const usual = [
    ANYWHERE,
    ...bounds.map((it) => BY_BOUND[it]),
    ...subjects.map(([, it]) => it),
  ].map(compile);
  const isSaid = ({ term, text, figure }: SentenceWord): boolean =>
    asked.has(term) && !figure && !isStopTerm(term) && !BOUNDING.test(text);
  // "May" sets no duty, but it is just what a right or a head count asks for.
  const isRight =
    words.some(({ text }) => RIGHT.test(text)) ||
    (figures.length === 0 && bounds.includes('lowest sum'));
  return {
    phrases,
    has: (word) =>
      isNeutral(word) ||
      isDescribing(word) ||
      isSaid(word) ||
      (terms.has(word.term) && !isPlain(word)) ||
      (isRight && RIGHT.test(word.text)) ||
      usual.some(({ has }) => has(word)),
    isPart: (word) => usual.some(({ isPart }) => isPart(word)),
    idioms: usual.flatMap(({ idioms }) => idioms),
    asides: usual.flatMap(({ asides }) => asides),
  };
}
