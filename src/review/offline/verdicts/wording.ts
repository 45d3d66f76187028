import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import * as z from 'zod';
import { installedPath } from '../../../runtime/installation';
import { isStopTerm, termsOf } from '../../../search/words';
import { BOUNDS, type Bound } from './bounds';
import type { RulePhrase } from './language/phrases';
import { sketchOf } from './language/sketch';
import { anyFormOf, isDescribing, isNeutral, isPlain } from './language/word-lists';
import type { SentenceWord } from './language/words';
import type { Requirement } from './requirement';

/** What a passing clause may say: the rule's own words, and the usual ones of its subject. */
export interface HarmlessWording {
  has: (word: SentenceWord) => boolean;
  /** Whether it names a part of the subject, on which a fail may rest. */
  isPart: (word: SentenceWord) => boolean;
  phrases: RulePhrase[];
  idioms: RegExp[];
  isAside: (statement: SentenceWord[]) => boolean;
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

const wordList = z.string().default('').transform(anyFormOf);
const patterns = (compile: (line: string) => RegExp): z.ZodType<RegExp[], string | undefined> =>
  z
    .string()
    .optional()
    .transform((text) => text?.split('\n').map(compile) ?? []);
const entry = z.strictObject({
  words: wordList,
  parts: wordList,
  idioms: patterns((line) => new RegExp(`(?<!\\S)(?:${line})(?:(?<= )|(?!\\S))`, 'g')),
  asides: patterns((line) => new RegExp(`(?<!\\w)(?:${line})`)),
});
const usualSchema = z.strictObject({
  anywhere: entry,
  bounds: z.record(z.enum(BOUNDS), entry),
  subjects: z.record(z.string(), entry),
});

let usualWording: z.output<typeof usualSchema> | undefined;

export function wordingOf(
  { words, figures }: Requirement,
  { bounds, phrases, terms, names }: TestWords,
): HarmlessWording {
  const asked = new Set([...words.map(({ term }) => term), ...names]);
  usualWording ??= usualSchema.parse(
    parse(readFileSync(installedPath('media', 'usual-wording.yaml'), 'utf8')),
  );
  const { anywhere, bounds: byBound, subjects } = usualWording;
  const usual = [
    anywhere,
    ...bounds.map((bound) => byBound[bound]),
    ...Object.entries(subjects).flatMap(([key, it]) =>
      termsOf(key).some((term) => asked.has(term)) ? it : [],
    ),
  ];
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
      usual.some((it) => it.words(word)),
    isPart: (word) => usual.some((it) => it.parts(word)),
    idioms: usual.flatMap(({ idioms }) => idioms),
    isAside: (statement) =>
      usual.some(({ asides }) => asides.some((it) => it.test(sketchOf(statement).text))),
  };
}
