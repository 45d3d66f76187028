import type Fraction from 'fraction.js';
import { isSameCurrency } from '../../../../quantities/compare';
import {
  convertPeriod,
  convertRate,
  exactly,
  TIMES_A_YEAR,
  type Range,
} from '../../../../quantities/convert';
import { showNumber, showQuantity } from '../../../../quantities/display';
import { showMeasure, type Measure, type RentShare } from '../../../../quantities/measures';
import type { Rent } from './rents';

/** Puts a document's figures and a rule's limit into one unit, and keeps the arithmetic. */
export class Scale {
  readonly steps = new Set<string>();
  /** Sums are compared as money where the rent is given, and otherwise in the limit's own unit. */
  private readonly unit: Measure;

  constructor(
    limit: Measure,
    private readonly rent: Rent | undefined,
  ) {
    this.unit = rent && limit.kind === 'rent' ? { ...rent.money, per: undefined } : limit;
  }

  get isRate(): boolean {
    return 'per' in this.unit && this.unit.per !== undefined;
  }

  showRange({ least, most }: Range): string {
    const upper = showMeasure({ ...this.unit, amount: most });
    return least.equals(most) ? upper : `${showNumber(least)} to ${upper}`;
  }

  /** The limit, as a figure to put in the place of `stated`. A sum is rounded so that it passes. */
  showAs(stated: Measure, limit: Measure, isMaximum: boolean): string {
    if (stated.kind === 'percentage' && limit.kind === 'rent') {
      const monthly = convertRate(limit.amount, 'month', limit.unit);
      return showMeasure({ kind: 'percentage', amount: monthly.mul(100) });
    }
    if (stated.kind === 'rent' && limit.kind === 'percentage') {
      return showMeasure({ ...stated, amount: limit.amount.div(100) });
    }
    const bound = stated.kind === 'money' && limit.kind === 'rent' && this.measure(limit)?.most;
    if (!bound) return showMeasure(limit);
    return showMeasure({ ...stated, amount: isMaximum ? bound.floor(2) : bound.ceil(2) });
  }

  /** Notes one line of arithmetic. */
  step(text: string, result: Range): Range {
    this.steps.add(`${text} = ${this.showRange(result)}`);
    return result;
  }

  /** Nothing where the figure cannot be put into this unit. */
  measure(figure: Measure): Range | undefined {
    const { unit } = this;
    // A bare percentage, held against a share of the rent, is one of the monthly rent.
    if (figure.kind === 'percentage' && unit.kind !== 'percentage') {
      return this.measure({
        ...figure,
        kind: 'rent',
        amount: figure.amount.div(100),
        unit: 'month',
      });
    }
    if (figure.kind === 'rent' && unit.kind === 'money') return this.inMoney(figure, unit.currency);
    const range = convert(figure, unit);
    const isUnchanged = !range || showMeasure(figure).startsWith(this.showRange(range));
    return isUnchanged ? range : this.step(showMeasure(figure), range);
  }

  private inMoney(share: RentShare, currency: string): Range | undefined {
    const money = this.rent?.money;
    if (!money || !isSameCurrency(money.currency, currency)) return undefined;
    const factors = [showQuantity({ ...money, per: undefined })];
    if (money.per !== share.unit) {
      if (money.per !== 'year') factors.push(`× ${TIMES_A_YEAR[money.per]}`);
      if (share.unit !== 'year') factors.push(`÷ ${TIMES_A_YEAR[share.unit]}`);
    }
    factors.push(`× ${showFactor(share.amount)}`);
    const amount = convertRate(money.amount, money.per, share.unit).mul(share.amount);
    return this.step(`${showMeasure(share)} = ${factors.join(' ')}`, exactly(amount));
  }
}

const showFactor = (factor: Fraction): string =>
  factor.lt(1) ? `${showNumber(factor.mul(100))}%` : showNumber(factor);

function convert(figure: Measure, unit: Measure): Range | undefined {
  if (figure.kind === 'period' && unit.kind === 'period') return convertPeriod(figure, unit.unit);
  if (figure.kind === 'rent' && unit.kind === 'rent')
    return exactly(convertRate(figure.amount, unit.unit, figure.unit));
  if (figure.kind === 'rent' && unit.kind === 'percentage') {
    // A small share of a year's rent may be a large one of the sum that the limit means.
    return figure.unit === 'year' && figure.amount.lt(1)
      ? undefined
      : exactly(figure.amount.mul(100));
  }
  if (figure.kind !== unit.kind) return undefined;
  if (
    figure.kind === 'money' &&
    unit.kind === 'money' &&
    !isSameCurrency(figure.currency, unit.currency)
  ) {
    return undefined;
  }
  const [per, to] = [figure, unit].map((each) => ('per' in each ? each.per : undefined));
  // A rate with no period may be by the month.
  if (!per && to === 'year')
    return { least: figure.amount, most: figure.amount.mul(TIMES_A_YEAR.month) };
  return exactly(per && to ? convertRate(figure.amount, per, to) : figure.amount);
}
