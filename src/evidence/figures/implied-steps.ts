import type Fraction from 'fraction.js';
import { TIMES_A_YEAR } from '../../quantities/convert';
import type { Figure } from '../../quantities/quantity';
import { roundsTo, valueOf } from './arithmetic';
import { explainByDates, explainDate } from './calendar';
import type { Mention } from './mentions';

/** What a step that the answer leaves unsaid may use. Every figure here has a source. */
export interface Surroundings {
  sentence: string;
  inSentence: Mention[];
  inText: Mention[];
  /** The figures of this kind that the text arrives at, as against those it calculates with. */
  subtotals: Mention[];
  knownDates: Figure[];
  knownSums: Figure[];
  /** Empty unless the answer shows some working. */
  knownPeriods: Figure[];
}

/** These bound the search, and the chance that a wrong figure is explained by accident. */
const MOST_OPERANDS = 12;
const MOST_SUBTOTALS = 9;
const SAYS_YEARLY = /\b(?:year|annu)/i;
const SAYS_SUM = /\b(?:total|sum|in all|altogether|overall|together|combined|plus)|=/i;
const SAYS_DIFFERENCE =
  /\b(?:differen|less|more|leav|left|remain|rise|increase|short|excess|exceed|below|above|over|under)/i;

/**
 * The one step that gives a figure whose arithmetic is put in words, as in "12 months of £950 come
 * to £11,400". The step is shown with the answer like any other.
 */
export function impliedStep(mention: Mention, around: Surroundings): string | undefined {
  const few = <T>(items: T[]): T[] => items.slice(0, MOST_OPERANDS);
  const ofKind = (kind: Figure['kind']): Mention[] =>
    few(around.inText.filter((figure) => figure.kind === kind));
  if (mention.kind === 'date') return explainDate(mention, ofKind('date'), ofKind('period'));
  const subtotals = SAYS_SUM.test(around.sentence) ? around.subtotals.slice(-MOST_SUBTOTALS) : [];
  const sum =
    firstMatch(mention, sentenceSteps(mention, few(around.inSentence), around.sentence)) ??
    firstMatch(mention, periodSteps(mention, few(around.knownPeriods))) ??
    firstMatch(mention, yearlySums(mention, few(around.knownSums), around.sentence)) ??
    firstMatch(mention, totals(subtotals));
  return sum ? `${sum} = ${mention.text}` : explainByDates(mention, few(around.knownDates));
}

type Candidate = [written: string, value: Fraction];

function firstMatch(mention: Mention, candidates: Iterable<Candidate>): string | undefined {
  for (const [written, value] of candidates) {
    if (value.gt(0) && roundsTo(value, mention)) return written;
  }
  return undefined;
}

function* pairs<T>(items: T[]): Generator<[T, T]> {
  for (const a of items) for (const b of items) if (a !== b) yield [a, b];
}

function* sentenceSteps(
  target: Mention,
  operands: Mention[],
  sentence: string,
): Generator<Candidate> {
  for (const [a, b] of pairs(operands)) {
    const [x, y] = [valueOf(a), valueOf(b)];
    const isLike =
      a.kind === b.kind && (a.kind !== 'period' || (b.kind === 'period' && a.unit === b.unit));
    if (isLike && a.kind === target.kind) {
      if (SAYS_SUM.test(sentence)) yield [`${a.text} + ${b.text}`, x.add(y)];
      if (SAYS_DIFFERENCE.test(sentence)) yield [`${a.text} − ${b.text}`, x.sub(y)];
    }
    const isShare = target.kind === 'percentage' && a.kind === 'period' && b.kind !== 'money';
    if (isShare && y.gt(0) && isRatio(target, x.div(y))) yield [`${a.text} ÷ ${b.text}`, x.div(y)];
    if (a.kind !== 'money') continue;
    if (target.kind === 'money' && b.kind !== 'money') {
      yield [`${b.text} × ${a.text}`, x.mul(y)];
      if (b.kind === 'percentage') yield [`${a.text} + ${b.text}`, x.add(x.mul(y))];
    } else if (
      target.kind !== 'money' &&
      b.kind === 'money' &&
      y.gt(0) &&
      isRatio(target, x.div(y))
    ) {
      yield [`${a.text} ÷ ${b.text}`, x.div(y)];
    }
  }
}

/** Almost any ratio rounds to some whole number, so a whole one must be exact. */
function isRatio(target: Mention, ratio: Fraction): boolean {
  return target.text.includes('.') || ratio.equals(valueOf(target));
}

/** The months that are left of a term, and the like. */
function* periodSteps(target: Mention, periods: Figure[]): Generator<Candidate> {
  for (const [a, b] of pairs(periods)) {
    if (a.kind !== 'period' || b.kind !== 'period' || a.unit !== b.unit) continue;
    if (target.kind === 'number' || (target.kind === 'period' && target.unit === a.unit)) {
      yield [`${a.text} − ${b.text}`, a.amount.sub(b.amount)];
    }
  }
}

function* yearlySums(target: Mention, sums: Figure[], sentence: string): Generator<Candidate> {
  if (target.kind !== 'money' || !SAYS_YEARLY.test(sentence)) return;
  for (const sum of sums) {
    if (sum.kind !== 'money' || !sum.per) continue;
    yield [`${TIMES_A_YEAR[sum.per]} × ${sum.text}`, sum.amount.mul(TIMES_A_YEAR[sum.per])];
  }
}

function* totals([first, ...rest]: Mention[], sofar?: Candidate): Generator<Candidate> {
  if (!first) return;
  const sum: Candidate = sofar
    ? [`${sofar[0]} + ${first.text}`, sofar[1].add(valueOf(first))]
    : [first.text, valueOf(first)];
  if (sofar) yield sum;
  yield* totals(rest, sum);
  yield* totals(rest, sofar);
}
