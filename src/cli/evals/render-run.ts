import type { Grade } from '../../eval/grade';
import { describeEngine, type Run } from '../../eval/runs/run';
import { describeScore, PASS_MARK, type Scorecard } from '../../eval/score';
import { describeUsage } from '../../model/usage';
import { count, percent, shorten } from '../../runtime/wording';
import { paint, table, wrap } from '../output';

const ANSWER_CHARACTERS = 160;
const IDS_CHARACTERS = 96;
const INDENT = '    ';

function renderGrade(grade: Grade): string {
  const { id, label, score, expected, actual, reason, layer } = grade;
  if (score === 1) return `${paint('green', '✓')} ${id} ${label}`;
  const details = [
    `expected: ${shorten(expected, ANSWER_CHARACTERS)}`,
    ...(actual ? [`actual: ${shorten(actual, ANSWER_CHARACTERS)}`] : []),
    reason,
  ];
  const heading = `${paint('red', '✗')} ${id} ${label}${renderLayer(layer)}`;
  return [heading, ...details.map((line) => wrap(line, INDENT))].join('\n');
}

export function renderWrongVerdict({ id, reason, layer }: Grade): string {
  return `${paint('red', '✗')} ${id}${renderLayer(layer)} ${reason}`;
}

function renderLayer(layer: Grade['layer']): string {
  return layer ? paint('dim', ` (${layer})`) : '';
}

export function renderScorecard({ score, passed, byCategory, cases }: Scorecard): string[] {
  const lines = [...cases.filter((grade) => grade.score !== null).map(renderGrade), ''];
  if (score === null) return [...lines, ...renderNoScore(cases)];
  const categories = Object.entries(byCategory ?? {}).map(([name, mean]) => [name, percent(mean)]);
  const outcome = passed ? paint('green', 'Passed') : paint('red', 'Did not pass');
  return [
    ...lines,
    table([['Category', 'Score'], ...categories]),
    '',
    `${outcome}: ${describeScore(cases)}. The pass mark is ${percent(PASS_MARK)}.`,
  ];
}

/** Lost cases mostly share one cause, which is said once. */
export function renderNoScore(cases: Grade[]): string[] {
  const lost = cases.filter(({ score }) => score === null);
  const causes = [...Map.groupBy(lost, ({ reason }) => reason)].flatMap(([reason, grades]) => [
    `${paint('yellow', '?')} ${shorten(grades.map(({ id }) => id).join(', '), IDS_CHARACTERS)}`,
    wrap(reason, INDENT),
  ]);
  return [...causes, `No score: ${lost.length} of ${count(cases.length, 'case')} did not finish.`];
}

export function renderRun({ id, engine, usage, seconds }: Run): string {
  const spent = describeUsage({ ...usage, model: describeEngine(engine) });
  return paint('dim', `${spent} · ${seconds.toFixed(1)} s · run ${id}`);
}
