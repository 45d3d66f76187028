import Fraction from 'fraction.js';
import { isSameCurrency } from '../../../quantities/compare';
import {
  convertPeriod,
  convertRate,
  exactly,
  TIMES_A_YEAR,
  type Range,
} from '../../../quantities/convert';
import { showNumber, showQuantity } from '../../../quantities/display';
import { showMeasure, type Measure } from '../../../quantities/measures';
import type { Rent } from './rent';

/** Puts a document's figures and a rule's limit into one unit, and keeps the arithmetic. */
export class Scale {
  readonly steps: string[] = [];
  /** Sums are compared as money where the rent is given, and otherwise in the limit's own unit. */
  private readonly unit: Measure;

  constructor(
    limit: Measure,
    private readonly rent: Rent | undefined,
  ) {
    this.unit = rent && limit.kind === 'rent' ? { ...rent.money, per: undefined } : limit;
    if (rent?.step) this.steps.push(rent.step);
  }

  show(amount: Fraction): string {
    return showMeasure({ ...this.unit, amount });
  }

  showRange({ least, most }: Range): string {
    return least.equals(most) ? this.show(least) : `${showNumber(least)} to ${this.show(most)}`;
  }

  /** Nothing where the figure cannot be put into this unit. */
  measure(figure: Measure): Range | undefined {
    const range = this.convert(figure);
    const [from, to] = [showMeasure(figure), range ? this.showRange(range) : ''];
    const isExplained = this.steps.some((step) => step.startsWith(`${from} =`));
    if (range && !isExplained && !from.startsWith(to)) this.steps.push(`${from} = ${to}`);
    return range;
  }

  private convert(figure: Measure): Range | undefined {
    const { unit, rent } = this;
    if (figure.kind === 'period') {
      return unit.kind === 'period' ? convertPeriod(figure, unit.unit) : undefined;
    }
    if (figure.kind === 'percentage' && unit.kind !== 'percentage') {
      return this.convert({
        kind: 'rent',
        amount: figure.amount.div(100),
        unit: 'month',
        per: figure.per,
      });
    }
    if (figure.kind === 'rent' && unit.kind === 'rent') {
      return exactly(convertRate(figure.amount, unit.unit, figure.unit));
    }
    if (figure.kind === 'rent' && unit.kind === 'percentage')
      return exactly(figure.amount.mul(100));
    if (figure.kind === 'rent') {
      if (!rent || unit.kind !== 'money' || !isSameCurrency(rent.money.currency, unit.currency))
        return undefined;
      const { money } = rent;
      const amount = convertRate(money.amount, money.per, figure.unit).mul(figure.amount);
      const times = TIMES_A_YEAR[money.per] === 1 ? '' : ` × ${TIMES_A_YEAR[money.per]}`;
      const parts = TIMES_A_YEAR[figure.unit] === 1 ? '' : ` ÷ ${TIMES_A_YEAR[figure.unit]}`;
      const conversion = money.per === figure.unit ? '' : times + parts;
      const factor = figure.amount.lt(1)
        ? `${showNumber(figure.amount.mul(100))}%`
        : showNumber(figure.amount);
      const sum = showQuantity({ ...money, per: undefined });
      this.steps.push(
        `${showMeasure(figure)} = ${sum}${conversion} × ${factor} = ${this.show(amount)}`,
      );
      return exactly(amount);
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
    return exactly(per && to ? convertRate(figure.amount, per, to) : new Fraction(figure.amount));
  }
}
