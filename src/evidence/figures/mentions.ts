import { MONTH_NAMES } from '../../quantities/dates';
import { findFigures } from '../../quantities/find';
import type { Figure } from '../../quantities/quantity';

/** A figure that a model wrote. */
export type ClaimedFigure = Figure & {
  /** A count, a list marker or a clause number: it needs no source unless it is calculated with. */
  incidental: boolean;
};

/** What tells a plain number that needs a source from one that does not. */
export interface NumberContext {
  clauseNumbers: ReadonlySet<string>;
  question: string;
}

const CONTEXT = 40;
const LARGEST_COUNT = 12;
/** "Year 2", "months 13–24": the name of a stretch of time, not its length. */
const LABEL =
  /\b(?:year|month|week|quarter|period|step|option)s? (\d{1,3})(?:(?: ?[-–—] ?| to | through | and )(\d{1,3}))?(?![\d%]|[.,]\d| ?[×*÷/−]| (?:days?|weeks?|months?|years?)\b)/gi;
export const STATUTE = /\b(?:Act|Regulations|Order|Rules|Code|Ordinance|Directive)(?: of|,)? \(?$/i;
const DAY_OF_MONTH = new RegExp(
  String.raw`^ (?:day )?(?:of )?(?:(?:each|every|the) (?:calendar )?month|(?:${MONTH_NAMES})\b)`,
  'i',
);
const COUNTS_SOMETHING = /^ (?!day\b|of\b|(?:and|or|at|in|on|by|is|under)\b)[\p{L}\d]/iu;
const STARTS_RANGE = /^(?: ?[-–] ?| to | or )\d+ ?(?:%|(?:hour|day|week|month|year)s?\b)/i;
const MEASURES = /^ (?:night|quarter)s?\b/i;
const CITES = /\b(?:pp?|ss?|cl|reg|sch)\. ?$/;
/** "7", "It is 7." and "Months: 7" give the number as the very answer. */
const INTRODUCES_VALUE = /(?:^|\b(?:is|are) |: ?"?)$/;
const ENDS_VALUE = /^(?:\.?(?:\n|$)|"?\}|"?, ?")/;
const ASKS_FOR_COUNT =
  /\b(?:how many|number of) (?!(?:\w+ )?(?:hour|day|week|month|year|per ?cent))/i;
const ASKS_FOR_CLAUSE =
  /\b(?:which|what) (?:clause|section|paragraph)|\b(?:clause|section) number/i;

export function findMentions(text: string, setting: NumberContext): ClaimedFigure[] {
  const labels = [...text.matchAll(LABEL)].filter(
    ({ 1: first, 2: last = first }) => Number(first) <= Number(last),
  );
  const isLabel = (figure: Figure): boolean =>
    figure.kind === 'number' &&
    labels.some(
      ({ 0: label, index }) => index <= figure.start && figure.end <= index + label.length,
    );
  return findFigures(text)
    .filter((figure) => !isLabel(figure))
    .map(withDecimalPoint)
    .map((figure) => ({ ...figure, incidental: isIncidental(text, figure, setting) }));
}

/** A model's "£66.666" is a quotient cut short. A quote that is written so vouches for either reading. */
function withDecimalPoint(figure: Figure): Figure {
  const hasTwoReadings = figure.kind === 'money' && /\d\.\d{3}/.test(figure.text);
  return hasTwoReadings && figure.conflict ? { ...figure, amount: figure.conflict } : figure;
}

/** "£1,2000" is plainly a sum, though it cannot be read as one. */
export function findMisspeltSums(text: string, mentions: ClaimedFigure[]): string[] {
  return [...text.matchAll(/[£$€] ?\p{Nd}(?:[,.]?\p{Nd})*/gu)]
    .filter(({ index }) => !mentions.some(({ start, end }) => start <= index && index < end))
    .map(([sum]) => sum);
}

function isIncidental(
  text: string,
  figure: Figure,
  { clauseNumbers, question }: NumberContext,
): boolean {
  if (figure.kind !== 'number') return false;
  const before = text.slice(Math.max(0, figure.start - CONTEXT), figure.start);
  const after = text.slice(figure.end, figure.end + CONTEXT);
  const inDigits = /\d/.test(figure.text);
  if ([DAY_OF_MONTH, STARTS_RANGE, MEASURES].some((unit) => unit.test(after))) return false;
  if (CITES.test(before)) return true;
  if (figure.ordinal) return !inDigits || COUNTS_SOMETHING.test(after);
  if (/^\d{4}$/.test(figure.text)) return STATUTE.test(before);
  const isClause = clauseNumbers.has(figure.text);
  const isCount = !figure.text.includes('.') && figure.amount.lte(LARGEST_COUNT);
  if (INTRODUCES_VALUE.test(before) && ENDS_VALUE.test(after)) {
    return (
      (isClause && ASKS_FOR_CLAUSE.test(question)) || (isCount && ASKS_FOR_COUNT.test(question))
    );
  }
  return isCount || (isClause && figure.text.includes('.'));
}
