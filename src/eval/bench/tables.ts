import { percent } from '../../runtime/wording';
import { PREDICTIONS, type BenchMetrics, type Figures } from './metrics';

/** Rows of cells. The first row is the header. */
export type ReportTable = string[][];

const FIGURE_NAMES = ['Accuracy', 'Violation F1', 'Recall', 'Hard-tier F1', 'Wrong pass or fail'];

/** A benchmark's figures as people read them: overall, by rule, by label and by layer. */
export function tablesOf(
  engine: string,
  { metrics, baseline, layers }: BenchMetrics,
): ReportTable[] {
  const rules = Object.entries(metrics.byRule).map(([rule, figures]) => [
    rule,
    ...cellsOf(figures),
    show(baseline?.byRule[rule]?.accuracy, percent),
  ]);
  const confusion = Object.entries(metrics.confusion).map(([label, counts]) => [
    label,
    ...PREDICTIONS.map((verdict) => String(counts[verdict])),
  ]);
  return [
    [
      ['Engine', ...FIGURE_NAMES],
      [engine, ...cellsOf(metrics)],
      baseline ? ['keyword baseline', ...cellsOf(baseline)] : ['no baseline for these rules'],
    ],
    [['Rule', ...FIGURE_NAMES, 'Baseline accuracy'], ...rules],
    [['Label', ...PREDICTIONS.map((verdict) => `Said ${verdict}`)], ...confusion],
    [['Layer at fault', 'Errors'], ...Object.entries(layers).map((row) => row.map(String))],
  ];
}

function cellsOf(figures: Figures): string[] {
  const decimal = (value: number): string => value.toFixed(2);
  return [
    show(figures.accuracy, percent),
    show(figures.violationF1, decimal),
    show(figures.violationRecall, decimal),
    show(figures.hardF1, decimal),
    String(figures.wrongVerdicts),
  ];
}

function show(value: number | null | undefined, format: (value: number) => string): string {
  return typeof value === 'number' ? format(value) : '–';
}
