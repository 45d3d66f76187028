import { addDays } from 'date-fns/addDays';
import { addMonths } from 'date-fns/addMonths';
import { differenceInCalendarDays } from 'date-fns/differenceInCalendarDays';
import { parseISO } from 'date-fns/parseISO';
import { convertPeriod } from '../../quantities/convert';
import type { Figure, Period } from '../../quantities/quantity';
import type { ClaimedFigure } from './mentions';

type Length = Omit<Period, 'kind'>;

/** How a period, or a count of days, is the time between two known dates. */
export function explainByDates(mention: ClaimedFigure, dates: Figure[]): string | undefined {
  if (mention.kind !== 'period' && mention.kind !== 'number') return undefined;
  const length = { amount: mention.amount, unit: mention.kind === 'period' ? mention.unit : 'day' };
  for (const from of dates) {
    for (const to of dates) {
      const gaps = readingPairs(from, to).map(([start, end]) =>
        daysBetween(shift(start, length, 1), end),
      );
      const span = `${from.text} to ${to.text}`;
      if (from === to) continue;
      if (gaps.includes(0)) return `${span} = ${mention.text}`;
      if (gaps.includes(-1)) return `${span}, both days counted = ${mention.text}`;
    }
  }
  return undefined;
}

/** A term of a year that starts on 5 May ends on 4 May. Adds that day to a sum that is one out. */
export function withBothEnds(
  sum: string,
  gaps: (number | undefined)[],
  direction: 1 | -1,
): string | undefined {
  return gaps.includes(-direction) ? `${sum} ${direction === 1 ? '−' : '+'} 1 day` : undefined;
}

/** Two dates that may each be read in two ways are read in the same way. */
export function readingPairs(a: Figure, b: Figure): [Date, Date][] {
  if (a.kind !== 'date' || b.kind !== 'date') return [];
  const read = ({ readings }: typeof a, way: number): Date =>
    parseISO(readings[way] ?? readings[0]);
  return [0, 1].map((way) => [read(a, way), read(b, way)]);
}

export function daysBetween(from: Date | undefined, to: Date): number | undefined {
  return from && differenceInCalendarDays(to, from);
}

/** Gives `undefined` where the length is no whole number of months or days. */
export function shift(date: Date, length: Length, direction: 1 | -1): Date | undefined {
  for (const [unit, add] of [
    ['month', addMonths],
    ['day', addDays],
  ] as const) {
    const { least, most } = convertPeriod(length, unit);
    if (least.equals(most) && least.d === 1n) return add(date, direction * least.valueOf());
  }
  return undefined;
}
