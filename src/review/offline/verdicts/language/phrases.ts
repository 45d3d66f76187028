import { hasComma, isVerb } from './grammar';
import { isOrdinal, oneOf, rateOf, readWords, type SentenceWord } from './words';

interface Step {
  /** Any one of these. */
  choices: SentenceWord[];
  terms: Set<string>;
  /** The choices that match only as written. */
  texts: Set<string>;
  afterGap: boolean;
}

/** A rule's phrase, ready to match. It is never a regular expression, so it cannot run away. */
export interface RulePhrase {
  text: string;
  steps: Step[];
}

/** Where a phrase stands: the index of the word that each of its steps matched. */
export interface PhraseMatch {
  at: number[];
  first: number;
  last: number;
}

const MAX_GAP_WORDS = 24;
const CLAUSE_OPENING_WORDS = 8;
const MAX_VARIANTS = 64;
const PARTY_NAMES = new Map([
  ['landlord', 'landlord'],
  ['tenant', 'tenant'],
] as const);
/** "Holding deposit" must not match "hold the deposit", nor "periodic" "period". */
const INFLECTED = /^[a-z]{3,}(?:ing|[^e]ed|[^p]ly|ic)$/;
/** "Not required" also matches "not be required" and "not otherwise legally required". */
const FILLER = /^(?:be|been|being|whatsoever|also|otherwise|all|own|sole|[a-z]{4,}ly)$/;

const isJoining = oneOf('and but');

type Synonyms = Record<string, string[]>;

export function compilePhrases(texts: string[] = [], synonyms: Synonyms = {}): RulePhrase[] {
  return texts
    .flatMap((text) => variantsOf(text, synonyms))
    .map(compile)
    .filter(({ steps }) => steps.length > 0);
}

/** A choice of several words, as in "sub-let/assign", makes a phrase of its own. */
function variantsOf(text: string, synonyms: Synonyms): string[] {
  let variants = [''];
  for (const chunk of text.replace(/ ?\/ ?/g, '/').split(/\s+/)) {
    const others = (word: string): string[] =>
      Object.hasOwn(synonyms, word) ? (synonyms[word] ?? []) : [];
    const choices = chunk.split('/').flatMap((word) => [word, ...others(word.toLowerCase())]);
    const long = choices.filter((choice) => /\s|\p{L}[-'’]\p{L}|^non/iu.test(choice));
    const short = choices.filter((choice) => !long.includes(choice)).join('/');
    const forms = short ? [short, ...long] : long;
    variants = variants
      .flatMap((start) => forms.map((form) => `${start} ${form}`.trim()))
      .slice(0, MAX_VARIANTS);
  }
  return variants;
}

function compile(text: string): RulePhrase {
  const steps: Step[] = [];
  // In a phrase, four dots are a gap too, and no blank.
  for (const word of readWords(text.replace(/\.{3,}|…+/g, '…'), 0, PARTY_NAMES)) {
    if (!word.mark.endsWith('/') || steps.length === 0) {
      steps.push({
        choices: [],
        terms: new Set(),
        texts: new Set(),
        afterGap: word.mark.includes('…'),
      });
    }
    steps.at(-1)?.choices.push(word);
    if (INFLECTED.test(word.text)) steps.at(-1)?.texts.add(word.text);
    else steps.at(-1)?.terms.add(keyOf(word));
  }
  return { text, steps };
}

/** In a phrase, "tenant" is that party under any name, and "occupant" only that word. */
const keyOf = ({ term, party }: SentenceWord): string => (party ? `<${party}>` : term);

/** Every figure opens under one term, and is told apart when it is matched. */
const FIGURE = '#';
const openingTerm = (word: SentenceWord): string =>
  (word.figure ?? word.term.startsWith('<')) ? FIGURE : keyOf(word);

const openers = new WeakMap<RulePhrase[], Map<string, RulePhrase[]>>();

/** The phrases by each term that they can open with. */
function openersOf(phrases: RulePhrase[]): Map<string, RulePhrase[]> {
  let byTerm = openers.get(phrases);
  if (!byTerm) {
    openers.set(phrases, (byTerm = new Map<string, RulePhrase[]>()));
    for (const phrase of phrases) {
      for (const term of new Set(phrase.steps[0]?.choices.map(openingTerm))) {
        byTerm.set(term, [...(byTerm.get(term) ?? []), phrase]);
      }
    }
  }
  return byTerm;
}

const found = new WeakMap<RulePhrase[], WeakMap<SentenceWord[], PhraseMatch[]>>();

/** Each figure of a sentence asks again, so the answer is kept. */
export function findPhrases(phrases: RulePhrase[], words: SentenceWord[]): PhraseMatch[] {
  const known = found.get(phrases) ?? new WeakMap<SentenceWord[], PhraseMatch[]>();
  const matches = known.get(words) ?? matchAll(phrases, words);
  found.set(phrases, known.set(words, matches));
  return matches;
}

function matchAll(phrases: RulePhrase[], words: SentenceWord[]): PhraseMatch[] {
  const byTerm = openersOf(phrases);
  const matches: PhraseMatch[] = [];
  words.forEach((word, first) => {
    const tryAt = ({ steps }: RulePhrase): void => {
      const at = matchFrom(steps, words, first);
      if (at) matches.push({ at, first, last: at.at(-1) ?? first });
    };
    byTerm.get(word.figure ? FIGURE : word.term)?.forEach(tryAt);
    if (word.party) byTerm.get(keyOf(word))?.forEach(tryAt);
  });
  return matches;
}

/** How many words lie from a match to the word at `at`. */
export const gapTo = ({ first, last }: PhraseMatch, at: number): number =>
  Math.max(0, first - at, at - last);

export const hasPhrase = (phrases: RulePhrase[], words: SentenceWord[]): boolean =>
  findPhrases(phrases, words).length > 0;

function fits(step: Step | undefined, word: SentenceWord | undefined): boolean {
  if (!step || !word) return false;
  if (step.terms.has(word.term) || (word.party && step.terms.has(keyOf(word)))) return true;
  if (!word.figure) return step.texts.has(word.text);
  if (step.terms.has('<monthly>') && rateOf(word) === 'month') return true;
  if (step.terms.has('<weekly>') && rateOf(word) === 'week') return true;
  return step.terms.has(isOrdinal(word) ? '<ordinal>' : word.figure.placeholder);
}

/** Each gap closes at the first place where the words after it fit. */
function matchFrom(steps: Step[], words: SentenceWord[], first: number): number[] | undefined {
  // In "agrees with Tenant to repair", it is not the tenant who repairs.
  if (words[first]?.party && /^(?:with|from|against|ask|than)$/.test(words[first - 1]?.text ?? ''))
    return undefined;
  const at = matchRun(steps, words, first);
  while (at && at.length < steps.length) {
    const rest = steps.slice(at.length);
    const from = (at.at(-1) ?? first) + 1;
    let run: number[] | undefined;
    for (let next = from; !run; next++) {
      const isOver = next >= Math.min(words.length, from + MAX_GAP_WORDS);
      if (isOver || words[next]?.mark.includes(';')) return undefined;
      run = fits(rest[0], words[next]) ? matchRun(rest, words, next) : undefined;
      if (!run && (takesOver(words, first, next) || changesTopic(words, first, next)))
        return undefined;
    }
    at.push(...run);
  }
  return at;
}

/** Matches the steps up to the next gap. */
function matchRun(steps: Step[], words: SentenceWord[], start: number): number[] | undefined {
  const at: number[] = [];
  let next = start;
  for (const step of steps) {
    if (at.length > 0) {
      if (step.afterGap) break;
      while (!fits(step, words[next]) && FILLER.test(words[next]?.text ?? '')) next++;
      if (words[next]?.mark.includes(';')) return undefined;
    }
    if (!fits(step, words[next])) return undefined;
    at.push(next++);
  }
  return at;
}

/** In a phrase that opens with a party, a gap does not let the other party become the one who acts. */
function takesOver(words: SentenceWord[], first: number, at: number): boolean {
  const [opener, party] = [words[first]?.party, words[at]?.party];
  return (
    opener !== undefined &&
    party !== undefined &&
    opener !== party &&
    (isVerb(words[at + 1]) ||
      (words[at + 1]?.text === 'to' && words[at - 1]?.text !== 'with') ||
      (words[at]?.isPossessive === true && words[at + 2]?.text === 'to')) &&
    words[at - 1]?.text !== 'not'
  );
}

/** Nor does any other gap run on into a new statement: "…, and after that Landlord may". */
function changesTopic(words: SentenceWord[], first: number, at: number): boolean {
  const isJoint = isJoining(words[at]) && hasComma(words[at]);
  return (
    isJoint && !words[first]?.party && words.slice(at + 2, at + CLAUSE_OPENING_WORDS).some(isVerb)
  );
}

export const termsIn = (phrases: RulePhrase[]): string[] =>
  phrases.flatMap(({ steps }) => steps.flatMap(({ choices }) => choices.map(({ term }) => term)));
