import { addDays } from 'date-fns/addDays';
import { addMonths } from 'date-fns/addMonths';
import { differenceInMonths } from 'date-fns/differenceInMonths';
import { parseISO } from 'date-fns/parseISO';
import { showQuantity } from '../../../quantities/display';
import type { CalendarDate, Money } from '../../../quantities/quantity';
import { isoDate } from './dates';
import type { Inquiry } from './inquiry';
import type { Months } from './stretch';
import type { Sum } from './sums';

const START = 'When does the term start?';
const LENGTH = 'How long is the term, in months? Give the number only.';

/** The sums that hold for the part of the term that the question names. */
export function sumsFor(inquiry: Inquiry, sums: Sum[]): Sum[] {
  const { stretch } = inquiry.request;
  if (!stretch) return sums;
  const steps = sums.filter(({ step }) => step);
  // One rent for the whole term is the first rent. Later on, a review may have changed it.
  if (steps.length === 0) return 'months' in stretch && stretch.months.last === 1 ? sums : [];

  const calendar = new Calendar(inquiry);
  if ('date' in stretch) return steps.filter((sum) => calendar.holdsOn(sum, stretch.date));
  const { first, last } = stretch.months;
  return steps.filter((sum) => {
    const months = calendar.monthsOf(sum);
    return months !== undefined && months.first <= first && last <= months.last;
  });
}

/** What the sums come to over the term, where they cover each of its months exactly once. */
export function totalOf(inquiry: Inquiry, sums: Sum[]): Sum | undefined {
  const term = inquiry.ask(LENGTH);
  const length = Number(term?.answer);
  const calendar = new Calendar(inquiry);
  const monthly = sums.filter(({ money }) => money.per === 'month');
  const [first] = monthly;
  if (!term || !Number.isInteger(length) || !first || sums.some(({ doubtful }) => doubtful))
    return undefined;

  let reached = 0;
  const parts: { money: Money; working: string }[] = [];
  for (const sum of monthly) {
    const months = calendar.monthsOf(sum);
    if (months?.first !== reached + 1 || sum.money.currency !== first.money.currency)
      return undefined;
    const count = months.last - reached;
    const each: Money = { ...sum.money, per: undefined };
    const money = { ...each, amount: each.amount.mul(count) };
    parts.push({ money, working: `${count} × ${showQuantity(each)} = ${showQuantity(money)}` });
    reached = months.last;
  }
  if (reached !== length) return undefined;

  const amount = parts.map(({ money }) => money.amount).reduce((sum, part) => sum.add(part));
  const money: Money = { kind: 'money', currency: first.money.currency, amount };
  const addition = `${parts.map((part) => showQuantity(part.money)).join(' + ')} = ${showQuantity(money)}`;
  return {
    ...first,
    money,
    written: showQuantity(money),
    quotes: [...monthly.flatMap(({ quotes }) => quotes), ...term.quotes],
    calculations: [...parts.map(({ working }) => working), ...(parts.length > 1 ? [addition] : [])],
  };
}

/** Turns the dates of a schedule into months of the term. */
class Calendar {
  private start: Date | null | undefined;

  constructor(private readonly inquiry: Inquiry) {}

  monthsOf({ step }: Sum): Months | undefined {
    if (!step || 'months' in step) return step?.months;
    const [from, to] = [this.dayOf(step.from), this.dayOf(step.to)];
    const before = from && this.wholeMonthsTo(from);
    const last = to && this.wholeMonthsTo(addDays(to, 1));
    return before === undefined || last === undefined ? undefined : { first: before + 1, last };
  }

  holdsOn({ step }: Sum, date: CalendarDate): boolean {
    if (!step || 'months' in step) return false;
    const [from, to, day] = [this.dayOf(step.from), this.dayOf(step.to), this.dayOf(date)];
    return from !== undefined && to !== undefined && day !== undefined && from <= day && day <= to;
  }

  private wholeMonthsTo(day: Date): number | undefined {
    if (this.start === undefined) {
      const iso = this.inquiry.ask(START)?.key;
      this.start = iso ? parseISO(iso) : null;
    }
    if (!this.start) return undefined;
    const months = differenceInMonths(day, this.start);
    return addMonths(this.start, months).getTime() === day.getTime() ? months : undefined;
  }

  private dayOf(date: CalendarDate | undefined): Date | undefined {
    const iso = date && isoDate(this.inquiry.document, date);
    return iso ? parseISO(iso) : undefined;
  }
}
