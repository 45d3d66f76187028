import { MONTH_NAMES } from '../../quantities/dates';
import { findFigures } from '../../quantities/find';
import { addTo, showDate } from '../calendar';
import type { WrittenDate } from '../text/figures';

/** A part of the term: by its dates, by its months counted from 1, or both. An end may be open. */
export interface TermStretch {
  from?: string;
  to?: string;
  firstMonth?: number;
  lastMonth?: number;
}

const ORDINAL = String.raw`first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|\d+(?:st|nd|rd|th)`;
const COUNT = String.raw`\d{1,3}|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|eighteen`;
const TO = String.raw` ?(?:[–—-]|to|through|thru|and|&|\t) ?`;
const RANGE = String.raw`(${COUNT})\b\*?(?:${TO}(?:(?:lease )?(?:month|year) )?(${COUNT})\b)?`;
const NUMBERED = new RegExp(
  String.raw`(?<!\b(?:a|per|each|every|calendar) )\b(?:(?:lease|rental|term) )?(month|mo|year|yr)s?\.? #?${RANGE}`,
  'i',
);
const BARE = new RegExp(
  String.raw`^\W*(?:${RANGE}|(${ORDINAL}))\**(?:[\t :]|$)(?![A-Z][a-z]+ \d{4})`,
  'i',
);
const NTH = new RegExp(
  String.raw`\b(${ORDINAL})(?: \(\w+\))? (?:full |lease |rental |calendar )*(year|month(?!s)|(?:12|twelve)(?: \(12\))?[ -]months?)\b`,
  'i',
);
const FIRST_FEW = new RegExp(
  String.raw`\b(?:first|initial) (?:full )?(${COUNT})(?: \(\d+\))? (?:full |calendar |consecutive |lease )*(month|year)s\b`,
  'i',
);
const NAMED = new RegExp(`${NUMBERED.source}|${NTH.source}`, 'gi');
const THROUGH = String.raw`(?:[–—-]|\b(?:to|through|until|(?:ending|expiring) (?:on|with)))(?: and including)? ?\(?(?:the )?(?:(?:last day|end) of (?:the )?)?`;
const UNTIL_NAMED = new RegExp(`${THROUGH}$`, 'i');
const FROM_START = new RegExp(String.raw`\bcommencement(?: date)?[,)]? ?(?:and )?${THROUGH}$`, 'i');
const TO_END = new RegExp(
  String.raw`^,? ?(?:(?:and )?${THROUGH}(?:lease |term )?(?:expiration|term\b)|(?:and )?(?:thereafter|onwards?)\b(?!,? (?:shall|will|the|it|at)\b| ?[$£€]))`,
  'i',
);
const MONTH_OF_YEAR = new RegExp(String.raw`(?<!\d )\b(${MONTH_NAMES})\.?,? (\d{4})\b`, 'gi');
const UNTIL =
  /(?:\b(?:until|through|thru|to|ending(?: on)?|expiring(?: on)?)(?: and including)?|[–—-]) ?$/i;
const MONTHS_A_YEAR = 12;

/** `dates` are those of `text`, placed in it. `unit` is what a bare "1-12" counts, by its heading. */
export function readStretch(
  text: string,
  dates: WrittenDate[],
  unit?: string,
): TermStretch | undefined {
  const undated = dates.reduceRight(
    (rest, { start, end }) => `${rest.slice(0, start)}…${rest.slice(end)}`,
    text,
  );
  const stretch = { ...byDates(text, dates), ...byMonths(undated, unit) };
  return Object.keys(stretch).length > 0 ? stretch : undefined;
}

function byDates(text: string, dates: WrittenDate[]): TermStretch | undefined {
  const [first, second] = dates;
  if (dates.length > 2) return undefined;
  if (first && second)
    return first.iso <= second.iso ? { from: first.iso, to: second.iso } : undefined;
  if (first)
    return UNTIL.test(text.slice(0, first.start)) ? { to: first.iso } : { from: first.iso };
  const year = /^((?:19|20)\d\d)\t/.exec(text)?.[1];
  if (year) return { from: `${year}-01-01`, to: `${year}-12-31` };
  const months = [...text.matchAll(MONTH_OF_YEAR)].flatMap(([, month = '', year = '']) => {
    const [day] = findFigures(`1 ${month} ${year}`);
    return day?.kind === 'date' ? day.readings : [];
  });
  const [from, last = from] = months;
  return from && last && months.length <= 2
    ? { from, to: addTo(addTo(last, { months: 1 }), { days: -1 }) }
    : undefined;
}

function byMonths(text: string, unit: string | undefined): TermStretch | undefined {
  const [, few, fewUnit] = (!NUMBERED.test(text) && FIRST_FEW.exec(text)) || [];
  if (few && fewUnit) return range(fewUnit, '1', few);
  const [first, last = first, third] = [...text.matchAll(NAMED)].map((at) => ({
    before: text.slice(0, at.index),
    after: text.slice(at.index + at[0].length),
    ...(at[1]
      ? range(at[1], at[2] ?? '', at[3])
      : range(/^month/i.test(at[5] ?? '') ? 'month' : 'year', at[4] ?? '')),
  }));
  if (first?.firstMonth && last?.lastMonth) {
    const isRange = !third && UNTIL_NAMED.test(last.before.slice(first.before.length));
    const firstMonth = FROM_START.test(first.before) ? 1 : first.firstMonth;
    return TO_END.test(first.after)
      ? { firstMonth }
      : { firstMonth, lastMonth: (isRange ? last : first).lastMonth };
  }
  const [, from, to, ordinal] = (unit && BARE.exec(text)) || [];
  const bare = from ?? ordinal;
  return unit && bare ? range(unit, bare, to) : undefined;
}

function range(unit: string, first: string, last = first): TermStretch | undefined {
  const size = /^y/i.test(unit) ? MONTHS_A_YEAR : 1;
  const [from, to] = [first, last].map((words) => {
    const [figure] = findFigures(`x ${words} x`);
    return figure?.kind === 'number' ? figure.amount.valueOf() : NaN;
  });
  return from !== undefined && to !== undefined && from <= to
    ? { firstMonth: Math.max(1, (from - 1) * size + 1), lastMonth: to * size }
    : undefined;
}

/** `text` without the words that name a stretch of months or years. */
export function withoutStretch(text: string): string {
  return [NUMBERED, FIRST_FEW, NTH, MONTH_OF_YEAR].reduce(
    (rest, pattern) => rest.replace(pattern, ' '),
    text,
  );
}

/** The stretch with both its dates, given the day on which month 1 starts. */
export function dated(stretch: TermStretch, origin: string | undefined): TermStretch {
  const { firstMonth, lastMonth } = stretch;
  if (!origin || !firstMonth || !lastMonth || stretch.from || stretch.to) return stretch;
  return {
    ...stretch,
    from: addTo(origin, { months: firstMonth - 1 }),
    to: addTo(addTo(origin, { months: lastMonth }), { days: -1 }),
  };
}

/** Whether `asked` lies wholly in `stretch`, partly or not at all. Undefined where they do not compare. */
export function overlapOf(
  stretch: TermStretch,
  asked: TermStretch,
): 'all' | 'part' | 'none' | undefined {
  const compare = <T>(from: T, to: T, first: T, last: T): 'all' | 'part' | 'none' =>
    first >= from && last <= to ? 'all' : last < from || first > to ? 'none' : 'part';
  if (stretch.firstMonth && asked.firstMonth) {
    return compare(
      stretch.firstMonth,
      stretch.lastMonth ?? Infinity,
      asked.firstMonth,
      asked.lastMonth ?? Infinity,
    );
  }
  if (!(stretch.from ?? stretch.to) || !asked.from) return undefined;
  return compare(stretch.from ?? '0', stretch.to ?? '9', asked.from, asked.to ?? asked.from);
}

export function showStretch({ from, to, firstMonth = 0, lastMonth = 0 }: TermStretch): string {
  if (from && to) return `${showDate(from)} to ${showDate(to)}`;
  if (from ?? to) return from ? `from ${showDate(from)}` : `until ${showDate(to ?? '')}`;
  if (!lastMonth) return `from month ${firstMonth}`;
  const isYears = firstMonth % 12 === 1 && lastMonth % 12 === 0;
  const [unit, first, last] = isYears
    ? ['year', (firstMonth + 11) / 12, lastMonth / 12]
    : ['month', firstMonth, lastMonth];
  return first === last ? `${unit} ${first}` : `${unit}s ${first}–${last}`;
}
