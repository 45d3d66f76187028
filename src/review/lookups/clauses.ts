import type { Document, Span } from '../../document/document';
import { overlaps } from '../../document/places';
import { wholeSentences } from '../../document/sentences';
import { factsOf } from '../../facts/facts';
import { remember } from '../../facts/remember';
import { ClauseNumbers, withSubClauses } from '../../search/clause-numbers';
import type { Passage } from '../../search/passage';
import { termsOf } from '../../search/words';
import { passageAt, provisionAround } from './provisions';

export interface References {
  /** Later words that replace, delete or add to it. */
  changes: Passage[];
  /** Sentences elsewhere that cite it, a part of it, or the clause that it stands under. */
  citations: Passage[];
}

const MAY_CITE = /\b(?:clause|section|article|paragraph|schedule|exhibit|rider)s? |§/i;
const OVERRIDES = /\b(?:notwithstanding|despite|subject to|except|prevail|supersede|overrid)/i;
const LONGEST_DEFINITION = 2000;
const STARTS_WITH_NUMBER = /^(?:[A-Z]?\d|[IVXL]+\b)/;

const numbersOf = remember((document: Document) => new ClauseNumbers(document));
const keyOf = (name: string): string => termsOf(name.replace(/^the /i, '')).join(' ');

/**
 * A whole clause with its sub-clauses, by number ("19.1", "Section 8 of the Summary"), by heading,
 * or by an instrument's name ("Exhibit B", "First Amendment").
 */
export function readClause(document: Document, citation: string): Passage[] {
  return locate(document, citation.trim()).map((span) => passageAt(document, span));
}

function locate(document: Document, citation: string): Span[] {
  const key = keyOf(citation);
  const instruments = factsOf(document).instruments.filter(({ name }) => keyOf(name) === key);
  if (instruments.length > 0) return instruments;
  const cited = numbersOf(document).citedIn(
    STARTS_WITH_NUMBER.test(citation) ? `clause ${citation}` : citation,
  );
  if (cited.length > 0 || !key) return cited;
  return document.clauses
    .filter(
      ({ kind, heading, number }) =>
        kind !== 'contents' && [heading, number].map(keyOf).includes(key),
    )
    .map((clause) => withSubClauses(document, clause));
}

/** What changes a clause, and what refers to it: those that may override it come first. */
export function referencesTo(document: Document, clause: Span): References {
  const facts = factsOf(document);
  const changes = facts.changesTo(clause);
  const citing = facts.provisions.filter(
    (sentence) =>
      MAY_CITE.test(sentence.text) &&
      ![clause, ...changes].some((span) => overlaps(span, sentence)) &&
      numbersOf(document)
        .citedIn(sentence.text, sentence.start)
        .some((target) => overlaps(target, clause)),
  );
  const rank = ({ text }: { text: string }): number => (OVERRIDES.test(text) ? 0 : 1);
  return {
    changes: changes.map((change) => passageAt(document, change)),
    citations: citing
      .toSorted((a, b) => rank(a) - rank(b))
      .map((span) => passageAt(document, span)),
  };
}

/** Every place that defines a term, in order: a later instrument may define it anew. */
export function definitionsOf(document: Document, term: string): Passage[] {
  const facts = factsOf(document);
  const key = keyOf(term.replace(/["“”‘]/g, ''));
  const inPassing = facts.definedTerms.filter((defined) => keyOf(defined.term) === key);
  const quoted = [...document.text.matchAll(/["“]([^"“”\n]{1,60}?)[,.]?["”]/g)]
    .filter(({ 1: words = '' }) => keyOf(words) === key)
    .map(({ 0: words, index: start }) => ({ start, end: start + words.length }));
  const spans = [
    ...facts.entries
      .filter(({ label }) => keyOf(label) === key)
      .map((entry) => provisionAround(document, entry, LONGEST_DEFINITION)[0] ?? entry),
    ...[...inPassing, ...quoted].map((span) => wholeSentences(document, span)),
  ];
  return spans
    .filter((span, at) => !spans.slice(0, at).some((other) => overlaps(other, span)))
    .sort((a, b) => a.start - b.start)
    .map((span) => passageAt(document, span));
}
