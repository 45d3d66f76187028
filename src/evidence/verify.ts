import type { Document, Span } from '../document/document';
import {
  citeClause,
  clausesAt,
  fileAt,
  pageAt,
  placeAt,
  rectsOf,
  textOf,
} from '../document/places';
import { LIMITS } from '../input/limits';
import { findFigures } from '../quantities/find';
import { count } from '../runtime/wording';
import { cautionsFor, isFromImage, isUnticked, surroundingsOf } from './context';
import type { Evidence, Quote, Verification } from './evidence';
import { matchAt, matchQuote, prepareQuote, type QuotableText } from './match-quote';
import { explainRefusal } from './refusal';

/** The only way to get `Evidence`. Stored evidence is a `Quote` too, and comes back through here. */
export function verifyQuote(document: Document, { text: quote, start }: Quote): Verification {
  const refuse = (cause: string): Verification => ({ quote, verified: false, cause });
  const accept = (span: Span): Verification => {
    if (fileAt(document, span.start) !== fileAt(document, span.end - 1)) {
      return refuse('It runs from one file into another.');
    }
    return crossesUnreadPage(document, span)
      ? refuse('It runs across a page that could not be read.')
      : { quote, verified: true, evidence: evidenceAt(document, span) };
  };

  if (quote.length > LIMITS.quoteCharacters) {
    return refuse(`It is longer than ${count(LIMITS.quoteCharacters, 'character')}.`);
  }
  const prepared = prepareQuote(quote);
  if (!/[\p{L}\p{N}]/u.test(prepared)) return refuse('It has no words.');

  const source = sourceOf(document);
  if (start !== undefined && /\S/.test(document.text.charAt(start))) {
    const inPlace = matchAt(source, prepared, start);
    if (inPlace.outcome === 'match') return accept(inPlace);
  }
  const { matches, closest } = matchQuote(source, prepared);
  const best = likeliest(document, matches, start);
  return best ? accept(best) : refuse(explainRefusal(document, prepared, closest));
}

/** The words that stand at `span`, as a quote for the verifier. */
export function quoteAt(document: Document, span: Span): Quote {
  return { text: textOf(document, span), start: span.start };
}

function evidenceAt(document: Document, { start, end }: Span): Evidence {
  const span = { start, end };
  const file = fileAt(document, start) ?? { start: 0, firstPage: 1 };
  return {
    text: textOf(document, span),
    clause: citeClause(document, start),
    ...placeAt(document, start),
    rects: rectsOf(document, span).map((rect) => ({
      ...rect,
      page: rect.page - file.firstPage + 1,
    })),
    ...span,
    startInFile: start - file.start,
    ...surroundingsOf(document, span),
    figures: findFigures(textOf(document, span)).flatMap(({ kind, text }) =>
      kind === 'number' ? [] : [text],
    ),
    ocr: isFromImage(document, span),
    unticked: isUnticked(document, span),
    cautions: cautionsFor(document, span),
  } as Evidence;
}

/** Of a repeated quote's places: the nearest to the hint, or else the first that is operative. */
function likeliest(
  document: Document,
  matches: Span[],
  hint: number | undefined,
): Span | undefined {
  if (hint !== undefined) {
    return matches.toSorted((a, b) => Math.abs(a.start - hint) - Math.abs(b.start - hint))[0];
  }
  const isOperative = (span: Span): boolean =>
    clausesAt(document, span.start)[0]?.kind !== 'contents' && !isUnticked(document, span);
  return matches.find(isOperative) ?? matches[0];
}

/** The text on either side of an unread page only seems to join up. */
function crossesUnreadPage(document: Document, { start, end }: Span): boolean {
  return document.pages
    .slice(pageAt(document, start), pageAt(document, end - 1) - 1)
    .some(({ reading }) => reading === 'unread');
}

const sources = new WeakMap<Document, QuotableText>();

function sourceOf(document: Document): QuotableText {
  let source = sources.get(document);
  if (!source) {
    const furniture = Map.groupBy(document.furniture, ({ rect }) => rect.page);
    const textsOn = (page: number): string[] =>
      (furniture.get(page) ?? []).map(({ text }) => text.trim()).filter(Boolean);
    const pageBreaks = new Map(
      document.pages
        .slice(1)
        .map(({ number, start }) => [start, [...textsOn(number - 1), ...textsOn(number)]]),
    );
    source = { text: document.text, hyphenBreaks: new Set(document.hyphenBreaks), pageBreaks };
    sources.set(document, source);
  }
  return source;
}
