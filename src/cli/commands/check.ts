import { InvalidArgumentError, type Command } from 'commander';
import { isFolder } from '../../input/files';
import { entriesAmong, type ReviewEntry } from '../../portfolio/entries';
import { withWarnings } from '../../portfolio/rows';
import { usesModel } from '../../review/engine';
import type { Verdict } from '../../review/results';
import { describeEstimate, estimateCost } from '../../review/runner/estimate';
import { inJobOrder } from '../../review/runner/in-order';
import type { Job, JobResult } from '../../review/runner/jobs';
import { prepareJournal, workspaceJournal } from '../../review/runner/journal';
import { runJobs } from '../../review/runner/run-jobs';
import { ignoringScope, loadPack } from '../../rules/pack';
import type { Rule } from '../../rules/rule';
import { InputError, messageOf } from '../../runtime/errors';
import { isInside } from '../../runtime/paths';
import { CheckReport } from '../check-report';
import { eachFileOption, familyOptions, inShard, reportSkipped } from '../folders';
import {
  collect,
  engineChoice,
  interruptSignal,
  jsonOption,
  modelOption,
  passwordOption,
  vocabularyOption,
  withOption,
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
  eachFile?: boolean;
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
    .addOption(withOption())
    .addOption(eachFileOption().conflicts('with'))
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

  const leases = await leasesAmong(paths, flags);
  const total = leases.length * rules.length;
  const engine = engineChoice(flags.model);
  if (pack.scope) printNote(`${pack.title}: ${pack.scope}`);
  if (usesModel(engine)) printNote(describeEstimate(estimateCost(total, engine, flags.batch)));

  const signal = interruptSignal();
  const journal = await openJournal(leases, flags);
  const { maxUsd, concurrency, batch, password, vocabulary, fresh: again } = flags;
  const results = runJobs(jobsFor(leases, rules), {
    ...{ engine, packs: [pack], journal, signal, retry: true, onActivity: printNote },
    ...{ maxUsd, concurrency, batch, password, vocabulary, again },
    inThisThread: leases.length === 1,
  });
  const report = new CheckReport(engine.model, flags);
  try {
    for await (const { job, result, resumed } of inJobOrder(withProgress(results, total))) {
      if (!('rule' in job && 'verdict' in result)) continue;
      setExitStatus(statusOf(result, flags));
      const lease = leases[Math.floor(Number(job.id) / rules.length)];
      const verdict = lease ? withWarnings(result, lease) : result;
      await report.add({
        document: job.path,
        with: lease?.later ?? [],
        rule: job.rule,
        verdict,
        resumed,
      });
    }
  } finally {
    report.close();
  }
  if (signal.aborted && journal) {
    printNote(`Run the same command again${again ? ', without --fresh,' : ''} to carry on.`);
  }
  signal.throwIfAborted();
}

/** What one set of verdicts is about. */
interface Lease extends Pick<ReviewEntry, 'path' | 'warnings'> {
  later: string[];
}

/** A folder that is empty, or cannot be listed, does not stop the rest. */
async function leasesAmong(paths: string[], flags: Flags): Promise<Lease[]> {
  const [path = '', other] = paths;
  const isOneFile = other === undefined && !(await isFolder(path));
  if (flags.with && !isOneFile)
    throw new InputError('--with', 'it goes with one lease, and no folder.');
  if (isOneFile && (flags.with ?? !flags.shard))
    return [{ path, later: flags.with ?? [], warnings: [] }];

  const found = await entriesAmong(paths, familyOptions(flags), (each) => each);
  const { entries, skipped } = inShard(found, paths, flags.shard);
  reportSkipped(skipped);
  for (const folder of paths) {
    if (!(await isFolder(folder)) || found.files.some((file) => isInside(folder, file.path)))
      continue;
    printError(`${folder}: this folder holds no PDF or Word files.`);
    setExitStatus(EXIT.failed);
  }
  return entries.map((entry) => ({
    ...entry,
    later: entry.files.slice(1).map((file) => file.path),
  }));
}

function* jobsFor(leases: Lease[], rules: Rule[]): Generator<Job> {
  let id = 0;
  for (const { path, later } of leases) {
    const files = { path, with: later.map((each) => ({ path: each })) };
    for (const rule of rules) yield { id: String(id++), ...files, rule };
  }
}

/** One lease starts no journal, since the cache spares it from being paid for twice. */
async function openJournal(
  leases: Lease[],
  { save, batch, shard }: Flags,
): Promise<string | undefined> {
  const isNeeded = leases.length > 1 || batch || shard;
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
