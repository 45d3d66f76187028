import type { Clause, Document, Span } from '../../document/document';
import { citeClause, clausesAt, placeAt, textOf } from '../../document/places';
import { leadInsOf } from '../../document/sentences';
import { remember } from '../../facts/remember';
import { withSubClauses } from '../../search/clause-numbers';
import type { Passage } from '../../search/passage';

/** A lead-in or a heading is worth nothing without its list, so a list may be this much longer. */
const LIST_TIMES_LONGER = 2.5;
const OPENS_A_LIST = /[:—–]\s*$/;
const LONGEST_FOOTER = 160;
const FOOTER_REPEATS = 3;

export function passageAt(document: Document, { start, end }: Span): Passage {
  const span = { start, end };
  const text = textOf(document, span);
  return { ...span, text, clause: citeClause(document, start), ...placeAt(document, start) };
}

/**
 * The whole provision that a span is in, where that has at most `longest` characters, and the
 * lead-ins that it completes. A heading brings what is under it. Contents and footers give nothing.
 */
export function provisionAround(document: Document, span: Span, longest: number): Span[] {
  const [clause] = clausesAt(document, span.start);
  if (!clause || clause.kind === 'contents' || isFooter(document, span)) return [];
  const isLeadIn = clause.kind === 'heading' || OPENS_A_LIST.test(textOf(document, span));
  const own = isLeadIn
    ? withItems(document, clause, span, longest * LIST_TIMES_LONGER)
    : clause.end - clause.start <= longest
      ? { start: clause.start, end: Math.max(clause.end, span.end) }
      : span;
  if (clause.kind === 'heading' && own.end <= clause.end) return bareHeading(document, clause);
  return [own, ...leadInsOf(document, own.start)];
}

/** As many whole items as fit. */
function withItems(document: Document, clause: Clause, span: Span, longest: number): Span {
  const whole = withSubClauses(document, clause);
  const start = clause.end - clause.start <= longest ? clause.start : span.start;
  const last = document.clauses.findLast(
    ({ end, kind }) => end <= Math.min(whole.end, start + longest) && kind === 'clause',
  );
  return { start, end: Math.max(span.end, last?.end ?? 0) };
}

/** A line that only looks like a heading, such as a name or a sum on a cover page, says something. */
function bareHeading(document: Document, clause: Clause): Span[] {
  const words = textOf(document, clause).replace(clause.number, '');
  return /\d/.test(words) ? [clause] : [];
}

const withoutNumbers = (line: string): string => line.replace(/\d+/g, '').trim();

/** Short lines that stand at the edge of several pages, but were not set apart as furniture. */
const footersOf = remember(({ pages, text }: Document): Set<string> => {
  const edges = pages.flatMap(({ start, end }) => {
    const lines = text.slice(start, end).trim().split('\n');
    return [...new Set([lines[0], lines.at(-1)].map((line = '') => withoutNumbers(line)))];
  });
  const repeated = [...Map.groupBy(edges, (line) => line)].filter(
    ([line, all]) => all.length >= FOOTER_REPEATS && line.length <= LONGEST_FOOTER,
  );
  return new Set(repeated.map(([line]) => line));
});

function isFooter(document: Document, span: Span): boolean {
  const words = withoutNumbers(textOf(document, span));
  return /\p{L}/u.test(words) && footersOf(document).has(words);
}

/** Whether a span stops short of its clause, at either end. */
export function isPartOfClause(document: Document, { start, end }: Span): boolean {
  const [first] = clausesAt(document, start);
  const [last] = clausesAt(document, end - 1);
  if (!first || !last) return false;
  return start > first.start || end < withSubClauses(document, last).end;
}
