import { correctSpelling, splitCompound } from './spelling';
import type { Vocabulary } from './vocabulary';
import { isStopTerm, termOf, termsOf, wordsOf } from './words';

/** Terms that stand in this order, with at most `gap` other words between one and the next. */
export interface QueryPhrase {
  terms: string[];
  gap: number;
}

/** One thing that a query asks about, and the other ways in which a contract may put it. */
export interface Concept {
  phrase: QueryPhrase;
  same: QueryPhrase[];
  related: QueryPhrase[];
  weight: number;
}

export interface Query {
  concepts: Concept[];
  /** Words that follow one another in the query, and count for more where they stand close. */
  pairs: QueryPhrase[];
}

const PHRASE_GAP = 1;
const PAIR_GAP = 3;
const MAX_INTERRUPTING_WORDS = 2;

/** These are in many a question, whatever it is about. */
const VAGUE = new Set(
  termsOf(`agreement contract party clause provision include allow able make take give require apply
  specific certain particular type kind use situation circumstance case thing step process procedure
  option right rule actually still say state mention without within per one long time period duration
  length find wish consider think possible  people job sort fast later turn really actual whenever anywhere`),
);
export const VAGUE_WEIGHT = 0.3;
/** A long question names its subject first, and then qualifies it. */
const LATE_WORDS = { from: 30, weight: 0.6 };

/** `dictionary` holds the document's terms. */
export function readQuery(
  text: string,
  vocabulary: Vocabulary,
  dictionary: Map<string, number>,
): Query {
  const isKnown = (term: string): boolean => dictionary.has(term) || vocabulary.phrases.has(term);
  const terms = wordsOf(text).flatMap((word) => {
    const term = termOf(word);
    if (isKnown(term) || isStopTerm(term)) return term;
    return (
      correctSpelling(term, dictionary.keys()) ??
      correctSpelling(term, vocabulary.phrases.keys()) ??
      splitCompound(word, isKnown) ??
      term
    );
  });
  return { concepts: conceptsIn(terms, vocabulary), pairs: pairsIn(terms) };
}

function conceptsIn(terms: string[], vocabulary: Vocabulary): Concept[] {
  const concepts = new Map<string, Concept>();
  const conceptFor = (key: string, at: number): Concept => {
    const concept = concepts.get(key) ?? {
      phrase: phraseOf(key),
      same: [],
      related: [],
      weight: weightOf(key, at, terms),
    };
    concepts.set(key, concept);
    return concept;
  };
  for (const [at, term] of terms.entries()) {
    if (!isStopTerm(term)) conceptFor(term, at);
    for (const { terms: asked, entry } of vocabulary.phrases.get(term) ?? []) {
      if (!standsAt(terms, at, asked)) continue;
      const key = asked.join(' ');
      const known = conceptFor(key, at)[entry.kind];
      const taken = new Set([key, ...known.map((phrase) => phrase.terms.join(' '))]);
      known.push(...entry.found.filter((other) => !taken.has(other)).map(phraseOf));
    }
  }
  return [...concepts.values()];
}

function weightOf(key: string, at: number, terms: string[]): number {
  const repeats = Math.max(1, terms.filter((term) => term === key).length);
  const lateness = Math.min(1, at / LATE_WORDS.from);
  return (
    Math.sqrt(repeats) *
    (1 - (1 - LATE_WORDS.weight) * lateness) *
    (VAGUE.has(key) ? VAGUE_WEIGHT : 1)
  );
}

/** Small words may interrupt a phrase: "kick me out". */
function standsAt(terms: string[], start: number, phrase: string[]): boolean {
  let at = start;
  return phrase.every((word) => {
    const limit = at + MAX_INTERRUPTING_WORDS;
    while (at < limit && terms[at] !== word && isStopTerm(terms[at] ?? '')) at++;
    return terms[at++] === word;
  });
}

function pairsIn(terms: string[]): QueryPhrase[] {
  const words = terms.filter((term) => !isStopTerm(term));
  const keys = words.slice(1).map((word, at) => `${words[at] ?? ''} ${word}`);
  return [...new Set(keys)].map((key) => ({ terms: key.split(' '), gap: PAIR_GAP }));
}

function phraseOf(key: string): QueryPhrase {
  return { terms: key.split(' '), gap: PHRASE_GAP };
}
