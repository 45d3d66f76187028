import { convertPeriod, convertRate } from '../quantities/convert';
import { findFigures } from '../quantities/find';

/**
 * A number by which to sort an answer that is a figure, so that $900 comes before $1,200, March
 * before April, and two weeks before one month. Rates are compared by the month.
 */
export function sortValueOf(answer: string): number | undefined {
  const figures = findFigures(answer);
  const figure = figures.find(({ kind }) => kind !== 'number') ?? figures[0];
  if (!figure) return undefined;
  switch (figure.kind) {
    case 'date':
      return Date.parse(figure.readings[0]);
    case 'period':
      return convertPeriod(figure, 'day').least.valueOf();
    case 'number':
      // The number in an address is not its value.
      return figure.text === answer ? figure.amount.valueOf() : undefined;
    default:
      return convertRate(figure.amount, figure.per ?? 'month', 'month').valueOf();
  }
}
