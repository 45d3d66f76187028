import type { Document, Span } from '../../document/document';
import { textOf } from '../../document/places';
import { findFigures } from '../../quantities/find';
import { notationOf } from '../../quantities/notation';
import type { Figure } from '../../quantities/quantity';
import { remember } from '../remember';

export type FigureOf<Kind extends Figure['kind']> = Extract<Figure, { kind: Kind }>;

/** A date with one reading, as YYYY-MM-DD, and where it is written. */
export interface WrittenDate extends Span {
  iso: string;
}

const NUMERIC_DATE = /(?<![\d./-])(\d\d?)([/-])(\d\d?)\2(?:\d{4}|\d\d)(?![\d/-])/g;
const US_ADDRESS = /, (?:[A-Z]{2}|[A-Z][a-z]+(?: [A-Z][a-z]+)?),? \d{5}\b/;
const MONTH_FIRST = /\b[A-Z][a-z]{2,8} \d\d?, \d{4}/;
const MONTHS = 12;

/** Which of the two readings of 05/09/2022 the document means, if it shows that. */
const dateReadingOf = remember(({ text }: Document): 0 | 1 | undefined => {
  const dates = [...text.matchAll(NUMERIC_DATE)];
  const dayFirst = dates.some((date) => Number(date[1]) > MONTHS);
  const monthFirst = dates.some((date) => Number(date[3]) > MONTHS);
  if (dayFirst || monthFirst) return dayFirst === monthFirst ? undefined : dayFirst ? 0 : 1;
  if (text.includes('£')) return 0;
  return US_ADDRESS.test(text) && MONTH_FIRST.test(text) ? 1 : undefined;
});

/** The figures of a span, placed in the document, with dates read in the document's own order. */
export function figuresIn(document: Document, span: Span): Figure[] {
  return findFigures(withSignsJoined(textOf(document, span)), notationOf(document.text)).map(
    (found) => {
      const figure = { ...found, start: found.start + span.start, end: found.end + span.start };
      if (figure.kind !== 'date' || figure.readings.length === 1) return figure;
      const meant = figure.readings[dateReadingOf(document) ?? -1];
      return meant ? { ...figure, readings: [meant] } : figure;
    },
  );
}

export function figuresOfKind<Kind extends Figure['kind']>(
  document: Document,
  span: Span,
  kind: Kind,
): FigureOf<Kind>[] {
  return figuresIn(document, span).filter(
    (figure): figure is FigureOf<Kind> => figure.kind === kind,
  );
}

export function datesIn(document: Document, span: Span): WrittenDate[] {
  return figuresOfKind(document, span, 'date').flatMap(({ start, end, readings: [iso, other] }) =>
    other ? [] : [{ start, end, iso }],
  );
}

/** A form may hold the currency sign in a cell of its own. */
export function withSignsJoined(text: string): string {
  return text.replace(/(?<=[$£€])\t/g, ' ');
}
