import type { IndexedDocument, Passage } from '../../../search/passage';
import { VAGUE_WEIGHT, type Concept } from '../../../search/query';
import { termsOf } from '../../../search/words';
import { settingOf } from './statements';
import { isTopical } from './topic';

/**
 * The passages that share more with the query than words such as "tenant", which every clause has.
 * One shared subject is enough: a needless passage costs less than a false "not found".
 */
export function relevantPassages(
  { document, index }: IndexedDocument,
  query: string,
  found: Passage[],
): Passage[] {
  const concepts = index
    .concepts(query)
    .filter(({ phrase, weight }) => weight > VAGUE_WEIGHT && phrase.terms.some(isTopical));
  if (concepts.length === 0) return found;
  const isRelevant = (text: string): boolean => {
    const terms = spaced(termsOf(text));
    return concepts.some((concept) => mentions(terms, concept));
  };
  return found.filter(
    (passage) => isRelevant(passage.text) || isRelevant(settingOf(document, passage).text),
  );
}

function mentions(text: string, { phrase, same, related }: Concept): boolean {
  return [phrase, ...same, ...related].some(({ terms }) => text.includes(spaced(terms)));
}

function spaced(terms: string[]): string {
  return ` ${terms.join(' ')} `;
}
