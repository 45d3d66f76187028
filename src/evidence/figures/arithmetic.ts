import Fraction from 'fraction.js';
import jsep from 'jsep';
import { showQuantity } from '../../quantities/display';
import type { Quantity } from '../../quantities/quantity';
import { operandsOf, writeOut, type Expression } from './expressions';
import type { ClaimedFigure } from './mentions';

const PERCENT = 100;
const PENCE_PLACES = 2;
const SIGNS = { '+': '+', '-': '−', '*': '×', '/': '÷' };

/** What a figure counts for in arithmetic: 5% is a twentieth. */
export function valueOf(quantity: Quantity): Fraction {
  if (quantity.kind === 'date') return new Fraction(0);
  return quantity.kind === 'percentage' ? quantity.amount.div(PERCENT) : quantity.amount;
}

/** Whether `exact`, rounded to as many decimals as the figure was written with, is the figure. */
export function roundsTo(exact: Fraction, figure: ClaimedFigure): boolean {
  if (figure.kind === 'date') return false;
  // "50p" has no decimal point, and is exact to the penny.
  const isChange = figure.kind === 'money' && figure.amount.d !== 1n;
  const places = /\.(\d+)/.exec(figure.text)?.[1]?.length ?? (isChange ? PENCE_PLACES : 0);
  const written = (value: Fraction): Fraction[] => [
    value.round(places),
    // "186.666…" is cut short, not rounded.
    ...(places > PENCE_PLACES ? [value.floor(places)] : []),
  ];
  const isClose = (value: Fraction): boolean =>
    value.equals(figure.amount) ||
    (!figure.amount.equals(0) && written(value).some((form) => form.equals(figure.amount)));
  // "45 / 900 = 5%" and "45 / 900 × 100 = 5%" are both in use.
  return isClose(exact.abs()) || (figure.kind === 'percentage' && isClose(exact.mul(PERCENT)));
}

export interface WorkedExpression {
  value: Fraction;
  /** The results on the way to it, itself included. */
  partials: Fraction[];
}

/** Works it out exactly. Gives `undefined` for a division by zero. */
export function evaluate(
  expression: Expression,
  operandValue: (mention: ClaimedFigure) => Fraction,
): WorkedExpression | undefined {
  const operands = new Map<string, ClaimedFigure>();
  const figure = (mention: ClaimedFigure): string => {
    const name = `x${operands.size}`;
    operands.set(name, mention);
    return name;
  };
  const tree = jsep(writeOut(expression, { figure, operator: String }));
  const partials: Fraction[] = [];
  const operandAt = (node: jsep.Expression): ClaimedFigure | undefined =>
    typeof node.name === 'string' ? operands.get(node.name) : undefined;
  const hasMoney = operandsOf(expression).some(({ kind }) => kind === 'money');

  function visit(node: jsep.Expression): Fraction | undefined {
    const operand = operandAt(node);
    if (operand || !isBinary(node)) return operand && operandValue(operand);
    const [left, right] = [visit(node.left), visit(node.right)];
    if (!left || !right) return undefined;
    // "£900 + 5%" adds a twentieth of £900, but "1 + 5%" and "11% + 2%" are plain sums.
    const leftKind = operandAt(node.left)?.kind ?? (hasMoney ? 'money' : 'number');
    const isShare = leftKind === 'money' && operandAt(node.right)?.kind === 'percentage';
    const value = apply(node.operator, left, right, isShare);
    if (value) partials.push(value);
    return value;
  }

  const value = visit(tree);
  return value && { value, partials };
}

function isBinary(node: jsep.Expression): node is jsep.BinaryExpression {
  return node.type === 'BinaryExpression';
}

function apply(
  operator: string,
  left: Fraction,
  right: Fraction,
  isShare: boolean,
): Fraction | undefined {
  if (operator === '*') return left.mul(right);
  if (operator === '/') return right.equals(0) ? undefined : left.div(right);
  const change = isShare ? left.mul(right) : right;
  return operator === '+' ? left.add(change) : left.sub(change);
}

export function showExpression(expression: Expression): string {
  return writeOut(expression, {
    figure: ({ text }) => text,
    operator: (operator) => SIGNS[operator],
  });
}

/** Our own result, in the unit of the figure `like`. */
export function showResult(value: Fraction, like: ClaimedFigure | undefined): string {
  if (!like || like.kind === 'date') return showQuantity({ kind: 'number', amount: value });
  if (like.kind !== 'percentage') return showQuantity({ ...like, amount: value });
  const asShare = value.mul(PERCENT);
  const isShare = asShare.sub(like.amount).abs().lt(value.sub(like.amount).abs());
  return showQuantity({ ...like, amount: isShare ? asShare : value });
}
