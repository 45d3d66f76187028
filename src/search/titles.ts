import type { IndexedPassage } from './units';
import { isStopTerm, termsOf } from './words';

/** "Lease Expiration Date" says no more than "Expiration Date". */
const GOES_WITHOUT_SAYING = new Set(termsOf('lease tenancy agreement contract'));

/** The terms of each heading, by the index of the first passage with words under it. */
export type HeadingTerms = Map<number, string[]>;

export function titlesOf(units: IndexedPassage[]): HeadingTerms {
  const titles: HeadingTerms = new Map();
  const opened = new Set<IndexedPassage['section']>();
  for (const [at, { clause, section }] of units.entries()) {
    if (clause.kind !== 'clause' || opened.has(section)) continue;
    opened.add(section);
    const terms = termsOf(section.heading).filter(
      (term) => !isStopTerm(term) && !GOES_WITHOUT_SAYING.has(term) && !/^\d/.test(term),
    );
    if (terms.length > 0) titles.set(at, terms);
  }
  return titles;
}

/** The passages that open under a heading which says nothing that the query does not. */
export function titledBy(titles: HeadingTerms, asked: string[]): number[] {
  const named = new Set(asked);
  return [...titles]
    .filter(([, terms]) => terms.every((term) => named.has(term)))
    .map(([at]) => at);
}
