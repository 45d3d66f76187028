import { InvalidArgumentError, type Command } from 'commander';
import { findDocuments } from '../../document/formats';
import { isFolder } from '../../input/files';
import { usesModel } from '../../review/engine';
import type { Verdict } from '../../review/results';
import { describeEstimate, estimateCost } from '../../review/runner/estimate';
import { inJobOrder } from '../../review/runner/in-order';
import type { Job, JobResult } from '../../review/runner/jobs';
import { prepareJournal, workspaceJournal } from '../../review/runner/journal';
import { runJobs } from '../../review/runner/run-jobs';
import { isInShard } from '../../review/runner/shard';
import { ignoringScope, loadPack } from '../../rules/pack';
import type { Rule } from '../../rules/rule';
import { messageOf } from '../../runtime/errors';
import { CheckReport } from '../check-report';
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
import { EXIT, printError, printNote, setExitStatus, showProgress } from '../output';
import { chooseRules } from '../rule-choice';
import {
  allowUnclearOption,
  batchOption,
  concurrencyOption,
  maxUsdOption,
  shardOption,
  type RunFlags,
} from '../run-options';

interface Flags extends SharedFlags, RunFlags {
  rules: string;
  only?: string[];
  ignoreScope?: boolean;
  trace?: boolean;
  fresh?: boolean;
  save: boolean;
}

export function register(program: Command): void {
  program
    .command('check')
    .description('check documents against a pack of rules')
    .argument('<path...>', 'PDF or Word files, or folders of them')
    .requiredOption('--rules <pack>', "a pack's name, or a folder or file of rules", onlyOnce)
    .option('--only <id>', 'check just this rule; may be given more than once', collect)
    .option('--ignore-scope', 'apply a statute even to a document that it does not govern')
    .addOption(allowUnclearOption())
    .option('--trace', 'show what was searched, seen and refused')
    .addOption(modelOption())
    .option('--fresh', 'run everything again, whatever earlier runs found')
    .option('--no-save', 'keep no results in .clauselight, so that a stopped run starts anew')
    .addOption(maxUsdOption())
    .addOption(concurrencyOption())
    .addOption(batchOption().conflicts('save'))
    .addOption(shardOption())
    .addOption(vocabularyOption())
    .addOption(passwordOption())
    .addOption(jsonOption())
    .action(check);
}

function onlyOnce(pack: string, earlier: string | undefined): string {
  if (earlier !== undefined) throw new InvalidArgumentError('Check one pack at a time.');
  return pack;
}

async function check(paths: string[], flags: Flags): Promise<void> {
  const pack = await loadPack(flags.rules, process.cwd());
  const rules = chooseRules(pack, flags.only).map((rule) =>
    flags.ignoreScope ? ignoringScope(rule) : rule,
  );
  if (rules.length === 0) return;

  const { shard } = flags;
  const files = (await filesIn(paths)).filter((file) => !shard || isInShard(file, paths, shard));
  const total = files.length * rules.length;
  const engine = engineChoice(flags.model);
  if (pack.scope) printNote(`${pack.title}: ${pack.scope}`);
  if (usesModel(engine)) printNote(describeEstimate(estimateCost(total, engine, flags.batch)));

  const signal = interruptSignal();
  const journal = await openJournal(files, flags);
  const { maxUsd, concurrency, batch, password, vocabulary, fresh: again } = flags;
  const results = runJobs(jobsFor(files, rules), {
    ...{ engine, packs: [pack], journal, signal, retry: true, onActivity: printNote },
    ...{ maxUsd, concurrency, batch, password, vocabulary, again },
  });
  const report = new CheckReport(engine.model, flags);
  try {
    for await (const { job, result, resumed } of inJobOrder(withProgress(results, total))) {
      if (!('rule' in job && 'verdict' in result)) continue;
      setExitStatus(statusOf(result, flags));
      await report.add({ document: job.path, rule: job.rule, verdict: result, resumed });
    }
  } finally {
    report.close();
  }
  if (signal.aborted && journal) {
    printNote(`Run the same command again${again ? ', without --fresh,' : ''} to carry on.`);
  }
  signal.throwIfAborted();
}

/** A folder that is empty, or cannot be listed, does not stop the rest. */
async function filesIn(paths: string[]): Promise<string[]> {
  const found: string[][] = [];
  for (const path of paths) {
    try {
      found.push(await findDocuments([path]));
    } catch (error) {
      printError(messageOf(error));
      setExitStatus(EXIT.failed);
    }
  }
  return [...new Set(found.flat())];
}

function* jobsFor(files: string[], rules: Rule[]): Generator<Job> {
  let id = 0;
  for (const path of files) {
    for (const rule of rules) yield { id: String(id++), path, rule };
  }
}

/** One file starts no journal, since the cache spares it from being paid for twice. */
async function openJournal(
  files: string[],
  { save, batch, shard }: Flags,
): Promise<string | undefined> {
  const isNeeded = files.length > 1 || batch || shard;
  if (!save || !(isNeeded || (await isFolder(workspaceJournal(process.cwd()))))) return undefined;
  try {
    return await prepareJournal(process.cwd());
  } catch (error) {
    if (batch) throw error;
    printNote(`This run cannot be resumed. ${messageOf(error)}`);
    return undefined;
  }
}

async function* withProgress(
  results: AsyncIterable<JobResult>,
  total: number,
): AsyncGenerator<JobResult> {
  let done = 0;
  showProgress('verdicts', done, total);
  for await (const result of results) {
    yield result;
    showProgress('verdicts', ++done, total);
  }
}

function statusOf({ verdict }: Verdict, { allowUnclear }: Flags): (typeof EXIT)[keyof typeof EXIT] {
  if (verdict === 'error') return EXIT.failed;
  return verdict === 'pass' || (verdict === 'unclear' && allowUnclear)
    ? EXIT.clean
    : EXIT.objection;
}
