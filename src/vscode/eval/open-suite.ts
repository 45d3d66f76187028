import { join } from 'node:path';
import { loadBenchmark, prepareLeases, STANDARD_LEASES } from '../../eval/bench/benchmark';
import { gradeCase, type Grade } from '../../eval/grade';
import {
  attemptAt,
  describeEngine,
  gradeRun,
  type CaseAttempt,
  type Run,
} from '../../eval/runs/run';
import { RunStore } from '../../eval/runs/run-store';
import { describeScore } from '../../eval/score';
import type { Case, Suite } from '../../eval/suite';
import { CASES_FILE } from '../../eval/task/cases-file';
import { describeLeaks } from '../../eval/task/inspect';
import { loadTask, suiteOfTask } from '../../eval/task/task';
import type { Place } from '../../input/problem';
import type { Lock } from '../../store/lock';

export interface SuiteSource {
  kind: 'task' | 'labelled' | 'generated';
  folder: string;
  /** Where its runs are stored. */
  workspace: string;
}

/** A case with its newest attempt, judged by the case as it stands now. */
export interface CaseState {
  current: Case;
  /** Where a task's case is written. */
  place?: Place & { file: string };
  /** It has no `attempt` where the newest run ended before it came to this case. */
  latest?: { attempt?: CaseAttempt; engine: string; grade: Grade };
}

/** A task or a benchmark as it is on disk, with its stored runs. */
export interface OpenSuite {
  source: SuiteSource;
  suite: Suite;
  store: RunStore;
  runs: Run[];
  /** Stored runs that could not be read. */
  problems: string[];
  /** A warning, where a question gives its own answer away. */
  leaks?: string;
  cases: CaseState[];
}

export async function openSuite(source: SuiteSource, lock: Lock | undefined): Promise<OpenSuite> {
  const { suite, places, leaks } = await loadSource(source);
  const store = new RunStore(source.workspace, source.folder, lock);
  const { runs, problems } = await store.list();
  const file = join(source.folder, CASES_FILE);
  const cases: CaseState[] = [];
  for (const [at, current] of suite.cases.entries()) {
    const place = places[at] && { ...places[at], file };
    cases.push({ current, place, latest: await latestOf(current, runs, suite) });
  }
  return { source, suite, store, runs, problems, leaks, cases };
}

export function isFailing({ latest }: CaseState): boolean {
  return latest?.grade.score === 0;
}

/** Whether its last run gave it no score, as after a stop or a refused key. */
export function isUnfinished({ latest }: CaseState): boolean {
  return latest?.grade.score === null;
}

/** What stands beside a suite's name. Its tick shows only the cases that have a result. */
export async function describeSuite(open: OpenSuite): Promise<string> {
  const { cases, leaks } = open;
  const waiting = cases.filter(({ latest }) => !latest).length;
  const parts = [
    leaks && 'has a leak',
    await describeLastRun(open),
    waiting > 0 && waiting < cases.length && `${waiting} of ${cases.length} not run`,
  ];
  return parts.filter(Boolean).join(', ');
}

/** The newest run of all of this version, judged by the cases as they stand now. */
async function describeLastRun({ suite, runs }: OpenSuite): Promise<string | undefined> {
  const run = runs.find((each) => !each.only && each.suite.version === suite.version);
  if (!run) return undefined;
  const outcome = run.failure
    ? 'unfinished, no score'
    : describeScore(await gradeRun(run, suite.cases));
  return `${describeEngine(run.engine)}: ${outcome}`;
}

async function loadSource(
  source: SuiteSource,
): Promise<Pick<OpenSuite, 'suite' | 'leaks'> & { places: Place[] }> {
  const { kind, folder, workspace } = source;
  if (kind === 'generated') await prepareLeases(workspace, STANDARD_LEASES);
  if (kind !== 'task') return { suite: await loadBenchmark(folder, workspace), places: [] };
  const task = await loadTask(folder);
  const places = task.cases.map(({ at }) => task.placeOf(['cases', at, 'id']));
  return { suite: await suiteOfTask(task), places, leaks: await describeLeaks(task) };
}

async function latestOf(current: Case, runs: Run[], suite: Suite): Promise<CaseState['latest']> {
  for (const run of runs) {
    const attempt = attemptAt(run, current);
    const wasDue = run.suite.version === suite.version && (run.only?.includes(current.id) ?? true);
    if (!attempt && !(wasDue && run.failure)) continue;
    const grade = await gradeCase(current, attempt?.output);
    if (!attempt) grade.reason = `The run ended early. ${run.failure ?? ''}`;
    return { attempt, engine: describeEngine(run.engine), grade };
  }
  return undefined;
}
