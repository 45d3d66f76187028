import type { Outcome } from '../../rules/rule';
import type { ErrorLayer } from '../layer';
import { rounded, type Scorecard } from '../score';
import type { ReadPdf } from '../pdf-reader';
import type { Suite } from '../suite';
import { keywordVerdicts } from './keyword-baseline';
import { OUTCOMES } from './labels';

/** A model that fails to give a verdict is wrong, whatever the label. */
export const PREDICTIONS = [...OUTCOMES, 'error'] as const;

export interface OutcomePair {
  rule: string;
  hard: boolean;
  expected: Outcome;
  actual: string;
}

/** A violation is a `fail`. A figure is `null` where there is nothing to measure it on. */
export interface Figures {
  accuracy: number | null;
  violationF1: number | null;
  violationRecall: number | null;
  /** Violation F1 on the hard tier alone. */
  hardF1: number | null;
  /** Passes and fails that were not so labelled: the errors that mislead. */
  wrongVerdicts: number;
}

export interface Metrics extends Figures {
  byRule: Record<string, Figures>;
  /** Counts by label, and then by verdict. */
  confusion: Record<string, Record<string, number>>;
}

export interface BenchMetrics {
  metrics: Metrics;
  /** `null` where the baseline has no keywords for these rules. */
  baseline: Metrics | null;
  /** How many errors lie with each layer. `unknown` is for labels that state no evidence. */
  layers: Partial<Record<ErrorLayer | 'unknown', number>>;
}

/** Sets a complete run beside the keyword baseline. */
export async function measureRun(
  suite: Suite,
  card: Scorecard,
  read: ReadPdf,
): Promise<BenchMetrics> {
  const measure = (verdicts: Map<string, string>): Metrics =>
    metricsOf(
      suite.cases.flatMap((each) => {
        if (!('rule' in each)) return [];
        const { id, rule, hard, expected } = each;
        return { rule: rule.id, hard, expected, actual: verdicts.get(id) || 'error' };
      }),
    );
  const baseline = await keywordVerdicts(suite, read);
  const layers: BenchMetrics['layers'] = { reading: 0, retrieval: 0, reasoning: 0 };
  for (const { score, layer = 'unknown' } of card.cases) {
    if (score === 0) layers[layer] = (layers[layer] ?? 0) + 1;
  }
  return {
    metrics: measure(new Map(card.cases.map(({ id, actual }) => [id, actual]))),
    baseline: baseline ? measure(baseline) : null,
    layers,
  };
}

export function metricsOf(pairs: OutcomePair[]): Metrics {
  const rules = [...Map.groupBy(pairs, ({ rule }) => rule)];
  const row = (expected: Outcome): Record<string, number> =>
    Object.fromEntries(PREDICTIONS.map((actual) => [actual, tally(pairs, { expected, actual })]));
  return {
    ...figuresOf(pairs),
    byRule: Object.fromEntries(rules.map(([rule, ofRule]) => [rule, figuresOf(ofRule)])),
    confusion: Object.fromEntries(OUTCOMES.map((expected) => [expected, row(expected)])),
  };
}

function figuresOf(pairs: OutcomePair[]): Figures {
  const wrong = pairs.filter(({ expected, actual }) => expected !== actual);
  return {
    accuracy: share(pairs.length - wrong.length, pairs.length),
    violationF1: violationF1(pairs),
    violationRecall: share(tally(pairs, CAUGHT), tally(pairs, { expected: 'fail' })),
    hardF1: violationF1(pairs.filter(({ hard }) => hard)),
    wrongVerdicts: tally(wrong, { actual: 'pass' }) + tally(wrong, { actual: 'fail' }),
  };
}

const CAUGHT = { expected: 'fail', actual: 'fail' } as const;

function violationF1(pairs: OutcomePair[]): number | null {
  const labelledOrCalled = tally(pairs, { expected: 'fail' }) + tally(pairs, { actual: 'fail' });
  return share(2 * tally(pairs, CAUGHT), labelledOrCalled);
}

function tally(pairs: OutcomePair[], { expected, actual }: Partial<OutcomePair>): number {
  return pairs.filter(
    (pair) =>
      pair.expected === (expected ?? pair.expected) && pair.actual === (actual ?? pair.actual),
  ).length;
}

function share(part: number, whole: number): number | null {
  return whole === 0 ? null : rounded(part / whole);
}
