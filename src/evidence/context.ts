import type { Document, Span } from '../document/document';
import { overlaps, pageAt, textOf } from '../document/places';
import { leadInsOf, wholeSentences } from '../document/sentences';

/** The rest of the quote's sentences and their lead-ins, so that a clipped "not" is still seen. */
export function surroundingsOf(document: Document, span: Span): { before: string; after: string } {
  const sentences = wholeSentences(document, span);
  const parts = [...leadInsOf(document, sentences.start), { ...sentences, end: span.start }];
  const before = parts.map((part, at) => {
    const between = document.text.slice(part.end, parts[at + 1]?.start ?? part.end);
    return textOf(document, part) + (between.trim() ? ' … ' : between && ' ');
  });
  return { before: before.join(''), after: document.text.slice(span.end, sentences.end) };
}

export function isFromImage(document: Document, { start, end }: Span): boolean {
  return document.pages
    .slice(pageAt(document, start) - 1, pageAt(document, end - 1))
    .some(({ reading }) => reading === 'ocr' || reading === 'scan-layer');
}

export function isUnticked(document: Document, span: Span): boolean {
  return document.unticked.some((option) => overlaps(option, span));
}

/** What a reader should know before relying on the span. */
export function cautionsFor(document: Document, span: Span): string[] {
  const doubtfulFigures = document.doubts
    .filter((doubt) => overlaps(doubt, span))
    .map((doubt) => textOf(document, doubt))
    .filter((words) => /[\d£$€%\uFFFD]/.test(words));
  const hasGap = document.gaps.some((gap) => gap > span.start && gap < span.end);
  const authors = (document.trackedChanges ?? [])
    .filter((change) => overlaps(change, span))
    .map(({ author }) => author || 'an unnamed author');
  return [
    authors.length > 0 &&
      `Read with tracked changes by ${[...new Set(authors)].join(' and ')}, which are not yet accepted.`,
    isFromImage(document, span) && 'Read by OCR.',
    ...[...new Set(doubtfulFigures)].map((words) => `"${words}" may be misread: check the page.`),
    hasGap && 'Words that are struck out or painted over are left out here.',
    isUnticked(document, span) && 'This holds an option that is not ticked.',
  ].filter((caution) => typeof caution === 'string');
}
