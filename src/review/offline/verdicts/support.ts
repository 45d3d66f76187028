import type { Document, Span } from '../../../document/document';
import { citeClause, overlaps, pageAt, textOf } from '../../../document/places';
import type { Quote } from '../../../evidence/evidence';
import type { Trace } from '../../results';

const MAX_PASSAGES_TRACED = 60;

/** Each span once, less the options in it that are not ticked. */
export function quotesOf(document: Document, spans: Span[]): Quote[] {
  const quotes = new Map<number, Quote>();
  for (const span of spans) {
    const options = document.unticked.filter((option) => overlaps(option, span));
    const edges = [span.start, ...options.flatMap(({ start, end }) => [start, end]), span.end];
    for (let at = 0; at < edges.length; at += 2) {
      const [from = 0, end = 0] = edges.slice(at, at + 2);
      const piece = textOf(document, { start: from, end }).replace(/☐\s*$/, '');
      const text = piece.trim();
      const start = from + piece.indexOf(text);
      if (/[\p{L}\d]{2}/u.test(text) && !quotes.has(start)) quotes.set(start, { text, start });
    }
  }
  return [...quotes.values()];
}

/** `seen` is in order of importance, since a long contract's list is cut short. */
export function traceOf(document: Document, queries: string[], seen: Span[]): Trace {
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
  return { queries, passages, refusals: [], turns: 0 };
}
