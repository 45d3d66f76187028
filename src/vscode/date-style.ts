import { showDate } from '../facts/calendar';
import type { Answer } from '../review/results';

const MONTH =
  'January|February|March|April|May|June|July|August|September|October|November|December';
const DAY_FIRST = new RegExp(String.raw`\b(\d\d?) (${MONTH}) (\d{4})\b`, 'g');
const MONTH_FIRST = new RegExp(String.raw`\b(${MONTH}) (\d\d?), (\d{4})\b`, 'g');
const ISO_DATE = /(?<= )\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])(?![\w-]|\.\w)/g;

/** Rewrites the dates in words of our own. It is never used on a quote. */
export type DateStyle = (words: string) => string;

/** The order in which a contract mostly writes its dates: "May 1, 2026" or "1 May 2026". */
export function dateStyleOf(text: string): DateStyle {
  const countOf = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return countOf(MONTH_FIRST) > countOf(DAY_FIRST) ? monthFirst : dayFirst;
}

export const dayFirst: DateStyle = (words) => words.replace(MONTH_FIRST, '$2 $1 $3');

const monthFirst: DateStyle = (words) => words.replace(DAY_FIRST, '$2 $1, $3');

/** For a note that holds a date as YYYY-MM-DD. An answer keeps that form, as it was asked for. */
export function noteInStyle(note: string, style: DateStyle): string {
  return style(note.replace(ISO_DATE, (iso) => showDate(iso)));
}

export function answerInStyle(answer: Answer, style: DateStyle): Answer {
  return {
    ...answer,
    answer: style(answer.answer),
    calculations: answer.calculations.map(style),
    history: answer.history?.map((step) => ({ ...step, value: style(step.value) })),
  };
}
