import type { IndexedDocument } from '../../search/passage';
import { VAGUE_WEIGHT, type Concept } from '../../search/query';
import { termOf, termsOf, wordsOf } from '../../search/words';

/** Whom and what a contract is about throughout. A passage is not on a subject for naming them. */
const EVER_PRESENT = new Set(
  termsOf(`landlord tenant lessor lessee licensor licensee renter resident owner lease tenancy
  premises property document clause section yes true false answer`),
);

/** What a question or a rule is about, with the vocabulary's other words for each thing. */
export function subjectOf({ index }: IndexedDocument, text: string): Concept[] {
  return index
    .concepts(text)
    .filter(({ weight, phrase }) => weight > VAGUE_WEIGHT && phrase.terms.some(isTelling));
}

export function isTelling(term: string): boolean {
  return !EVER_PRESENT.has(term);
}

/** Each way to put a concept, as its terms. */
export function wordingsOf({ phrase, same, related }: Concept): string[][] {
  return [phrase, ...same, ...related].map(({ terms }) => terms);
}

/** `isInVain` where nothing that the query is about is in the contract. */
export function unmatchedWords(
  subject: IndexedDocument,
  query: string,
): { unmatched: string[]; isInVain: boolean } {
  const { index } = subject;
  const concepts = subjectOf(subject, query);
  const found = concepts.filter((concept) =>
    wordingsOf(concept).some((terms) => index.holding(terms.map((term) => [term])).length > 0),
  );
  const termsIn = (some: Concept[]): Set<string> =>
    new Set(some.flatMap(({ phrase }) => phrase.terms));
  const [asked, matched] = [termsIn(concepts), termsIn(found)];
  const unmatched = wordsOf(query).filter((word) => {
    const term = termOf(word);
    return asked.has(term) && !matched.has(term) && index.holding([[term]]).length === 0;
  });
  const isInVain = concepts.length > 0 && found.length === 0 && index.cited(query).length === 0;
  return { unmatched: [...new Set(unmatched)], isInVain };
}
