import type { Document } from '../../document/document';
import type { Fact, Statement, Worded } from '../fact';
import { remember } from '../remember';
import { settle, type TermReading } from '../settle';
import { mentionsIn, provisionsOn, type NamedFigure } from '../text/mentions';
import { quoteOf, type Provision } from '../text/provisions';

/** What some words make of a term. `false` speaks of it, and cannot be read for certain. */
export type Reading<T> = Worded<T> | Statement<T> | false;

export type Reader<T> = (document: Document) => Fact<T>;

interface Search<T> extends Omit<TermReading<T>, 'statements'> {
  /** Finds the sentences that may speak of the term, by their words, label or heading. */
  on: RegExp | ((document: Document) => Provision[]);
}

/** A term that is read from whole sentences. `read` gives nothing for one on another matter. */
export function sentenceReader<T>({
  on,
  read,
  ...rules
}: Search<T> & {
  read: (provision: Provision, document: Document) => Reading<T>[] | Reading<T> | undefined;
}): Reader<T> {
  const reader = remember((document: Document): Fact<T> => {
    const provisions = on instanceof RegExp ? provisionsOn(document, on) : on(document);
    const statements = provisions.flatMap((provision) => {
      const found = read(provision, document) ?? [];
      return (Array.isArray(found) ? found : [found]).map((each) => stating(provision, each));
    });
    return settle(document, { ...rules, statements, reader });
  });
  return reader;
}

/** A term that is one figure. One in an example does not count, and a doubtful one is not read. */
export function figureReader<T>({
  is,
  read,
  ...search
}: Search<T> & {
  is: (mention: NamedFigure, document: Document) => boolean;
  read: (mention: NamedFigure, document: Document) => Reading<T>;
}): Reader<T> {
  return sentenceReader({
    ...search,
    read: (provision, document) =>
      mentionsIn(document, provision)
        .filter((mention) => !provision.isExample && is(mention, document))
        .map((mention) => !mention.isDoubtful && read(mention, document)),
  });
}

export function stating<T>(provision: Provision, reading: Reading<T>): Statement<T> {
  if (reading && 'quotes' in reading) return reading;
  return { quotes: [quoteOf(provision)], stated: reading || undefined };
}

/** A value that is its own wording. */
export function inWords(words: string): Worded<string> {
  return { value: words.toLowerCase(), words };
}
