import { setImmediate } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import type { Document, Span } from '../document/document';
import { indexAt, textOf } from '../document/places';
import { Cache } from '../store/cache';
import { priorsOf } from './priors';
import { Dictionary, StreamWriter, type TermStream } from './term-stream';
import { titlesOf, type HeadingTerms } from './titles';
import { splitIntoUnits, type IndexedPassage } from './units';

export const FIELDS = ['text', 'heading', 'context'] as const;
export type SearchField = (typeof FIELDS)[number];

/** A document's passages and their terms, in flat arrays that load from the cache at little cost. */
export interface TermTable {
  spans: Span[];
  priors: Float32Array;
  /** For an item of a list, the passage that opens the list. Otherwise -1. */
  leadIns: Int32Array;
  /** Equal for the passages under one heading, or in one clause that stands under none. */
  sections: Int32Array;
  titles: HeadingTerms;
  dictionary: Map<string, number>;
  fields: Record<SearchField, TermStream>;
}

/** Raise it when a change to words, units, priors or this file alters the table. */
export const TABLE_VERSION = 8;

/** Below this, building the table is as quick as loading it. */
const MIN_CACHED_CHARACTERS = 100_000;
const UNITS_BETWEEN_PAUSES = 200;

const cache = new Cache<TermTable>('terms', TABLE_VERSION);

export async function loadTermTable(document: Document, signal?: AbortSignal): Promise<TermTable> {
  if (document.text.length < MIN_CACHED_CHARACTERS) return buildTermTable(document, signal);
  // The same file gives another document when the reader changes, or when OCR adds pages.
  const key = [
    document.hash,
    document.lock,
    crc32(Buffer.from(document.text, 'utf16le')),
    crc32(JSON.stringify(document.clauses)),
  ];
  const cached = await cache.get(key);
  if (cached) return cached;
  const table = await buildTermTable(document, signal);
  await cache.set(key, table);
  return table;
}

async function buildTermTable(document: Document, signal?: AbortSignal): Promise<TermTable> {
  const pause = (): Promise<void> => setImmediate(undefined, { signal });
  const dictionary = new Dictionary();
  const units: IndexedPassage[] = [];
  const text = new StreamWriter(dictionary);
  const heading = new StreamWriter(dictionary);
  const context = new StreamWriter(dictionary);
  for (const unit of splitIntoUnits(document)) {
    if (units.length % UNITS_BETWEEN_PAUSES === 0) await pause();
    units.push(unit);
    text.addPassage(textOf(document, unit));
    heading.addPassage(unit.section.heading);
    context.addPassage(unit.context);
  }
  await pause();
  const fields = { text: text.finish(), heading: heading.finish(), context: context.finish() };
  await pause();
  return {
    spans: units.map(({ start, end }) => ({ start, end })),
    priors: priorsOf(document, units),
    leadIns: Int32Array.from(units, (unit) => leadInOf(document, units, unit)),
    sections: Int32Array.from(units, ({ section }) => section.start),
    titles: titlesOf(units),
    dictionary: dictionary.ids,
    fields,
  };
}

function leadInOf(
  { clauses, text }: Document,
  units: IndexedPassage[],
  { clause }: IndexedPassage,
): number {
  const parent = clause.parent === undefined ? undefined : clauses[clause.parent];
  const opensList = parent !== undefined && /[:—–-]/.test(text.charAt(parent.end - 1));
  return opensList ? indexAt(units, parent.end - 1) : -1;
}
