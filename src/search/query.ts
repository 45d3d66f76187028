import type { Phrase } from './scorer';
import type { Vocabulary } from './vocabulary';
import { isStopTerm, termsOf } from './words';

/** One thing that a query asks about, and the other ways in which a contract may put it. */
export interface Concept {
  phrase: Phrase;
  same: Phrase[];
  related: Phrase[];
}

const PHRASE_GAP = 1;

export function conceptsOf(query: string, vocabulary: Vocabulary): Concept[] {
  const terms = termsOf(query);
  const concepts = new Map<string, Concept>();
  const conceptFor = (words: string[]): Concept => {
    const key = words.join(' ');
    const concept = concepts.get(key) ?? { phrase: phraseOf(key), same: [], related: [] };
    concepts.set(key, concept);
    return concept;
  };
  for (const [at, term] of terms.entries()) {
    if (!isStopTerm(term)) conceptFor([term]);
    for (const { terms: asked, entry } of vocabulary.phrases.get(term) ?? []) {
      if (!asked.every((word, offset) => terms[at + offset] === word)) continue;
      const others = entry.found.filter((phrase) => phrase !== asked.join(' '));
      conceptFor(asked)[entry.kind].push(...others.map(phraseOf));
    }
  }
  return [...concepts.values()];
}

function phraseOf(key: string): Phrase {
  return { terms: key.split(' '), gap: PHRASE_GAP };
}
