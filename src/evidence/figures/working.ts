import type Fraction from 'fraction.js';
import { convertPeriod } from '../../quantities/convert';
import {
  evaluate,
  roundsTo,
  showExpression,
  showResult,
  valueOf,
  type WorkedExpression,
} from './arithmetic';
import { operandsOf, writeOut, type Expression } from './expressions';
import type { SourcedValues, CalculationStep } from './ledger';
import type { ClaimedFigure } from './mentions';
import type { Operator } from './tokens';

const CALENDAR_NUMBERS = [0, 1, 7, 12, 24, 52, 100, 365, 366];
const DAYS_IN_A_MONTH = [28, 29, 30, 31];
/** The quarters of a year and the days of a month, for apportioning. */
const CALENDAR_DIVISORS = [4, ...DAYS_IN_A_MONTH, 360];
const CALENDAR_PERIODS = ['24 hour', '7 day', '52 week', '12 month', '365 day', '366 day'];
const PENNY = 0.01;

/** The operands that need no source. Money never is one, unless it is nothing. */
export function constantsIn({ terms }: Expression, ledger: SourcedValues): ClaimedFigure[] {
  const hasMoney = terms.some(({ operand }) => 'kind' in operand && operand.kind === 'money');
  return terms.flatMap(({ operator, operand }, at) => {
    if ('terms' in operand) return constantsIn(operand, ledger);
    // In "£800 + 100" the 100 is a sum of money too.
    const isAdded = isAdditive(operator) && isAdditive(terms[at + 1]?.operator ?? '+');
    if (hasMoney && isAdded && !valueOf(operand).equals(0)) return [];
    // The 31 days of a month may be counted, but are no ground for "31 × £800".
    const isImplied = ledger.implies(operand) && !(hasMoney && isMonthLength(operand));
    return isImplied || isConstant(operand, operator === '/') ? [operand] : [];
  });
}

function isAdditive(operator: Operator | undefined): boolean {
  return operator === '+' || operator === '-';
}

function isMonthLength(mention: ClaimedFigure): boolean {
  return DAYS_IN_A_MONTH.includes(valueOf(mention).valueOf());
}

export function isConstant(mention: ClaimedFigure, divides: boolean): boolean {
  if (mention.kind === 'date') return false;
  const amount = mention.amount.valueOf();
  if (mention.kind === 'money') return amount === 0;
  if (mention.kind === 'percentage') return amount === 100;
  if (divides && CALENDAR_DIVISORS.includes(amount)) return true;
  if (mention.kind === 'number') return CALENDAR_NUMBERS.includes(amount);
  return amount === 1 || CALENDAR_PERIODS.includes(`${amount} ${mention.unit}`);
}

/** Redoes a piece of arithmetic if its operands have sources, and enters what it comes to. */
export function redo(expression: Expression, ledger: SourcedValues): CalculationStep | undefined {
  const stated = isCheckable(expression) ? expression.equals : undefined;
  const like = stated && operandsOf(stated)[0];
  const evaluation = evaluationsOf(expression, ledger, like).find(
    ({ value }) => !stated || agrees(value, stated),
  );
  // Constants alone can be made to give any number at all.
  const isGrounded = operandsOf(expression).some(
    (operand) => (ledger.sourceOf(operand)?.origin ?? 'calendar') !== 'calendar',
  );
  if (!evaluation || !isGrounded) return undefined;
  const { value, partials } = evaluation;
  const unit = unitOf(expression, value, like);
  const step = toStep(expression, showResult(value, unit), ledger);
  for (const partial of partials) {
    const isSum = partial === value && unit?.kind === 'money';
    ledger.addResult(partial, step, isSum ? unit.currency : undefined);
  }
  if (stated) ledger.addDigits(partsOfFraction(stated, value), 'calculation');
  for (const constant of constantsIn(expression, ledger)) ledger.addConstant(constant);
  return step;
}

/** The 5 and the 12 of "10 / 24 = 5 / 12". */
function partsOfFraction(stated: Expression, value: Fraction): number[] {
  const parts = operandsOf({ terms: stated.terms.slice(0, 2) }).map((part) =>
    valueOf(part).valueOf(),
  );
  const isReduced = parts.join('/') === value.toFraction() && stated.terms[1]?.operator === '/';
  return isReduced ? parts : [];
}

/** What is wrong with an equation whose two sides differ, as written. */
export function findMistake(expression: Expression): string | undefined {
  const stated = expression.equals;
  const value = evaluate(expression, valueOf)?.value;
  if (!stated || !isCheckable(expression)) return undefined;
  if (!value) return `${showExpression(expression)} divides by zero.`;
  if (agrees(value, stated)) return undefined;
  const result = showResult(value, operandsOf(stated)[0]);
  return `${showExpression(expression)} comes to ${result}, not ${showExpression(stated)}.`;
}

/** In "5% of a month's rent = £45", a part of the sum is in words, so it cannot be checked. */
function isCheckable(expression: Expression): boolean {
  if (!expression.equals || expression.unfinished) return false;
  const kinds = operandsOf(expression).map(({ kind }) => kind);
  if (operandsOf(expression.equals)[0]?.kind !== 'money' || kinds.includes('money')) return true;
  return (
    kinds.every((kind) => kind === 'number') &&
    expression.terms.every(({ operator }) => operator !== '/')
  );
}

/** With the operands as written, then before they were rounded, then in the result's unit. */
function evaluationsOf(
  expression: Expression,
  ledger: SourcedValues,
  result?: ClaimedFigure,
): WorkedExpression[] {
  const constants = constantsIn(expression, ledger);
  const operands = operandsOf(expression);
  if (!operands.every((operand) => constants.includes(operand) || ledger.sourceOf(operand)))
    return [];
  const unrounded = (operand: ClaimedFigure): Fraction =>
    ledger.sourceOf(operand)?.exact ?? valueOf(operand);
  const converted = (operand: ClaimedFigure): Fraction =>
    operand.kind === 'period' && result?.kind === 'period'
      ? convertPeriod(operand, result.unit).least
      : valueOf(operand);
  return [valueOf, unrounded, converted].flatMap((values) => evaluate(expression, values) ?? []);
}

/** People chain their sums, as in "36 − 22 = 14 × £5 = £70", so the first figure may be the result. */
function agrees(value: Fraction, stated: Expression): boolean {
  const [first] = operandsOf(stated);
  if (first && roundsTo(value, first)) return true;
  const whole = stated.terms.length > 1 ? evaluate(stated, valueOf)?.value : undefined;
  return whole !== undefined && whole.sub(value).abs().lte(PENNY);
}

/** A figure in the result's unit: the stated result, or else the sum of money that was worked on. */
function unitOf(
  expression: Expression,
  value: Fraction,
  stated?: ClaimedFigure,
): ClaimedFigure | undefined {
  const money = operandsOf(expression).filter(({ kind }) => kind === 'money');
  const isRatio = money.length > 1 && expression.terms.some(({ operator }) => operator === '/');
  const unit = money[0]?.kind === 'money' && !isRatio ? { ...money[0], per: undefined } : undefined;
  return stated && roundsTo(value, stated) && stated.kind !== 'number' ? stated : unit;
}

function toStep(expression: Expression, result: string, ledger: SourcedValues): CalculationStep {
  return {
    line: `${showExpression(expression)} = ${result}`,
    key: writeOut(expression, { figure: (figure) => valueOf(figure).toString(), operator: String }),
    after: operandsOf(expression).flatMap((operand) => ledger.sourceOf(operand)?.step ?? []),
  };
}
