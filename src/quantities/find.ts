import type Fraction from 'fraction.js';
import { readAmount } from './amounts';
import { MONTH_NAMES, readDate } from './dates';
import { inPlainNotation, notationOf, type Notation } from './notation';
import { NUMBER_WORDS } from './numbers';
import type { Figure } from './quantity';
import { CURRENCY_SIGNS } from './units';

const STARTS = new RegExp(
  String.raw`${CURRENCY_SIGNS}|(?<![a-zÀ-ÿ\d]|\d[.,:])\.?\d|[½⅓⅔¼¾⅛]|\b(?:${NUMBER_WORDS}|an?|last(?= day of))\b|\b(?:${MONTH_NAMES})(?![a-z])`,
  'gi',
);
/** How far to look on either side of a figure for signs that it is none. */
const CONTEXT = 40;
const REFERENCE =
  /(?:\b(?:(?:sub-?)?(?:section|clause|paragraph)|para|article|schedule|exhibit|appendix|annex|rider|part|item|page)s?\.?|§|\bno\.|#) ?(?:[\d.]+(?:\(\w+\))*(?:,| and| or| to| through) )*$/i;
const LINE_START = /(?:^|\n) *\(?$/;
const PRONOUN = /\b(?:no|the|any|each|every|which|this|that) $/i;
const FREQUENCY = /\b(?:once|twice|times|hours|days|nights|on) $/i;
const RUNS_ON = /^(?:[\p{L}\d]|[.,:]\d)/u;
const TIME_OF_DAY = /^ ?(?:[ap]\.m\b|[ap]m\b|o['’]clock|noon\b)/i;

/**
 * Every figure in the text, in digits or in words, in order. "sixty (60) days" is one figure.
 * For a part of a document, give the whole document's notation.
 */
export function findFigures(text: string, notation?: Notation): Figure[] {
  const { plain, otherReadings } = inPlainNotation(text, () => notation ?? notationOf(text));
  const figures: Figure[] = [];
  let reached = 0;
  for (const { index: start } of plain.matchAll(STARTS)) {
    if (start < reached) continue;
    const read = readDate(plain, start) ?? readAmount(plain, start);
    if (!read) continue;
    reached = read.end;
    const figure = { ...read, start, text: text.slice(start, read.end) };
    if (standsAlone(plain, figure)) figures.push(withOtherReading(figure, otherReadings));
  }
  return figures;
}

/** A separator that nothing settles leaves a conflict, unless the amount is also given in words. */
function withOtherReading(figure: Figure, otherReadings: Map<number, Fraction>): Figure {
  if (otherReadings.size === 0 || figure.kind === 'date' || figure.conflict) return figure;
  const conflict = otherReadings.get(figure.start + figure.text.search(/\d/));
  return conflict && !/\b(?:thousand|hundred)\b/i.test(figure.text)
    ? { ...figure, conflict }
    : figure;
}

/** Whether it is a figure in its own right, and no clause number, time or part of a word. */
function standsAlone(text: string, figure: Figure): boolean {
  const before = text.slice(Math.max(0, figure.start - CONTEXT), figure.start);
  const after = text.slice(figure.end, figure.end + CONTEXT);
  if (/\d$/.test(figure.text) && RUNS_ON.test(after)) return false;
  if (figure.kind === 'period' && /^an? /i.test(figure.text))
    return /^['’]s/.test(after) || !FREQUENCY.test(before);
  if (figure.kind !== 'number') return true;
  if (REFERENCE.test(before) || TIME_OF_DAY.test(after) || /\w\($/.test(before)) return false;
  if (/^one$/i.test(figure.text))
    return !PRONOUN.test(before) && !/^(?:-time| another)/.test(after);
  return !(LINE_START.test(before) && isClauseNumber(figure.text, after));
}

function isClauseNumber(digits: string, after: string): boolean {
  if (/^\d{1,3}$/.test(digits)) return /^[.)][ \t]+\S/.test(after);
  return /^\d{1,2}\.\d{1,2}$/.test(digits) && /^\.?[ \t]+[\p{Lu}(“"]/u.test(after);
}
