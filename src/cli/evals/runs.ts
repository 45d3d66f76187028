import type { Command } from 'commander';
import { pdfReader } from '../../eval/pdf-reader';
import { executeRuns, worthResuming, type RunReport } from '../../eval/runs/execute';
import { describeEngine } from '../../eval/runs/run';
import { lockOfSuite, RunStore } from '../../eval/runs/run-store';
import type { Suite } from '../../eval/suite';
import { OFFLINE, usesModel, type EngineChoice } from '../../review/engine';
import { InputError } from '../../runtime/errors';
import {
  engineChoice,
  interruptSignal,
  jsonOption,
  modelOption,
  passwordOption,
  vocabularyOption,
  type SharedFlags,
} from '../options';
import {
  clearProgress,
  EXIT,
  print,
  printJson,
  printNote,
  setExitStatus,
  showProgress,
} from '../output';
import { readOptions } from '../reading';
import { concurrencyOption, maxUsdOption } from '../run-options';

export interface EvalFlags extends SharedFlags {
  wholeDocument?: boolean;
  resume?: boolean;
  maxUsd?: number;
  concurrency?: number;
}

/** How a command puts one run, for programs and for people. */
interface Presentation {
  fields: object;
  lines: string[];
}

type Presenter = (report: RunReport) => Presentation | Promise<Presentation>;

/** What a program is told where a run broke off with no report. */
const NO_RUN = { complete: false, score: null, passed: false, cases: [] };

export function addRunOptions(command: Command): Command {
  const models = modelOption();
  models.description += '; separate several with commas';
  return command
    .addOption(models)
    .option('--whole-document', 'a baseline: send a model all of each document, with no search')
    .option('--resume', 'finish the last run, without paying again for what it did')
    .addOption(maxUsdOption())
    .addOption(concurrencyOption())
    .addOption(vocabularyOption())
    .addOption(passwordOption())
    .addOption(jsonOption());
}

/** Runs a suite on each engine that the flags name, and prints each run as it ends. */
export async function runSuite(suite: Suite, flags: EvalFlags, present: Presenter): Promise<void> {
  const engines = enginesOf(flags);
  const { resume, maxUsd, concurrency, password, vocabulary } = flags;
  const store = new RunStore(process.cwd(), suite.folder, await lockOfSuite(suite, password));
  if (!resume) await noteUnfinished(store, suite, engines);
  let done = 0;
  const reports = executeRuns(suite, engines, {
    ...{ resume, maxUsd, concurrency, password, vocabulary },
    store,
    read: pdfReader(readOptions(password)),
    signal: interruptSignal(),
    onAttempt: () => showProgress('cases', ++done, suite.cases.length),
  });
  const runs: Record<string, unknown>[] = [];
  try {
    for await (const report of reports) {
      clearProgress();
      done = 0;
      const { fields, lines } = await present(report);
      runs.push(toRow(report, fields));
      if (!flags.json) print(...(runs.length > 1 ? [''] : []), ...lines);
      if (!report.complete) {
        printNote(
          `The run by ${describeEngine(report.run.engine)} failed. Add --resume to finish it.`,
        );
      }
    }
  } finally {
    const complete = runs.filter((run) => run.complete).length === engines.length;
    if (!complete) setExitStatus(EXIT.failed);
    if (flags.json) printJson(engines.length === 1 ? (runs[0] ?? NO_RUN) : { complete, runs });
  }
  if (!flags.json && engines.length > 1) {
    printNote('Rank these runs with "clauselight leaderboard".');
  }
}

function toRow(
  { run, cases, complete, score }: RunReport,
  fields: object,
): Record<string, unknown> {
  const { id, engine, usage, seconds, failure } = run;
  return { complete, score, ...fields, run: id, engine, usage, seconds, failure, cases };
}

async function noteUnfinished(
  store: RunStore,
  suite: Suite,
  engines: EngineChoice[],
): Promise<void> {
  if (!engines.some(usesModel)) return;
  const { runs } = await store.list();
  for (const engine of engines.filter((each) => worthResuming(runs, suite, each))) {
    printNote(`Starting afresh. --resume would finish the last run by ${describeEngine(engine)}.`);
  }
}

function enginesOf({ model, wholeDocument }: EvalFlags): EngineChoice[] {
  const given = model.match(/[^,\s][^,]*/g) ?? [OFFLINE];
  const names = new Set(given.map((name) => engineChoice(name).model));
  if (wholeDocument && names.size === 1 && names.has(OFFLINE)) {
    throw new InputError('--whole-document', 'this needs a model. Pick one with --model.');
  }
  return [...names].map((name) => ({
    ...engineChoice(name),
    wholeDocument: usesModel({ model: name }) && wholeDocument,
  }));
}
