import type { Command } from 'commander';
import { pdfReader } from '../../eval/pdf-reader';
import { RunStore } from '../../eval/runs/run-store';
import { readAnswers, runOfAnswers, scoreAnswers } from '../../eval/task/answers';
import { buildTask } from '../../eval/task/build';
import { HARNESS_FILE } from '../../eval/task/harness';
import { describeLeaks } from '../../eval/task/inspect';
import { hasOwnHarnessFile } from '../../eval/task/layout';
import { copySampleTask } from '../../eval/task/sample';
import { loadTask, suiteOfTask, type Task } from '../../eval/task/task';
import { describeProblem } from '../../input/problem';
import { count } from '../../runtime/wording';
import { registerHarness } from '../evals/harness';
import { registerLeaderboard } from '../evals/leaderboard';
import { renderRun, renderScorecard } from '../evals/render-run';
import { addRunOptions, runSuite, type EvalFlags } from '../evals/runs';
import { registerSolve } from '../evals/solve';
import { jsonOption, passwordOption, type SharedFlags } from '../options';
import { EXIT, print, printJson, printNote, setExitStatus } from '../output';
import { readOptions } from '../reading';

const FOLDER = 'a folder with a gold.cases.json';

export function register(program: Command): void {
  const task = program.command('task').description('build, run and score question tasks');
  task
    .command('new')
    .description('start a task from a copy of the bundled one')
    .argument('<folder>', 'a new folder')
    .action(create);
  task
    .command('build')
    .description('check the cases for leaks and faults, and write the files for the trap harness')
    .argument('<folder>', FOLDER)
    .addOption(passwordOption())
    .addOption(jsonOption())
    .action(build);
  addRunOptions(
    task.command('run').description('answer every case, and judge').argument('<folder>', FOLDER),
  ).action(run);
  task
    .command('score')
    .description('judge answers that were made elsewhere')
    .argument('<folder>', FOLDER)
    .requiredOption('--answers <file>', 'one {"id", "stdout"} a line')
    .option('--save-as <name>', 'put the answers on the leaderboard under this name')
    .addOption(jsonOption())
    .action(score);
  registerHarness(task);
  registerSolve(program);
  registerLeaderboard(program);
}

async function create(folder: string): Promise<void> {
  await copySampleTask(folder);
  print(
    `Wrote a task to ${folder}. Edit its gold.cases.json, or try "clauselight task run" on it.`,
  );
}

async function build(folder: string, flags: SharedFlags): Promise<void> {
  const task = await loadTask(folder);
  const { built, cases, problems } = await buildTask(task, pdfReader(readOptions(flags.password)));
  for (const { severity, code, ...problem } of problems) {
    const message = `${severity}: ${problem.message}`;
    (flags.json ? printNote : print)(describeProblem(task.file, { ...problem, message }));
    if (severity === 'error') setExitStatus(code === 'leak' ? EXIT.objection : EXIT.failed);
  }
  if (built && (await hasOwnHarnessFile(task.folder))) {
    printNote(`${HARNESS_FILE} is your own, so it was left as it is. Check its list of cases.`);
  }
  if (flags.json) printJson({ built, cases, problems });
  else if (built) print(`Built ${count(cases.length, 'case')} in ${task.folder}.`);
  else print('The build was refused, and nothing was changed.');
}

async function run(folder: string, flags: EvalFlags): Promise<void> {
  const task = await loadTask(folder);
  await objectToLeaks(task);
  await runSuite(await suiteOfTask(task), flags, (report) => {
    const { passed, byCategory } = report;
    if (!passed) setExitStatus(EXIT.objection);
    return {
      fields: { passed, byCategory },
      lines: [...renderScorecard(report), renderRun(report.run)],
    };
  });
}

async function score(
  folder: string,
  flags: { answers: string; saveAs?: string; json?: boolean },
): Promise<void> {
  const task = await loadTask(folder);
  await objectToLeaks(task);
  const answers = await readAnswers(flags.answers, task);
  const card = await scoreAnswers(task, answers);
  if (flags.saveAs && card.complete) {
    const saved = runOfAnswers(await suiteOfTask(task), flags.saveAs, answers, card.score);
    await new RunStore(process.cwd(), task.folder).save(saved);
  }
  if (flags.json) printJson(card);
  else print(...renderScorecard(card));
  if (!card.passed) setExitStatus(card.complete ? EXIT.objection : EXIT.failed);
}

async function objectToLeaks(task: Task): Promise<void> {
  const leaks = await describeLeaks(task);
  if (!leaks) return;
  printNote(`${leaks} See "clauselight task build".`);
  setExitStatus(EXIT.objection);
}
