import Fraction from 'fraction.js';
import type { Period, TimeUnit } from './quantity';

/** What an amount may come to. Where a conversion is exact, the two are equal. */
export interface Range {
  least: Fraction;
  most: Fraction;
}

export const exactly = (amount: Fraction): Range => ({ least: amount, most: amount });

const MONTH_LENGTHS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
/** The public holidays that a run of business days may meet: two, and one more a fortnight. */
const HOLIDAYS = { atOnce: 2, businessDaysEach: 10 };
const DAYS: Partial<Record<TimeUnit, Fraction>> = {
  hour: new Fraction(1, 24),
  day: new Fraction(1),
  week: new Fraction(7),
};
const MONTHS: Partial<Record<TimeUnit, number>> = { month: 1, year: 12 };

/** How long a period lasts in another unit: one month is 28 to 31 days. */
export function convertPeriod({ amount, unit }: Omit<Period, 'kind'>, to: TimeUnit): Range {
  if (unit === to) return exactly(amount);
  const [months, monthsEach] = [MONTHS[unit], MONTHS[to]];
  if (months && monthsEach) return exactly(amount.mul(months).div(monthsEach));
  const days = daysIn(amount, unit);
  const each = daysIn(new Fraction(1), to);
  return { least: days.least.div(each.most), most: days.most.div(each.least) };
}

function daysIn(amount: Fraction, unit: TimeUnit): Range {
  const [days, months] = [DAYS[unit], MONTHS[unit]];
  if (days) return exactly(amount.mul(days));
  if (months) return daysInMonths(amount.mul(months));
  const weekends = amount.div(5).ceil().mul(2);
  const holidays = amount.div(HOLIDAYS.businessDaysEach).floor().add(HOLIDAYS.atOnce);
  const least = amount.add(amount.div(5).ceil().sub(1).mul(2));
  return { least: amount.equals(0) ? amount : least, most: amount.add(weekends).add(holidays) };
}

/** The shortest and longest run of so many calendar months. */
function daysInMonths(months: Fraction): Range {
  const years = months.div(12).floor();
  const whole = months.mod(12).floor().valueOf();
  const part = months.mod(1);
  const runs = MONTH_LENGTHS.map((_, first) =>
    [...MONTH_LENGTHS, ...MONTH_LENGTHS].slice(first, first + whole).reduce((a, b) => a + b, 0),
  );
  const leapDays = years.div(4).ceil();
  return {
    least: years
      .mul(365)
      .add(Math.min(...runs))
      .add(part.mul(28)),
    most: years
      .mul(365)
      .add(leapDays)
      .add(Math.max(...runs))
      .add(part.mul(31)),
  };
}

/** How many times a year a sum falls due. */
export const TIMES_A_YEAR: Record<TimeUnit, number> = {
  hour: 365 * 24,
  day: 365,
  'business-day': 260,
  week: 52,
  month: 12,
  year: 1,
};

/** A recurring sum for another stretch of time, by way of the year: a week is a 52nd of it. */
export function convertRate(amount: Fraction, per: TimeUnit, to: TimeUnit): Fraction {
  return amount.mul(TIMES_A_YEAR[per]).div(TIMES_A_YEAR[to]);
}
