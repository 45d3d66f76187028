import type { Command } from 'commander';
import { Tally } from '../../portfolio/cell';
import { loadColumns, scopesOf } from '../../portfolio/columns';
import { addColumns } from '../../portfolio/edit-plan';
import { caveatsOf } from '../../portfolio/exports/report';
import { needsRunning } from '../../portfolio/live-grid';
import { emptyPlan, listEntries, readPlan, writePlan } from '../../portfolio/review';
import type { Plan, Review } from '../../portfolio/review';
import { runRows, storedRows, type RowSource } from '../../portfolio/rows';
import { SignOffStore } from '../../portfolio/sign-offs/store';
import { OFFLINE } from '../../review/engine';
import { describeEstimate, estimateCost } from '../../review/runner/estimate';
import type { RunOptions } from '../../review/runner/jobs';
import { workspaceJournal } from '../../review/runner/journal';
import { isInShard } from '../../review/runner/shard';
import { InputError } from '../../runtime/errors';
import {
  collect,
  engineChoice,
  interruptSignal,
  jsonOption,
  modelOption,
  passwordOption,
  vocabularyOption,
  type SharedFlags,
} from '../options';
import { EXIT, print, printError, printJson, printNote, setExitStatus } from '../output';
import { ReviewPrinter } from '../review-printer';
import {
  allowUnclearOption,
  batchOption,
  concurrencyOption,
  maxUsdOption,
  shardOption,
  type RunFlags,
} from '../run-options';
import { registerExport } from './export';
import { registerMerge } from './merge';
import { registerSignOff } from './sign-off';

interface Flags extends SharedFlags, RunFlags {
  rules?: string[];
  questions?: string[];
  ask?: string[];
  add?: boolean;
  quotes?: boolean;
  estimate?: boolean;
  fresh?: boolean;
}

export function register(program: Command): void {
  program
    .command('review')
    .description("fill a folder's review grid: documents against rules and questions")
    .argument('<folder>', 'a folder of PDFs, or one PDF')
    .option('--rules <pack>', "a pack's name, or a folder or file of rules", collect)
    .option('--questions <set>', '"lease-abstract", or a YAML file of questions', collect)
    .option('--ask <question>', 'one more question', collect)
    .option('--add', 'add these columns to the saved ones, rather than replace them')
    .option('--quotes', "show each cell's reason and quotes")
    .addOption(allowUnclearOption())
    .addOption(modelOption())
    .option('--estimate', 'say what the run would cost, and run nothing')
    .option('--fresh', 'run every cell again, whatever earlier runs found')
    .addOption(maxUsdOption())
    .addOption(concurrencyOption())
    .addOption(batchOption())
    .addOption(shardOption())
    .addOption(vocabularyOption())
    .addOption(passwordOption())
    .addOption(jsonOption())
    .addHelpText(
      'after',
      '\n--rules, --questions and --ask may be repeated. With none, the saved columns are used.',
    )
    .action(reviewFolder);
  registerSignOff(program);
  registerExport(program);
  registerMerge(program);
}

async function reviewFolder(folder: string, flags: Flags): Promise<void> {
  const review = { workspace: process.cwd(), folder };
  const engine = engineChoice(flags.model);
  const entries = await listEntries(review);
  if (entries.length === 0) throw new InputError(folder, 'this folder holds no PDF files.');
  const plan = await planFor(review, flags);
  const { columns, packs, problems } = await loadColumns(plan, review.workspace);
  const store = await SignOffStore.open(review.workspace);
  for (const problem of [...problems, ...store.problems]) {
    printError(problem);
    setExitStatus(EXIT.failed);
  }
  if (columns.length === 0) {
    throw new InputError(folder, 'its review has no columns. Give --rules, --questions or --ask.');
  }

  const { shard, maxUsd, concurrency, batch, vocabulary, fresh: again } = flags;
  const source: RowSource = {
    entries: entries.filter(({ path }) => !shard || isInShard(path, [folder], shard)),
    columns,
    store,
    passwordOf: () => flags.password,
  };
  const options: RunOptions = {
    ...{ engine, packs, maxUsd, concurrency, batch, vocabulary, again },
    journal: workspaceJournal(review.workspace),
    signal: interruptSignal(),
  };
  if (flags.estimate || engine.model !== OFFLINE) await showEstimate(source, options, flags);
  if (flags.estimate) return;
  await save(review, { ...plan, model: engine.model });
  scopesOf(columns).forEach((scope) => printNote(scope));
  await run(source, options, flags);
}

async function planFor(review: Review, { rules, questions, ask, add }: Flags): Promise<Plan> {
  const replaces = (rules ?? questions ?? ask) !== undefined && !add;
  const base = replaces ? emptyPlan(review) : await readPlan(review);
  return addColumns(base, { rules, questionSets: questions, questions: ask });
}

/** Names what is dropped, as a question that was typed into the grid is kept nowhere else. */
async function save(review: Review, plan: Plan): Promise<void> {
  const partsOf = ({ rules, questionSets, questions }: Plan): string[] => [
    ...rules,
    ...questionSets,
    ...questions.map(({ question }) => `“${question}”`),
  ];
  const before = await readPlan(review).catch(() => plan);
  const dropped = partsOf(before).filter((part) => !partsOf(plan).includes(part));
  await writePlan(review, plan);
  if (dropped.length > 0) {
    printNote(`No longer in this review (--add keeps columns): ${dropped.join(', ')}.`);
  }
}

/** Counts only the cells that the journal lacks. */
async function showEstimate(source: RowSource, options: RunOptions, flags: Flags): Promise<void> {
  let cells = 0;
  for await (const row of storedRows(source, options)) {
    cells += row.cells.filter(({ result }) => flags.fresh ?? needsRunning(result)).length;
  }
  const estimate = estimateCost(cells, options.engine, flags.batch);
  if (!flags.estimate) printNote(describeEstimate(estimate));
  else if (flags.json) printJson(estimate);
  else print(describeEstimate(estimate));
}

async function run(source: RowSource, options: RunOptions, flags: Flags): Promise<void> {
  const tally = new Tally();
  const cells = source.entries.length * source.columns.length;
  const printer = new ReviewPrinter(options.engine.model, cells, flags);
  const rows = runRows(source, { ...options, retry: true, onActivity: printNote }, (done) =>
    printer.count(done),
  );
  try {
    for await (const row of rows) {
      row.cells.forEach((cell) => tally.add(cell));
      await printer.add(row);
    }
  } finally {
    printer.close(tally);
  }
  caveatsOf({ problems: [] }, tally).forEach((caveat) => printNote(caveat));
  const objections = tally.of('fail') + tally.of('unverified') + tally.of('stale');
  if (objections > 0 || (tally.of('unclear') > 0 && !flags.allowUnclear)) {
    setExitStatus(EXIT.objection);
  }
  if (tally.unfinished > 0) setExitStatus(EXIT.failed);
  if (options.signal?.aborted) printNote('Stopped. Run the same command again to carry on.');
}
