import { InvalidArgumentError, type Command } from 'commander';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { loadBenchmark, prepareLeases, STANDARD_LEASES } from '../../eval/bench/benchmark';
import { LABELS_FILE } from '../../eval/bench/labels';
import {
  describeCheapest,
  differences,
  rankRuns,
  type CaseDifference,
  type Leaderboard,
  type LeaderboardRow,
} from '../../eval/runs/leaderboard';
import { lockOfSuite, RunStore } from '../../eval/runs/run-store';
import { PASS_MARK } from '../../eval/score';
import type { Suite } from '../../eval/suite';
import { CASES_FILE } from '../../eval/task/cases-file';
import { describeLeaks } from '../../eval/task/inspect';
import { loadTask, suiteOfTask } from '../../eval/task/task';
import { InputError } from '../../runtime/errors';
import { formatCost, percent, shorten } from '../../runtime/wording';
import { jsonOption, passwordOption } from '../options';
import { print, printJson, printNote, table, wrap } from '../output';

interface LeaderboardFlags {
  bar: number;
  compare?: string[];
  rules?: string;
  password?: string;
  json?: boolean;
}

const ANSWER_CHARACTERS = 36;

export function registerLeaderboard(program: Command): void {
  program
    .command('leaderboard')
    .description('rank the stored runs of a task or a benchmark by score, then by cost')
    .argument('[folder]', 'a task or a labelled folder (default: the generated benchmark)')
    .option('--bar <score>', 'name the cheapest run that scores this much', parseBar, PASS_MARK)
    .option('--compare <runs...>', 'show the cases that differ between two runs, by rank or id')
    .option('--rules <pack>', 'the pack that a benchmark was run with')
    .addOption(passwordOption())
    .addOption(jsonOption())
    .action(showLeaderboard);
}

async function showLeaderboard(folder: string | undefined, flags: LeaderboardFlags): Promise<void> {
  const suite = await loadSuite(folder, flags.rules);
  const lock = await lockOfSuite(suite, flags.password);
  const { runs, problems } = await new RunStore(process.cwd(), suite.folder, lock).list();
  for (const problem of problems) printNote(problem);
  const board = await rankRuns(suite, runs, flags.bar);
  const compared = flags.compare && compare(board, flags.compare);
  if (flags.json) printJson({ ...board, differences: compared?.cases });
  else print(...(compared ? renderDifferences(compared) : renderLeaderboard(board)));
}

async function loadSuite(given: string | undefined, rules: string | undefined): Promise<Suite> {
  const folder = given ?? (await prepareLeases(process.cwd(), STANDARD_LEASES));
  const holds = (name: string): boolean => existsSync(join(folder, name));
  if (holds(LABELS_FILE) && !holds(CASES_FILE)) return loadBenchmark(folder, process.cwd(), rules);
  const task = await loadTask(folder);
  const leaks = await describeLeaks(task);
  if (leaks) printNote(leaks);
  return suiteOfTask(task);
}

function parseBar(value: string): number {
  const share = value.endsWith('%') ? Number(value.slice(0, -1)) / 100 : Number(value);
  if (share >= 0 && share <= 1) return share;
  throw new InvalidArgumentError('Give a score from 0 to 1, or a percentage such as 90%.');
}

interface RunComparison {
  runs: string[];
  cases: CaseDifference[];
}

function compare({ ranking }: Leaderboard, names: string[]): RunComparison {
  const [first, second, third] = names.map((name) => {
    const found = ranking.find(({ run }, at) => name === run || name === String(at + 1));
    if (!found) throw new InputError('--compare', `no ranked run has the rank or id "${name}".`);
    return found;
  });
  if (!first || !second || third) throw new InputError('--compare', 'name two runs.');
  return { runs: [first.run, second.run], cases: differences(first, second) };
}

function renderDifferences({ runs, cases }: RunComparison): string[] {
  if (cases.length === 0) return ['These runs got the same cases right.'];
  const rows = cases.map(({ id, label, results }) => [
    `${id} ${label}`,
    ...results.map(
      ({ score, actual }) => `${score ? '✓' : '✗'} ${shorten(actual, ANSWER_CHARACTERS)}`,
    ),
  ]);
  return [table([['Case', ...runs], ...rows])];
}

function renderLeaderboard(board: Leaderboard): string[] {
  const { name, ranking, otherVersions, unfinished } = board;
  const current =
    ranking.length > 0
      ? [renderRanking(ranking), '', wrap(describeCheapest(board))]
      : [`No complete run of this version of ${name} is stored in this folder.`];
  return [
    ...current,
    ...otherVersions.flatMap((other) => [
      '',
      `Another version (${other.version.slice(0, 8)}), not comparable:`,
      renderRanking(other.ranking),
    ]),
    ...(unfinished.length > 0 ? ['', 'Unfinished, with no score:'] : []),
    ...unfinished.map(({ run, failure }) => wrap(`${run}: ${failure}`, '  ')),
  ];
}

function renderRanking(ranking: LeaderboardRow[]): string {
  const rows = ranking.map(({ engine, score, interval, usd, tokens, seconds, run }, at) => [
    String(at + 1),
    engine,
    percent(score),
    interval.map(percent).join('–'),
    formatCost(usd),
    tokens.toLocaleString('en'),
    `${seconds.toFixed(1)} s`,
    run,
  ]);
  return table([
    ['#', 'Engine', 'Score', '95% interval', 'Cost', 'Tokens', 'Time', 'Run'],
    ...rows,
  ]);
}
