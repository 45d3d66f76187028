import { percent } from '../runtime/wording';
import type { Grade } from './grade';

/** The share of its cases that a task's run must get right to pass. */
export const PASS_MARK = 0.8;

export interface Scorecard {
  /** Whether every case has a score. */
  complete: boolean;
  /** From 0 to 1, to three decimals. `null` unless complete. */
  score: number | null;
  passed: boolean;
  byCategory: Record<string, number> | null;
  cases: Grade[];
}

export function scorecardOf(cases: Grade[]): Scorecard {
  return { ...scoreOf(cases), cases };
}

export function scoreOf(cases: Pick<Grade, 'score' | 'category'>[]): Omit<Scorecard, 'cases'> {
  if (cases.some(({ score }) => score === null)) {
    return { complete: false, score: null, passed: false, byCategory: null };
  }
  const categories = [...Map.groupBy(cases, ({ category }) => category)];
  return {
    complete: true,
    score: rounded(meanOf(cases)),
    passed: meanOf(cases) >= PASS_MARK,
    byCategory: Object.fromEntries(
      categories.map(([category, grades]) => [category, rounded(meanOf(grades))]),
    ),
  };
}

export function countRight(cases: Pick<Grade, 'score'>[]): number {
  return cases.filter(({ score }) => score === 1).length;
}

function meanOf(cases: Pick<Grade, 'score'>[]): number {
  return countRight(cases) / cases.length;
}

export function rounded(share: number): number {
  return Number(share.toFixed(3));
}

/** "17 of 20 (85%)". */
export function describeScore(cases: Grade[]): string {
  return `${countRight(cases)} of ${cases.length} (${percent(meanOf(cases))})`;
}

/** Why there is no score, in one line. */
export function describeGaps(cases: Grade[]): string {
  const lost = cases.filter(({ score }) => score === null);
  return `${lost.length} of ${cases.length} cases did not finish. ${lost[0]?.id ?? ''}: ${lost[0]?.reason ?? ''}`;
}
