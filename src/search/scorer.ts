import MiniSearch from 'minisearch';
import { countPhrase } from './term-stream';
import { FIELDS, type Field, type TermTable } from './term-table';

/** Terms that stand in this order, with at most `gap` other words between one and the next. */
export interface Phrase {
  terms: string[];
  gap: number;
}

/** By the passage's index. */
export type Scores = Map<number, number>;

const FIELD_BOOSTS: Record<Field, number> = { text: 1, heading: 0.45, context: 0.15 };
const BM25 = { k: 1.2, b: 0.7, d: 0.5 };
const MAX_REMEMBERED_PHRASES = 2000;

/**
 * MiniSearch, filled on demand. Adding or loading every term of a long contract takes longer than
 * opening it from the cache, so a term enters the index when a query first asks for it. A phrase
 * enters in the same way, as one term, and so is weighed by its own rarity.
 */
export class Scorer extends MiniSearch {
  private readonly remembered = new Map<string, Scores>();

  constructor(private readonly table: TermTable) {
    super({
      fields: [...FIELDS],
      searchOptions: {
        tokenize: (key) => [key],
        processTerm: (key) => key,
        boost: FIELD_BOOSTS,
        bm25: BM25,
      },
    });
    const streams = FIELDS.map((field) => table.fields[field]);
    this._documentCount = table.spans.length;
    this._avgFieldLength = streams.map(({ terms }) => terms.length / table.spans.length);
    for (const passage of table.spans.keys()) {
      this._documentIds.set(passage, passage);
      this._fieldLength.set(
        passage,
        streams.map(
          ({ passageStarts: starts }) => (starts[passage + 1] ?? 0) - (starts[passage] ?? 0),
        ),
      );
    }
  }

  scoresOf(phrase: Phrase): Scores {
    const ids = phrase.terms.map((term) => this.table.dictionary.get(term));
    if (!ids.every((id) => id !== undefined)) return new Map();
    const key = [...ids, phrase.gap].join(' ');
    const known = this.remembered.get(key);
    if (known) return known;

    const counts = FIELDS.map((field) => countPhrase(this.table.fields[field], ids, phrase.gap));
    this._index.set(key, new Map(counts.entries()));
    const scores: Scores = new Map(this.search(key).map(({ id, score }) => [Number(id), score]));
    this._index.delete(key);

    if (this.remembered.size >= MAX_REMEMBERED_PHRASES) this.remembered.clear();
    this.remembered.set(key, scores);
    return scores;
  }
}
