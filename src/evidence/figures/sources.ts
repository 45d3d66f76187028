import type { Document } from '../../document/document';
import { findFigures } from '../../quantities/find';
import { notationOf } from '../../quantities/notation';
import type { Figure } from '../../quantities/quantity';
import type { Evidence } from '../evidence';
import { STATUTE } from './mentions';

export type SourceFigure = Figure & {
  /** Set on the numbers of "3 guests" and "Flat 6", which are no sum, period or percentage. */
  hasOwnNoun?: boolean;
};

export type DateOrder = 'day-first' | 'month-first' | undefined;

/** Enough to take in a figure's currency or unit where the quote stops short of it. */
const MARGIN = 40;
const DAY_FIRST = /\b(?:1[3-9]|2\d|3[01])[/.-](?:0?\d|1[0-2])[/.-]\d{4}\b/;
const MONTH_FIRST = /\b(?:0?\d|1[0-2])[/.-](?:1[3-9]|2\d|3[01])[/.-]\d{4}\b/;
const COUNTED_NOUN = /^ [a-z]{2,}[^\Wsui]s\b/;
const STREET =
  /^,? (?:[A-Z][\w'’]+ ){1,3}(?:Road|Street|Avenue|Lane|Drive|Way|Close|Court|Place)\b/;
const DWELLING = /\b(?:flat|unit|apartment|apt\.?|suite|room|floor) $/i;

/** The figures that stand in the quotes. An unticked option gives none. */
export function quotedFigures(document: Document, evidence: Evidence[]): SourceFigure[] {
  const figures = evidence
    .filter(({ unticked }) => !unticked)
    .flatMap(({ start, end }) => {
      const from = Math.max(0, start - MARGIN);
      const text = document.text.slice(from, end + MARGIN);
      return findFigures(text, notationOf(document.text))
        .filter((figure) => from + figure.end > start && from + figure.start < end)
        .map((figure) => ({ ...figure, hasOwnNoun: hasOwnNoun(text, figure) }));
    });
  const order = figures.some(({ kind }) => kind === 'date') ? orderIn(document.text) : undefined;
  return figures.flatMap((figure) =>
    figure.conflict && figure.kind !== 'date'
      ? [figure, { ...figure, amount: figure.conflict }]
      : [inOrder(figure, order)],
  );
}

function hasOwnNoun(text: string, { start, end }: Figure): boolean {
  const [before, after] = [text.slice(0, start), text.slice(end)];
  return (
    COUNTED_NOUN.test(after) || STREET.test(after) || DWELLING.test(before) || STATUTE.test(before)
  );
}

/** How the document writes dates, going by those that can be read in one way only. */
function orderIn(text: string): DateOrder {
  const [dayFirst, monthFirst] = [DAY_FIRST.test(text), MONTH_FIRST.test(text)];
  if (dayFirst !== monthFirst) return dayFirst ? 'day-first' : 'month-first';
  return !monthFirst && text.includes('£') ? 'day-first' : undefined;
}

/** The format that a question asks for, as in "DD/MM/YYYY". */
export function orderAskedFor(question: string): DateOrder {
  if (/\bdd\Wmm\b/i.test(question)) return 'day-first';
  return /(?<!y\W)\bmm\Wdd\b/i.test(question) ? 'month-first' : undefined;
}

export function inOrder<F extends Figure>(figure: F, order: DateOrder): F {
  if (figure.kind !== 'date' || !order) return figure;
  const [first, second = first] = figure.readings;
  return { ...figure, readings: [order === 'day-first' ? first : second] };
}

/** Every run of digits, as a number: the parts of dates, addresses and references too. */
export function digitsIn(text: string): number[] {
  const runs = [...text.matchAll(/\d+/g), ...text.matchAll(/\d+\.\d+/g)];
  return runs.map(([digits]) => Number(digits));
}
