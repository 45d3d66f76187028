import type { Document } from '../../document/document';
import { clausesAt } from '../../document/places';
import { wholeSentences } from '../../document/sentences';
import type { IndexedDocument, Passage } from '../../search/passage';
import { passageAt, provisionAround } from './provisions';
import { unmatchedWords } from './subject';

export interface SearchOutcome {
  /** Best first: each provision, followed by its lead-ins. None where nothing really matches. */
  passages: Passage[];
  /** The query's words that the contract has in no form. */
  unmatched: string[];
}

export interface PhraseHits {
  count: number;
  /** The sentences that hold it, in order, each once. */
  passages: Passage[];
}

/** The best matches are worth more room than the rest. */
const LEADING_MATCHES = 2;
const LONGEST_PROVISION = { leading: 1400, other: 600 };

/** A ranked search that gives whole provisions. */
export function searchProvisions(
  subject: IndexedDocument,
  query: string,
  limit: number,
): SearchOutcome {
  const { unmatched, isInVain } = unmatchedWords(subject, query);
  const matches = isInVain ? [] : subject.index.search(query, limit);
  return { passages: provisionsOf(subject.document, matches), unmatched };
}

export function provisionsOf(document: Document, ranked: Passage[]): Passage[] {
  return ranked.flatMap((match, rank) => {
    const longest = LONGEST_PROVISION[rank < LEADING_MATCHES ? 'leading' : 'other'];
    return provisionAround(document, match, longest).map((span) => passageAt(document, span));
  });
}

/** Every place where the whole words stand together, whatever their case, spacing or plural. */
export function findPhrase(document: Document, phrase: string, limit: number): PhraseHits {
  const words = phrase.trim().replace(/^["“](.+)["”]$/, '$1');
  if (!words) return { count: 0, passages: [] };
  const pattern = words
    .replace(/[.*+?^${}()|[\]\\/]/g, '\\$&')
    .replace(/['‘’]/g, "['‘’]")
    .replace(/["“”]/g, '["“”]')
    .replace(/[\s‐‑–—-]+/g, '[\\s‐‑–—-]+');
  const hits = [
    ...document.text.matchAll(new RegExp(`(?<![\\p{L}\\d])${pattern}s?(?![\\p{L}\\d])`, 'giu')),
  ]
    .map(({ 0: found, index: start }) => ({ start, end: start + found.length }))
    .filter(({ start }) => clausesAt(document, start)[0]?.kind !== 'contents');
  const passages: Passage[] = [];
  for (const hit of hits) {
    if (passages.length === limit) break;
    if (hit.end <= (passages.at(-1)?.end ?? 0)) continue;
    passages.push(passageAt(document, wholeSentences(document, hit)));
  }
  return { count: hits.length, passages };
}
