import { setImmediate } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import type { Document, Span } from '../document/document';
import { textOf } from '../document/places';
import { Cache } from '../store/cache';
import { splitIntoUnits, type Unit } from './units';
import { termOf, wordsOf } from './words';

export const FIELDS = ['text', 'heading', 'context'] as const;
export type Field = (typeof FIELDS)[number];

/** The terms of one field of every passage, in order, as indexes into the dictionary. */
export interface TermStream {
  terms: Uint32Array;
  /** Where each passage's terms start, and then where the last one's end. */
  starts: Uint32Array;
}

/** A document's passages and their terms, in flat arrays that load from the cache at no cost. */
export interface TermTable {
  spans: Span[];
  /** How likely each passage is to be what anyone wants, whatever they ask. */
  priors: number[];
  dictionary: Map<string, number>;
  fields: Record<Field, TermStream>;
}

/** Raise it when a change to words, units or this file alters the table. */
export const TABLE_VERSION = 1;

/** Below this, building the table is as quick as loading it. */
const MIN_CACHED_CHARACTERS = 100_000;
const UNITS_BETWEEN_PAUSES = 200;

const cache = new Cache<TermTable>('terms', TABLE_VERSION);

export async function loadTermTable(document: Document, signal?: AbortSignal): Promise<TermTable> {
  if (document.text.length < MIN_CACHED_CHARACTERS) return buildTermTable(document, signal);
  // One file is read anew when the reader changes, or when OCR adds pages.
  const key = [document.hash, document.text.length, document.clauses.length, crc32(document.text)];
  const cached = await cache.get(key);
  if (cached) return cached;
  const table = await buildTermTable(document, signal);
  await cache.set(key, table);
  return table;
}

async function buildTermTable(document: Document, signal?: AbortSignal): Promise<TermTable> {
  const dictionary = new Dictionary();
  const units: Unit[] = [];
  const text = new StreamWriter(dictionary);
  const heading = new StreamWriter(dictionary);
  const context = new StreamWriter(dictionary);
  for (const unit of splitIntoUnits(document)) {
    if (units.length % UNITS_BETWEEN_PAUSES === 0) await setImmediate(undefined, { signal });
    units.push(unit);
    text.add(textOf(document, unit));
    heading.add(unit.heading);
    context.add(unit.context);
  }
  return {
    spans: units.map(({ start, end }) => ({ start, end })),
    priors: units.map((unit) => unit.prior),
    dictionary: dictionary.ids,
    fields: { text: text.finish(), heading: heading.finish(), context: context.finish() },
  };
}

/** Numbers the terms, and stems each distinct word only once. */
class Dictionary {
  readonly ids = new Map<string, number>();
  private readonly idsByWord = new Map<string, number>();

  idOf(word: string): number {
    let id = this.idsByWord.get(word);
    if (id === undefined) {
      const term = termOf(word);
      id = this.ids.get(term) ?? this.ids.size;
      this.ids.set(term, id);
      this.idsByWord.set(word, id);
    }
    return id;
  }
}

class StreamWriter {
  private readonly terms: number[] = [];
  private readonly starts = [0];

  constructor(private readonly dictionary: Dictionary) {}

  add(text: string): void {
    for (const word of wordsOf(text)) this.terms.push(this.dictionary.idOf(word));
    this.starts.push(this.terms.length);
  }

  finish(): TermStream {
    return { terms: new Uint32Array(this.terms), starts: new Uint32Array(this.starts) };
  }
}
