import type Fraction from 'fraction.js';
import { isSameCurrency, isSameQuantity } from '../../quantities/compare';
import { convertPeriod } from '../../quantities/convert';
import type { Figure, Quantity, TimeUnit } from '../../quantities/quantity';
import { roundsTo, valueOf } from './arithmetic';
import type { ClaimedFigure } from './mentions';
import type { SourceFigure } from './sources';

export type FigureOrigin = 'quote' | 'calculation' | 'question' | 'calendar';

export interface FigureSource {
  origin: FigureOrigin;
  /** The value before any rounding. */
  exact: Fraction;
  /** The step that gave it, where it was calculated. */
  step?: CalculationStep;
}

export interface CalculationStep {
  /** As it is shown. */
  line: string;
  /** The same for two steps that do the same sum. */
  key: string;
  /** The earlier steps that it builds on. */
  after: CalculationStep[];
}

const COUNTED_IN = new Map<number, TimeUnit>([
  [1, 'month'],
  [12, 'month'],
  [52, 'week'],
  [365, 'day'],
]);

/** The values that have a source so far. */
export class SourcedValues {
  private readonly figures: {
    figure: SourceFigure;
    origin: FigureOrigin;
    step?: CalculationStep;
  }[] = [];
  private readonly results: { value: Fraction; step: CalculationStep; currency?: string }[] = [];
  private readonly digits = new Map<number, FigureOrigin>();
  private readonly implied: Quantity[] = [];

  addFigure(figure: SourceFigure, origin: FigureOrigin, step?: CalculationStep): void {
    this.figures.push({ figure, origin, step });
  }

  /** After "12 × £950", the text may speak of those "12 months". */
  addConstant(constant: ClaimedFigure): void {
    if (constant.kind !== 'number' && constant.kind !== 'period') return;
    const unit =
      constant.kind === 'period' ? constant.unit : COUNTED_IN.get(constant.amount.valueOf());
    if (unit) this.addFigure({ ...constant, kind: 'period', unit }, 'calendar');
  }

  /** A result with a `currency` vouches for no period, percentage or other currency. */
  addResult(value: Fraction, step: CalculationStep, currency?: string): void {
    this.results.push({ value, step, currency });
  }

  /** These vouch only for a plain number: the 14 of a date is no sum of money. */
  addDigits(numbers: number[], origin: FigureOrigin): void {
    for (const number of numbers) if (!this.digits.has(number)) this.digits.set(number, origin);
  }

  addImplied(operands: Quantity[]): void {
    this.implied.push(...operands);
  }

  /** Whether arithmetic may use it, though it has no source of its own. */
  implies(operand: ClaimedFigure): boolean {
    return this.implied.some((implied) => isSameQuantity(implied, operand));
  }

  known(kind: Quantity['kind']): Figure[] {
    return this.figures.map(({ figure }) => figure).filter((figure) => figure.kind === kind);
  }

  /** The best source: a quote, then a calculation, then the question, then the calendar. */
  sourceOf(mention: ClaimedFigure): FigureSource | undefined {
    const exact = valueOf(mention);
    const standing = (origin: FigureOrigin): FigureSource | undefined => {
      const entry = this.figures.find(
        (known) => known.origin === origin && vouchesFor(known.figure, mention),
      );
      return entry && { origin, exact, step: entry.step };
    };
    return (
      standing('quote') ??
      this.resultFor(mention) ??
      standing('calculation') ??
      standing('question') ??
      standing('calendar') ??
      this.digitsFor(mention)
    );
  }

  private resultFor(mention: ClaimedFigure): FigureSource | undefined {
    const result = this.results.find(
      ({ value, currency }) =>
        roundsTo(value, mention) && (!currency || mayBeSum(mention, currency)),
    );
    if (!result) return undefined;
    const written = valueOf(mention);
    const isSameScale = result.value.sub(written).abs().lt(written.abs());
    return {
      origin: 'calculation',
      exact: isSameScale ? result.value : written,
      step: result.step,
    };
  }

  private digitsFor(mention: ClaimedFigure): FigureSource | undefined {
    const origin = mention.kind === 'number' && this.digits.get(mention.amount.valueOf());
    return origin ? { origin, exact: valueOf(mention) } : undefined;
  }
}

function mayBeSum(mention: ClaimedFigure, currency: string): boolean {
  if (mention.kind === 'money') return isSameCurrency(mention.currency, currency);
  return mention.kind === 'number';
}

const UNITS = ['hour', 'day', 'week', 'month', 'year'] as const;

function vouchesFor(known: SourceFigure, mention: ClaimedFigure): boolean {
  if (isSameQuantity(known, mention)) return true;
  if (known.kind === 'date' || mention.kind === 'date') return false;
  // A table or a form often gives the unit in a heading, away from the number.
  if (known.kind === 'number') {
    return !known.ordinal && !known.hasOwnNoun && known.amount.equals(mention.amount);
  }
  return (
    mention.kind === 'number' && asNumbers(known).some((value) => value.equals(mention.amount))
  );
}

/** How arithmetic may write a quantity: 5% as 0.05 or 1.05, and two years as 24. */
function asNumbers(known: Exclude<Quantity, { kind: 'date' }>): Fraction[] {
  if (known.kind === 'percentage') {
    const share = valueOf(known);
    return [known.amount, share, share.add(1), share.neg().add(1)];
  }
  if (known.kind !== 'period') return [known.amount];
  const conversions = UNITS.map((unit) => convertPeriod(known, unit));
  const exact = conversions.filter(({ least, most }) => least.equals(most));
  return [known.amount, ...exact.map(({ least }) => least)];
}
