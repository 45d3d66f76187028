import type { Command } from 'commander';
import { existsSync } from 'node:fs';
import { Tally } from '../../portfolio/cell';
import { loadColumns, scopesOf } from '../../portfolio/columns';
import { addColumns } from '../../portfolio/edit-plan';
import { caveatsOf } from '../../portfolio/exports/report';
import { needsRunning } from '../../portfolio/live-grid';
import { listEntries } from '../../portfolio/entries';
import { emptyPlan, readPlan, updatePlan } from '../../portfolio/review';
import type { Plan, Review } from '../../portfolio/review';
import { runRows, storedRows, type RowSource } from '../../portfolio/rows';
import type { CellOptions } from '../../portfolio/second-model';
import { SignOffStore } from '../../portfolio/sign-offs/store';
import { usesModel } from '../../review/engine';
import { describeEstimate, estimateCost } from '../../review/runner/estimate';
import { workspaceJournal } from '../../review/runner/journal';
import { InputError } from '../../runtime/errors';
import { eachFileOption, familyOptions, inShard, reportSkipped } from '../folders';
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
  eachFile?: boolean;
  ignoreScope?: boolean;
  quotes?: boolean;
  estimate?: boolean;
  fresh?: boolean;
}

export function register(program: Command): void {
  program
    .command('review')
    .description("fill a folder's review grid: documents against rules and questions")
    .argument('<folder>', 'a folder of PDF and Word files, or one such file')
    .option('--rules <pack>', "a pack's name, or a folder or file of rules", collect)
    .option(
      '--questions <set>',
      '"lease-abstract", "commercial-abstract", or a YAML file of questions',
      collect,
    )
    .option('--ask <question>', 'one more question', collect)
    .option('--add', 'add these columns to the saved ones, rather than replace them')
    .addOption(eachFileOption())
    .option('--ignore-scope', 'apply a statute even to a document that it does not govern')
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
  if (!existsSync(folder)) throw new InputError(folder, 'there is no such file or folder.');
  const plan = withFlags(
    replacesColumns(flags) ? emptyPlan(review) : await readPlan(review),
    flags,
  );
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
  const found = await listEntries(review, familyOptions(flags));
  const { entries, skipped } = inShard(found, [folder], shard);
  reportSkipped(skipped);
  if (found.entries.length === 0)
    throw new InputError(folder, 'this folder holds no PDF or Word files.');
  const source: RowSource = { entries, columns, store, passwordOf: () => flags.password };
  const options: CellOptions = {
    second: plan.secondModel === undefined ? undefined : engineChoice(plan.secondModel),
    ...{ engine, packs, maxUsd, concurrency, batch, vocabulary, again },
    journal: workspaceJournal(review.workspace),
    signal: interruptSignal(),
  };
  if (flags.estimate || usesModel(engine)) await showEstimate(source, options, flags);
  if (flags.estimate) return;
  await save(review, engine.model, flags);
  scopesOf(columns).forEach((scope) => printNote(scope));
  await run(source, options, flags);
}

function replacesColumns({ rules, questions, ask, add }: Flags): boolean {
  return (rules ?? questions ?? ask) !== undefined && !add;
}

function withFlags(plan: Plan, { rules, questions, ask, ignoreScope }: Flags): Plan {
  return { ...addColumns(plan, { rules, questionSets: questions, questions: ask }), ignoreScope };
}

/** Names what is dropped, as a question that was typed into the grid is kept nowhere else. */
async function save(review: Review, model: string, flags: Flags): Promise<void> {
  const partsOf = ({ rules, questionSets, questions }: Plan): string[] => [
    ...rules,
    ...questionSets,
    ...questions.map(({ question }) => `“${question}”`),
  ];
  const replaces = replacesColumns(flags);
  const edit = (before: Plan): Plan => {
    const plan = withFlags(replaces ? emptyPlan(review) : before, flags);
    const dropped = partsOf(before).filter((part) => !partsOf(plan).includes(part));
    if (dropped.length > 0) {
      printNote(`No longer in this review (--add keeps columns): ${dropped.join(', ')}.`);
    }
    return { ...plan, model, eachFile: flags.eachFile ?? false };
  };
  await updatePlan(review, edit, { replaces });
}

/** Counts only the cells that the journal lacks. */
async function showEstimate(source: RowSource, options: CellOptions, flags: Flags): Promise<void> {
  let cells = 0;
  for await (const row of storedRows(source, options)) {
    cells += row.cells.filter(({ result }) => flags.fresh ?? needsRunning(result)).length;
  }
  const estimate = estimateCost(cells, options.engine, flags.batch);
  if (!flags.estimate) printNote(describeEstimate(estimate));
  else if (flags.json) printJson(estimate);
  else print(describeEstimate(estimate));
}

async function run(source: RowSource, options: CellOptions, flags: Flags): Promise<void> {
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
