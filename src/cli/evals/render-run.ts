import { PREDICTIONS, type BenchMetrics, type Figures } from '../../eval/bench/metrics';
import type { Grade } from '../../eval/grade';
import { describeEngine, type Run } from '../../eval/runs/run';
import { countRight, describeGaps, PASS_MARK, percent, type Scorecard } from '../../eval/score';
import { describeUsage } from '../../model/usage';
import { shorten } from '../../runtime/wording';
import { paint, table, wrap } from '../output';

const ANSWER_CHARACTERS = 160;
const INDENT = '    ';

export function renderGrade(grade: Grade): string {
  const { id, label, score, expected, actual, reason, layer } = grade;
  if (score === 1) return `${paint('green', '✓')} ${id} ${label}`;
  const symbol = score === 0 ? paint('red', '✗') : paint('yellow', '?');
  const details = [
    ...(score === 0 ? [`expected: ${shorten(expected, ANSWER_CHARACTERS)}`] : []),
    ...(actual ? [`actual: ${shorten(actual, ANSWER_CHARACTERS)}`] : []),
    reason,
  ];
  const heading = `${symbol} ${id} ${label}${layer ? paint('dim', ` (${layer})`) : ''}`;
  return [heading, ...details.map((line) => wrap(line, INDENT))].join('\n');
}

export function renderScorecard({ score, passed, byCategory, cases }: Scorecard): string[] {
  const lines = [...cases.map(renderGrade), ''];
  if (score === null) return [...lines, renderNoScore(cases)];
  const categories = Object.entries(byCategory ?? {}).map(([name, mean]) => [name, percent(mean)]);
  const outcome = passed ? paint('green', 'Passed') : paint('red', 'Did not pass');
  const total = `${countRight(cases)} of ${cases.length} (${percent(score)})`;
  return [
    ...lines,
    table([['Category', 'Score'], ...categories]),
    '',
    `${outcome}: ${total}. The pass mark is ${percent(PASS_MARK)}.`,
  ];
}

export function renderNoScore(cases: Grade[]): string {
  return wrap(`${paint('yellow', 'No score')}: ${describeGaps(cases)}`);
}

export function renderRun({ id, engine, usage, seconds }: Run): string {
  const spent = describeUsage({ ...usage, model: describeEngine(engine) });
  return paint('dim', `${spent} · ${seconds.toFixed(1)} s · run ${id}`);
}

const FIGURE_NAMES = ['Accuracy', 'Violation F1', 'Recall', 'Hard-tier F1', 'Wrong pass or fail'];

export function renderMetrics(
  engine: string,
  { metrics, baseline, layers }: BenchMetrics,
): string[] {
  const engines = [[engine, ...cellsOf(metrics)]];
  if (baseline) engines.push(['keyword baseline', ...cellsOf(baseline)]);
  const rules = Object.entries(metrics.byRule).map(([rule, figures]) => [
    rule,
    ...cellsOf(figures),
    show(baseline?.byRule[rule]?.accuracy, percent),
  ]);
  const confusion = Object.entries(metrics.confusion).map(([label, counts]) => [
    label,
    ...PREDICTIONS.map((verdict) => String(counts[verdict])),
  ]);
  const faults = Object.entries(layers).map(([layer, errors]) => `${layer} ${errors}`);
  return [
    table([['Engine', ...FIGURE_NAMES], ...engines]),
    ...(baseline ? [] : ['The keyword baseline has no keywords for these rules.']),
    '',
    table([['Rule', ...FIGURE_NAMES, 'Baseline accuracy'], ...rules]),
    '',
    table([['Label', ...PREDICTIONS.map((verdict) => `said ${verdict}`)], ...confusion]),
    '',
    `Errors by layer: ${faults.join(', ')}.`,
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
