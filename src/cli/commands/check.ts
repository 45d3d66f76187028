import { InvalidArgumentError, type Command } from 'commander';
import { findPdfs } from '../../input/files';
import { OFFLINE } from '../../review/engine';
import type { Verdict } from '../../review/results';
import { describeEstimate, estimateCost } from '../../review/runner/estimate';
import { inJobOrder } from '../../review/runner/in-order';
import type { Job, JobResult } from '../../review/runner/jobs';
import { workspaceJournal } from '../../review/runner/journal';
import { runJobs } from '../../review/runner/run-jobs';
import { isInShard } from '../../review/runner/shard';
import { selectRules } from '../../review/select-rules';
import { loadPack } from '../../rules/pack';
import type { Rule } from '../../rules/rule';
import { messageOf } from '../../runtime/errors';
import { prepareStore } from '../../store/workspace';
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
  trace?: boolean;
  fresh?: boolean;
  save: boolean;
}

export function register(program: Command): void {
  program
    .command('check')
    .description('check PDFs against a pack of rules')
    .argument('<path...>', 'PDFs, or folders of them')
    .requiredOption('--rules <pack>', "a pack's name, or a folder or file of rules", onlyOnce)
    .option('--only <id>', 'check just this rule; may be given more than once', collect)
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
  const { rules, problems, isComplete } = selectRules(pack, flags.only);
  problems.forEach((problem) => printError(problem));
  if (!isComplete) setExitStatus(EXIT.failed);
  if (rules.length === 0) return;

  const { shard } = flags;
  const files = (await findPdfs(paths)).filter((file) => !shard || isInShard(file, paths, shard));
  const total = files.length * rules.length;
  const engine = engineChoice(flags.model);
  if (pack.scope) printNote(`${pack.title}: ${pack.scope}`);
  if (engine.model !== OFFLINE)
    printNote(describeEstimate(estimateCost(total, engine, flags.batch)));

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
  if (signal.aborted && journal) printNote('Run the same command again to carry on.');
  signal.throwIfAborted();
}

function* jobsFor(files: string[], rules: Rule[]): Generator<Job> {
  let id = 0;
  for (const path of files) {
    for (const rule of rules) yield { id: String(id++), path, rule };
  }
}

/** One file leaves nothing behind: the cache already spares it from being paid for twice. */
async function openJournal(
  files: string[],
  { save, batch, shard }: Flags,
): Promise<string | undefined> {
  if (!save || (files.length <= 1 && !batch && !shard)) return undefined;
  try {
    await prepareStore(process.cwd());
    return workspaceJournal(process.cwd());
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
