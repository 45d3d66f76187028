import { format } from 'date-fns/format';
import { isLastDayOfMonth } from 'date-fns/isLastDayOfMonth';
import { isSameMonth } from 'date-fns/isSameMonth';
import { daysBetween, explainByDates, readingPairs, shift, withBothEnds } from './calendar';
import type { SourcedValues, CalculationStep } from './ledger';
import type { ClaimedFigure } from './mentions';
import { isConstant } from './working';

/** "1 March 2031 + 30 days = 31 March 2031", or "1 March 2031 to 31 March 2031 = 30 days". */
export interface DateEquation {
  from: ClaimedFigure;
  /** The periods that are added or taken away, or else the other date. */
  moves: { sign: Sign; by: ClaimedFigure }[];
  result: ClaimedFigure;
}

type Sign = '+' | '−' | 'to';

const SIGNS: [Sign, RegExp][] = [
  ['+', /^ ?(?:\+|plus) ?$/i],
  ['−', /^ ?(?:[-−–]|minus|less) ?$/i],
  ['to', /^ to $/i],
];
const EQUALS = /^ ?= ?$/;
/** In "= 2 months and 3 days", the first period is only a part of the result. */
const RUNS_ON = /^(?:,| and| \+)? $/;

export function findDateEquations(text: string, mentions: ClaimedFigure[]): DateEquation[] {
  const gapAfter = (at: number): string => text.slice(mentions[at]?.end, mentions[at + 1]?.start);
  return mentions.flatMap((from, first) => {
    if (from.kind !== 'date') return [];
    const moves: DateEquation['moves'] = [];
    for (const [steps, next] of mentions.slice(first + 1).entries()) {
      const gap = gapAfter(first + steps);
      if (EQUALS.test(gap)) {
        const after = first + steps + 1;
        const isPart = mentions[after + 1]?.kind === 'period' && RUNS_ON.test(gapAfter(after));
        const equation = { from, moves, result: next };
        return isShift(equation) || (isSpan(equation) && !isPart) ? [equation] : [];
      }
      const [sign] = SIGNS.find(([, pattern]) => pattern.test(gap)) ?? [];
      if (!sign) break;
      moves.push({ sign, by: next });
    }
    return [];
  });
}

function isShift({ moves, result }: DateEquation): boolean {
  const isCountable = ({ sign, by }: DateEquation['moves'][number]): boolean =>
    sign !== 'to' && by.kind === 'period' && shift(new Date(0), by, 1) !== undefined;
  return result.kind === 'date' && moves.length > 0 && moves.every(isCountable);
}

function isSpan({ moves: [move, ...others], result }: DateEquation): boolean {
  const isCountable = result.kind === 'period' && shift(new Date(0), result, 1) !== undefined;
  return isCountable && move?.by.kind === 'date' && move.sign !== '+' && others.length === 0;
}

/** Redoes an equation if its operands have sources, and enters its result. */
export function redoDates(
  equation: DateEquation,
  ledger: SourcedValues,
): CalculationStep | undefined {
  const { from, moves, result } = equation;
  const lacking = moves.map(({ by }) => by).filter((by) => !ledger.sourceOf(by));
  const isFromCalendar = (by: ClaimedFigure): boolean =>
    isConstant(by, false) || endsMonth(from, by);
  const line = confirm(equation);
  if (!line || !ledger.sourceOf(from) || !lacking.every(isFromCalendar)) return undefined;
  const operands = [from, ...moves.map(({ by }) => by)];
  const after = operands.flatMap((operand) => ledger.sourceOf(operand)?.step ?? []);
  const step = { line, key: line, after };
  for (const constant of lacking) ledger.addFigure(constant, 'calendar');
  ledger.addFigure(result, 'calculation', step);
  return step;
}

export function findDateMistake(equation: DateEquation): string | undefined {
  if (confirm(equation)) return undefined;
  const [reached] = datesReached(equation)[0] ?? [];
  const wanted = equation.result.text;
  return reached
    ? `${leftSide(equation)} comes to ${format(reached, 'd MMMM yyyy')}, not ${wanted}.`
    : `${leftSide(equation)} is not ${wanted}.`;
}

/** The equation as it is shown, if it holds. */
function confirm(equation: DateEquation): string | undefined {
  const { from, moves, result } = equation;
  if (isSpan(equation)) return explainByDates(result, [from, ...moves.map(({ by }) => by)]);
  const gaps = datesReached(equation).map(([reached, stated]) => daysBetween(reached, stated));
  if (gaps.includes(0)) return `${leftSide(equation)} = ${result.text}`;
  if (moves.length > 1) return undefined;
  const whole = withBothEnds(leftSide(equation), gaps, moves[0]?.sign === '+' ? 1 : -1);
  return whole && `${whole} = ${result.text}`;
}

/** For each way to read the dates, where the periods lead and where they are said to. */
function datesReached({ from, moves, result }: DateEquation): [Date | undefined, Date][] {
  return readingPairs(from, result).map(([start, stated]) => [
    moves.reduce<Date | undefined>(
      (date, { sign, by }) =>
        date && by.kind === 'period' ? shift(date, by, sign === '+' ? 1 : -1) : undefined,
      start,
    ),
    stated,
  ]);
}

/** The rest of a month is counted when its rent is apportioned. */
function endsMonth(from: ClaimedFigure, to: ClaimedFigure): boolean {
  return readingPairs(from, to).some(([a, b]) => isSameMonth(a, b) && isLastDayOfMonth(b));
}

function leftSide({ from, moves }: DateEquation): string {
  return [from.text, ...moves.map(({ sign, by }) => `${sign} ${by.text}`)].join(' ');
}
