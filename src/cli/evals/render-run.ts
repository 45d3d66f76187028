import type { Grade } from '../../eval/grade';
import { describeEngine, type Run } from '../../eval/runs/run';
import { describeGaps, describeScore, PASS_MARK, percent, type Scorecard } from '../../eval/score';
import { describeUsage } from '../../model/usage';
import { shorten } from '../../runtime/wording';
import { paint, table, wrap } from '../output';

const ANSWER_CHARACTERS = 160;
const INDENT = '    ';

function renderGrade(grade: Grade): string {
  const { id, label, score, expected, actual, reason, layer } = grade;
  if (score === 1) return `${paint('green', '✓')} ${id} ${label}`;
  const symbol = score === 0 ? paint('red', '✗') : paint('yellow', '?');
  const details = [
    ...(score === 0 ? [`expected: ${shorten(expected, ANSWER_CHARACTERS)}`] : []),
    ...(actual ? [`actual: ${shorten(actual, ANSWER_CHARACTERS)}`] : []),
    reason,
  ];
  const heading = `${symbol} ${id} ${label}${renderLayer(layer)}`;
  return [heading, ...details.map((line) => wrap(line, INDENT))].join('\n');
}

export function renderWrongVerdict({ id, reason, layer }: Grade): string {
  return `${paint('red', '✗')} ${id}${renderLayer(layer)} ${reason}`;
}

function renderLayer(layer: Grade['layer']): string {
  return layer ? paint('dim', ` (${layer})`) : '';
}

export function renderScorecard({ score, passed, byCategory, cases }: Scorecard): string[] {
  const lines = [...cases.map(renderGrade), ''];
  if (score === null) return [...lines, renderNoScore(cases)];
  const categories = Object.entries(byCategory ?? {}).map(([name, mean]) => [name, percent(mean)]);
  const outcome = passed ? paint('green', 'Passed') : paint('red', 'Did not pass');
  return [
    ...lines,
    table([['Category', 'Score'], ...categories]),
    '',
    `${outcome}: ${describeScore(cases)}. The pass mark is ${percent(PASS_MARK)}.`,
  ];
}

export function renderNoScore(cases: Grade[]): string {
  return wrap(`${paint('yellow', 'No score')}: ${describeGaps(cases)}`);
}

export function renderRun({ id, engine, usage, seconds }: Run): string {
  const spent = describeUsage({ ...usage, model: describeEngine(engine) });
  return paint('dim', `${spent} · ${seconds.toFixed(1)} s · run ${id}`);
}
