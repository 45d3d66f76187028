import type { QueryPhrase } from './query';
import { countPhrase } from './term-stream';
import { FIELDS, type SearchField, type TermTable } from './term-table';

/** By the passage's index. */
export type Scores = Map<number, number>;

const FIELD_BOOSTS: Record<SearchField, number> = { text: 1, heading: 0.45, context: 0.15 };
/** BM25+: how soon repeats stop counting, how much length matters, and what any match is worth. */
const [SATURATION, LENGTH_EFFECT, FLOOR] = [1.2, 0.7, 0.5];
const MAX_REMEMBERED_PHRASES = 2000;

export function rarity(holders: number, passages: number): number {
  return Math.log(1 + (passages - holders + 0.5) / (holders + 0.5));
}

/** Scores a phrase as if it were one term, so that it is weighed by its own rarity. */
export class Scorer {
  private readonly remembered = new Map<string, Scores>();

  constructor(private readonly table: TermTable) {}

  scoresOf({ terms, gap }: QueryPhrase): Scores {
    const ids = terms.map((term) => this.table.dictionary.get(term));
    if (!ids.every((id) => id !== undefined)) return new Map();
    const key = [...ids, gap].join(' ');
    const scores = this.remembered.get(key) ?? this.score(ids, gap);
    if (this.remembered.size >= MAX_REMEMBERED_PHRASES) this.remembered.clear();
    this.remembered.set(key, scores);
    return scores;
  }

  private score(ids: number[], gap: number): Scores {
    const scores: Scores = new Map();
    const passages = this.table.spans.length;
    for (const field of FIELDS) {
      const stream = this.table.fields[field];
      const counts = countPhrase(stream, ids, gap);
      const weight = FIELD_BOOSTS[field] * rarity(counts.size, passages);
      const usualLength = stream.terms.length / passages;
      for (const [at, count] of counts) {
        const length = (stream.passageStarts[at + 1] ?? 0) - (stream.passageStarts[at] ?? 0);
        const damping = SATURATION * (1 - LENGTH_EFFECT + (LENGTH_EFFECT * length) / usualLength);
        const match = FLOOR + (count * (SATURATION + 1)) / (count + damping);
        scores.set(at, (scores.get(at) ?? 0) + weight * match);
      }
    }
    return scores;
  }
}
