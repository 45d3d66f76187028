import type { Document, Span } from '../document/document';
import { overlaps, textOf } from '../document/places';
import { changesOf, leavesAlone } from './changes';
import { citedBy } from './cited-clauses';
import { isOriginal, paperOf } from './instruments/instrument';
import { inOrderOfEffect } from './instruments/order';
import { remember } from './remember';
import { contains } from './text/lines';
import { isHeading, termProvisionsOf, type Provision } from './text/provisions';

/** A citation that only borrows a clause's meaning or method, or that is of the paper's own clause. */
const BORROWED =
  /\b(?:in accordance with|pursuant to|subject to|(?:described|defined|provided|set forth|specified|referred to) in)(?: the \w+ of)? (?:section|clause|paragraph|article|exhibit)s? \S+|\b(?:section|clause|paragraph|article|exhibit|schedule)s? \S+ (?:above|below|hereof|hereto|attached)|^(?:section|clause|paragraph|article) \S+ (?!of )|\b(?:exhibit|schedule) \S+/gi;
/** An assignment hands a right on as it is. */
const HANDS_ON = /^[^$£€]*\b(?:assigns|transfers|takes the benefit of)\b[^$£€]*$/i;
const QUOTED_FIGURE = /[“"]([^“”"]{0,40}\d[^“”"]{0,40}?)[,.]?[”"]/g;
const SHORTEST_FIGURE = 4;

/**
 * The operative sentences of the papers that were signed after the agreement. They exist to change
 * it, so one that speaks of a term casts doubt on it, whatever its verb.
 */
export const laterWordsOf = remember((document: Document): Provision[] =>
  inOrderOfEffect(document).some(isOriginal)
    ? termProvisionsOf(document).filter(
        (provision) =>
          !isOriginal(paperOf(provision.instrument)) &&
          !provision.isRecital &&
          !isHeading(provision) &&
          !(provision.instrument.kind === 'assignment' && HANDS_ON.test(provision.text)) &&
          !leavesAlone(provision.text),
      )
    : [],
);

/** Those that are not read as a change, and yet cite a clause or quote a figure. */
const pointersOf = remember((document: Document) =>
  laterWordsOf(document)
    .map((provision) => ({
      provision,
      cited: changesOf(document).some((change) => overlaps(change, provision))
        ? []
        : citedBy(document, provision, provision.text.replace(BORROWED, '')),
      figures: [...provision.text.matchAll(QUOTED_FIGURE)]
        .map(([, figure = '']) => figure)
        .filter((figure) => figure.length >= SHORTEST_FIGURE),
    }))
    .filter(({ cited, figures }) => cited.length + figures.length > 0),
);

/** The sentence after a later paper's `quote`, where it goes back on it with a figure of its own. */
export function exceptionTo(document: Document, quote: Span): Provision[] {
  return laterWordsOf(document).filter(
    ({ start, text }) =>
      start === quote.end + 1 &&
      document.text[quote.end] === ' ' &&
      /^(?:however|but)\b|\binstead\b/i.test(text) &&
      /\d/.test(text),
  );
}

/** The later sentences that point at `quote`, by its clause's number or by a figure in it. */
export function laterWordsOn(document: Document, quote: Span): Provision[] {
  const text = textOf(document, quote);
  return pointersOf(document)
    .filter(
      ({ provision, cited, figures }) =>
        !contains(provision.instrument, quote) &&
        (cited.some((clause) => overlaps(clause, quote)) ||
          figures.some((figure) => text.includes(figure))),
    )
    .map(({ provision }) => provision);
}
