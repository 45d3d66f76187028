import type { Span } from '../../document/document';
import { MONTH_NAMES } from '../../quantities/dates';
import { findFigures } from '../../quantities/find';
import type { Figure } from '../../quantities/quantity';

/** A figure that a model wrote. */
export type Mention = Figure & {
  /** A count, a list marker or a clause number: it needs no source unless it is calculated with. */
  incidental: boolean;
};

const CONTEXT = 40;
const LARGEST_COUNT = 12;
const SIMPLE_FRACTION = /^(?:1\/[234]|2\/3|3\/4) \p{L}/u;
/** "Year 2", "months 13–24": the name of a stretch of time, not its length. */
const LABEL =
  /\b(?:year|month|week|quarter|period|step|option)s? (\d{1,3})(?:(?: ?[-–—] ?| to | through | and )(\d{1,3}))?(?![\d%]|[.,]\d| ?[×*÷/−]| (?:days?|weeks?|months?|years?)\b)/gi;
const STATUTE = /\b(?:Act|Regulations|Order|Rules|Code|Ordinance|Directive)(?: of|,)? \(?$/i;
const DAY_OF_MONTH = new RegExp(
  String.raw`^ (?:day )?(?:of )?(?:(?:each|every|the) (?:calendar )?month|(?:${MONTH_NAMES})\b)`,
  'i',
);
const COUNTS_SOMETHING = /^ (?!day\b|of\b|(?:and|or|at|in|on|by|is|under)\b)[\p{L}\d]/iu;
const STARTS_RANGE = /^(?: ?[-–] ?| to | or )\d+ ?(?:%|(?:hour|day|week|month|year)s?\b)/i;

/** Takes out Markdown, and sets "12x950", "14/36" and "30days" apart so that each number is found. */
export function spaceOut(text: string): string {
  return text
    .replace(/[０-９]/g, (digit) => digit.normalize('NFKC'))
    .replace(/\*\*|__|`/g, '')
    .replace(/(?<=[\d)%]) ?x ?(?=[\d£$€(])/gi, ' × ')
    .replace(/(?<=[£$€][\d,.]*\d)(?!(?:k|m|bn)\b)(?=\p{L})/giu, ' ')
    .replace(/(?<=\d)(?=(?:hour|day|week|month|year)s?\b)/gi, ' ')
    .replace(/(?<![\d/])\d+\/\d+(?![\d/])/g, (fraction, at: number, whole: string) =>
      SIMPLE_FRACTION.test(whole.slice(at, at + CONTEXT)) ? fraction : fraction.replace('/', ' / '),
    );
}

export interface Label extends Span {
  text: string;
  first: number;
  last: number;
}

export function findLabels(text: string): Label[] {
  return [...text.matchAll(LABEL)]
    .map(({ 0: label, 1: first, 2: last = first, index: start }) => ({
      ...{ text: label, start, end: start + label.length },
      ...{ first: Number(first), last: Number(last) },
    }))
    .filter(({ first, last }) => first <= last);
}

export function findMentions(text: string, clauseNumbers: ReadonlySet<string>): Mention[] {
  const labels = findLabels(text);
  const isLabel = (figure: Figure): boolean =>
    figure.kind === 'number' &&
    labels.some(({ start, end }) => start <= figure.start && figure.end <= end);
  return findFigures(text)
    .filter((figure) => !isLabel(figure))
    .map((figure) => ({ ...figure, incidental: isIncidental(text, figure, clauseNumbers) }));
}

function isIncidental(text: string, figure: Figure, clauseNumbers: ReadonlySet<string>): boolean {
  if (figure.kind !== 'number') return false;
  const before = text.slice(Math.max(0, figure.start - CONTEXT), figure.start);
  const after = text.slice(figure.end, figure.end + CONTEXT);
  const inDigits = /\d/.test(figure.text);
  if (DAY_OF_MONTH.test(after) || STARTS_RANGE.test(after)) return false;
  if (figure.ordinal) return !inDigits || COUNTS_SOMETHING.test(after);
  if (/^\d{4}$/.test(figure.text)) return STATUTE.test(before);
  const isWholeAnswer = figure.start === 0 && /^\.?(?:\n|$)/.test(after);
  if (isWholeAnswer && inDigits) return false;
  if (figure.text.includes('.')) return clauseNumbers.has(figure.text);
  return figure.amount.lte(LARGEST_COUNT);
}
