import { parseLabel } from '../../document/clauses/labels';
import type { Document, Span } from '../../document/document';
import { citeClause, clausesAt, textOf } from '../../document/places';
import { leadInsOf, sentencesOf, wholeSentences } from '../../document/sentences';
import { findMeasures } from '../../quantities/measures';
import type { OffendingFigure } from '../../review/results';
import type { Rule } from '../../rules/rule';
import { isSameMeasure, restate } from './figures';

/** New wording for a span of the draft. */
export interface Replacement extends Span {
  wording: string;
  /** Whether it changes nothing but what the rule is about. */
  isSafe: boolean;
  warnings: string[];
}

const LONGEST_SIMPLE_SENTENCE = 300;
const OPERATIVE_VERB =
  /\b(?:shall|must|will|may|agrees?|waives?|releases?|acknowledges?|accepts?|is|are)\b/gi;
const SECOND_MATTER = /[;:]|\b(?:provided|except|unless|subject to|notwithstanding|but|and)\b/i;

/** The sentence, or the cell, around a span: without its clause's number and heading. */
function wordsAround(document: Document, span: Span): Span {
  const whole = wholeSentences(document, span);
  const before = textOf(document, { start: whole.start, end: span.start });
  const start = whole.start + before.search(/[^\t\n]*$/);
  const end = span.end + textOf(document, { start: span.end, end: whole.end }).search(/[\t\n]|$/);
  const clause = clausesAt(document, start)[0];
  if (clause?.start !== start) return { start, end };
  const words = textOf(document, { start, end });
  let rest = words.slice(parseLabel(words)?.length).trimStart();
  if (clause.heading && rest.startsWith(clause.heading)) {
    rest = rest.slice(clause.heading.length).match(/^ ?[.:–—-] (.+)/)?.[1] ?? rest;
  }
  return { start: end - rest.length, end };
}

/** The sentence with its offending figure put right. */
export function withNewFigure(
  document: Document,
  rule: Rule,
  figure: OffendingFigure,
): Replacement | undefined {
  const written = textOf(document, figure);
  const wanted = figureToAskFor(rule, figure.allowed);
  const restated = wanted && restate(written, wanted);
  const words = wordsAround(document, figure);
  if (!restated || words.start > figure.start) return undefined;
  const before = textOf(document, { start: words.start, end: figure.start });
  const after = textOf(document, { start: figure.end, end: words.end });
  const [own] = findMeasures(written);
  const isRepeated = findMeasures(`${before} … ${after}`).some(
    (each) => own && isSameMeasure(each, own),
  );
  const warnings = own?.kind === 'money' ? repeatsOf(document, written, words) : [];
  return { ...words, wording: before + restated + after, isSafe: !isRepeated, warnings };
}

/** Where the playbook prefers a better figure than it would accept, the limit is not given away. */
function figureToAskFor({ position, requirement }: Rule, allowed: string): string | undefined {
  const preferred = findMeasures(position.wording ?? '');
  const limits = findMeasures(requirement);
  const asksForLimit = limits.every((limit) =>
    preferred.some((each) => isSameMeasure(each, limit)),
  );
  if (preferred.length === 0 || asksForLimit) return allowed;
  const alike = preferred.filter(({ kind }) => kind === findMeasures(allowed)[0]?.kind);
  return alike.length === 1 ? alike[0]?.text : undefined;
}

function repeatsOf(document: Document, written: string, own: Span): string[] {
  const digits = /\d[\d,]*\d/.exec(written)?.[0];
  if (!digits) return [];
  const places = [
    ...document.text.matchAll(new RegExp(String.raw`(?<=\p{Sc} ?)${digits}(?!,?\d)`, 'gu')),
  ]
    .filter(({ index }) => index < own.start || index >= own.end)
    .map(({ index }) => citeClause(document, index) || 'the opening');
  return places.length > 0
    ? [`The same sum stands in ${[...new Set(places)].join('; ')}. It is not changed there.`]
    : [];
}

/** The playbook's wording in the place of a sentence. That is safe only where it says one thing. */
export function withNewWording(document: Document, span: Span, wording: string): Replacement {
  const words = wordsAround(document, span);
  const text = textOf(document, words);
  const isSafe =
    /^\p{Lu}[^\t\n☐☒]*\.$/u.test(text) &&
    text.length <= LONGEST_SIMPLE_SENTENCE &&
    sentencesOf(text).length === 1 &&
    text.match(OPERATIVE_VERB)?.length === 1 &&
    !SECOND_MATTER.test(text) &&
    leadInsOf(document, words.start).length === 0;
  return { ...words, wording, isSafe, warnings: [] };
}
