import type Fraction from 'fraction.js';
import type { Range } from '../../../../quantities/convert';
import type { Mention } from './mentions';
import {
  capsOnlyRunning,
  choiceIn,
  durationOf,
  instalmentsOf,
  isPerPerson,
  roleOf,
  type Role,
} from './roles';
import type { Scale } from './scale';

/** A figure, in the scale's unit. */
export interface Term {
  mention: Mention;
  range: Range;
}

/** `isOpen` where the clause sets no upper bound, so that it may come to more than `most`. */
export type Total = Range & { isOpen: boolean };

/** A running charge is counted for one month, after which the next rent is due. */
const TIMES_A_MONTH = { day: 30, week: 4 };

type Operation = (a: Fraction, b: Fraction) => Fraction;
const larger: Operation = (a, b) => (a.gt(b) ? a : b);
const smaller: Operation = (a, b) => (a.lt(b) ? a : b);
const sum: Operation = (a, b) => a.add(b);

function combine(a: Range, b: Range, operation: Operation): Range {
  return { least: operation(a.least, b.least), most: operation(a.most, b.most) };
}

/** What the terms of one charge or period come to, at the most that the clause allows. */
export function totalOf(terms: Term[], scale: Scale): Total | undefined {
  const withRole = (role: Role): Term[] =>
    terms.filter(({ mention }) => roleIn(scale, mention) === role);
  const [bases, floors, running] = [withRole('base'), withRole('floor'), withRole('running')];
  const [first] = bases.length > 0 ? bases : withRole('extra');
  const choice = first && floors.length === 0 ? choiceIn(first.mention) : undefined;
  let total: Range | undefined;
  for (const term of [...bases, ...floors]) {
    const range = times(term.range, instalmentsOf(term.mention), 'instalments', scale);
    total = total ? choose(total, range, choice === 'lesser', scale) : range;
  }
  for (const { range } of withRole('extra')) total = add(total, range, scale);
  // "At least $50", and "the greater of $50 and the costs", leave the sum open.
  let isOpen = bases.length === 0 && floors.length > 0;
  isOpen ||= choice === 'greater' && (bases.length === 1 || terms.length === 1);
  isOpen ||= bases.some(({ mention }) => isPerPerson(mention));

  const fixed = total;
  for (const { range, mention } of running) {
    const { unit, times: count } = durationOf(mention);
    const once = total ? combine(total, range, sum) : range;
    const charged = times(
      range,
      typeof count === 'number' ? count : TIMES_A_MONTH[unit],
      `${unit}s`,
      scale,
    );
    total = add(total, charged, scale);
    if (count === 'vague') total = { ...total, least: once.least };
    isOpen ||= typeof count !== 'number';
  }
  for (const { range, mention } of withRole('cap')) {
    const isOnRunning =
      fixed && running.length > 0 && (capsOnlyRunning(mention) || range.most.lte(fixed.least));
    const cap = isOnRunning ? add(fixed, range, scale) : range;
    const capped = total && !isOpen ? combine(total, cap, smaller) : cap;
    total = total
      ? scale.step(`${scale.showRange(total)}, capped at ${scale.showRange(cap)}`, capped)
      : cap;
    isOpen = false;
  }
  return total && { ...total, isOpen };
}

/** Against a limit such as "£1,000 a month", a weekly sum has been converted, and does not run on. */
function roleIn({ isRate }: Scale, mention: Mention): Role {
  const role = roleOf(mention);
  return isRate && role === 'running' ? 'base' : role;
}

function choose(a: Range, b: Range, isLesser: boolean, scale: Scale): Range {
  const text = `the ${isLesser ? 'lesser' : 'greater'} of ${scale.showRange(a)} and ${scale.showRange(b)}`;
  return scale.step(text, combine(a, b, isLesser ? smaller : larger));
}

function add(a: Range | undefined, b: Range, scale: Scale): Range {
  return a ? scale.step(`${scale.showRange(a)} + ${scale.showRange(b)}`, combine(a, b, sum)) : b;
}

function times(range: Range, count: number, things: string, scale: Scale): Range {
  if (count === 1) return range;
  const product = { least: range.least.mul(count), most: range.most.mul(count) };
  return scale.step(`${scale.showRange(range)} × ${count} ${things}`, product);
}
