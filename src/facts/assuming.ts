import type { Document } from '../document/document';
import { showDate } from './calendar';
import type { Fact } from './fact';
import { inOrderOfEffect } from './instruments/order';

/** Dates that the user has entered, as YYYY-MM-DD. */
export interface Assumptions {
  start?: string;
  end?: string;
}

const entered = new WeakMap<Document, Assumptions>();

/** A copy of the document whose facts take the entered dates wherever its own are uncertain. */
export function assuming(document: Document, assumptions: Assumptions): Document {
  const copy = { ...document };
  entered.set(copy, assumptions);
  return copy;
}

export function orAssumed(
  document: Document,
  which: keyof Assumptions,
  fact: Fact<string>,
): Fact<string> {
  const value = entered.get(document)?.[which];
  const [instrument] = inOrderOfEffect(document);
  if (fact.value !== undefined || !value || !instrument) return fact;
  const words = showDate(value);
  const steps = fact.quotes
    .slice(0, 1)
    .map((quote) => ({ value, words, quote, instrument, how: '' }));
  return { ...fact, value, words, history: steps };
}
