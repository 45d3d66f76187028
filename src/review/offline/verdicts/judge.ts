import type { Document, Span } from '../../../document/document';
import { citeClause, overlaps, pageAt, textOf } from '../../../document/places';
import type { Quote } from '../../../evidence/evidence';
import type { Rule } from '../../../rules/rule';
import type { IndexedDocument } from '../../../search/passage';
import type { VerdictClaim } from '../../claims';
import type { Trace } from '../../results';
import { decide } from './decide';
import { isVerb } from './grammar';
import { ruleOnFigures } from './limits';
import { ruleOnProvisions } from './provisions';
import { Reading, type Paragraph } from './reading';
import { findOwn, namingOf, subjectOf, type Subject } from './subject';

/** Raise it when a change may alter a verdict, so that stored reviews run again. */
export const VERDICTS_VERSION = 1;

/** A sentence no longer than this, with no verb or figure, is only a title. */
const MAX_TITLE_WORDS = 5;
const PASSAGES_PER_QUERY = 3;
const MAX_PASSAGES_TRACED = 60;

export function judgeOffline(indexed: IndexedDocument, rule: Rule): VerdictClaim {
  const { document, index } = indexed;
  const { test } = rule;
  const search = (): Span[] =>
    rule.queries.flatMap((query) => index.search(query, PASSAGES_PER_QUERY));
  const support = (quotes: Span[], seen: Span[]): Pick<VerdictClaim, 'quotes' | 'trace'> => ({
    quotes: quotesOf(document, quotes),
    trace: traceOf(document, rule, [...quotes, ...seen]),
  });
  if (!test) {
    const seen = search();
    const reason = 'This rule has no test for the offline engine, so it needs a model.';
    return {
      verdict: 'unclear',
      why: 'needs-model',
      reason,
      calculations: [],
      ...support(seen.slice(0, 1), seen),
    };
  }

  const reading = Reading.of(indexed);
  const subject = subjectOf(test);
  const paragraphs = paragraphsOn(reading, subject);
  const ruling = decide(reading, subject, [
    ...ruleOnFigures(reading, subject, paragraphs),
    ...ruleOnProvisions(reading, subject, paragraphs),
  ]);
  if (ruling) {
    const { outcome, reason, calculations, quotes } = ruling;
    const claim = { reason, calculations, ...support(quotes, paragraphs) };
    return outcome === 'unclear'
      ? { verdict: outcome, why: 'ambiguous', ...claim }
      : { verdict: outcome, ...claim };
  }

  const seen = search();
  const likely = likeliestSentence(subject, paragraphs, seen);
  const claim = {
    verdict: 'unclear',
    calculations: [] as string[],
    ...support(likely ? [likely] : [], [...seen, ...paragraphs]),
  } as const;
  if (!likely) return { ...claim, why: 'silent', reason: 'Nothing was found on this subject.' };
  const lacking = subject.hasLimit ? 'gives no figure that applies' : 'does not settle it';
  return { ...claim, why: 'ambiguous', reason: `The likeliest clause ${lacking}.` };
}

/** Every paragraph that could bear on the test: a clause that conflicts must not be missed. */
function paragraphsOn(reading: Reading, subject: Subject): Paragraph[] {
  return [...reading.linesWith(subject.about)]
    .sort((a, b) => a - b)
    .map((line) => reading.paragraph(line));
}

/** Of the sentences on the subject, one with the test's own words, in the passage ranked highest. */
function likeliestSentence(
  subject: Subject,
  paragraphs: Paragraph[],
  ranked: Span[],
): Span | undefined {
  const sentences = ranked
    .flatMap((passage) => paragraphs.filter((paragraph) => overlaps(paragraph, passage)))
    .flatMap((paragraph) => paragraph.sentences)
    .filter(
      ({ words }) =>
        words.length > MAX_TITLE_WORDS || words.some((word) => isVerb(word) || word.figure),
    )
    .filter((sentence) => (namingOf(subject, sentence) ?? 'nearby') !== 'nearby');
  return (
    sentences.find(({ words }) => findOwn(subject.near, subject, words).length > 0) ?? sentences[0]
  );
}

/** Each span once, less the options in it that are not ticked. */
function quotesOf(document: Document, spans: Span[]): Quote[] {
  const quotes = new Map<number, Quote>();
  for (const span of spans) {
    const options = document.unticked.filter((option) => overlaps(option, span));
    const edges = [span.start, ...options.flatMap(({ start, end }) => [start, end]), span.end];
    for (let at = 0; at < edges.length; at += 2) {
      const [start = 0, end = 0] = edges.slice(at, at + 2);
      const piece = textOf(document, { start, end }).replace(/[\s☐]+$/, '');
      const text = piece.trimStart();
      const from = start + piece.length - text.length;
      if (/[\p{L}\d]{2}/u.test(text) && !quotes.has(from)) quotes.set(from, { text, start: from });
    }
  }
  return [...quotes.values()];
}

function traceOf(document: Document, rule: Rule, seen: Span[]): Trace {
  const passages: Trace['passages'] = [];
  for (const { start, end } of seen) {
    if (passages.length === MAX_PASSAGES_TRACED) break;
    if (passages.some((other) => other.start <= start && end <= other.end)) continue;
    passages.push({
      start,
      end,
      clause: citeClause(document, start),
      page: pageAt(document, start),
    });
  }
  return { queries: rule.queries, passages, refusals: [], turns: 0 };
}
