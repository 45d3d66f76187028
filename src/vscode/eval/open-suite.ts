import { join } from 'node:path';
import { loadBenchmark, prepareLeases, STANDARD_LEASES } from '../../eval/bench/benchmark';
import { gradeCase, type Grade } from '../../eval/grade';
import { attemptAt, describeEngine, gradeRun, type Attempt, type Run } from '../../eval/runs/run';
import { RunStore } from '../../eval/runs/run-store';
import { describeScore } from '../../eval/score';
import type { Case, Suite } from '../../eval/suite';
import { CASES_FILE } from '../../eval/task/cases-file';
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
  latest?: { attempt: Attempt; engine: string; grade: Grade };
}

/** A task or a benchmark as it is on disk, with its stored runs. */
export interface OpenSuite {
  source: SuiteSource;
  suite: Suite;
  store: RunStore;
  runs: Run[];
  /** Stored runs that could not be read. */
  problems: string[];
  cases: CaseState[];
}

export async function openSuite(source: SuiteSource, lock: Lock | undefined): Promise<OpenSuite> {
  const { suite, places } = await loadSource(source);
  const store = new RunStore(source.workspace, source.folder, lock);
  const { runs, problems } = await store.list();
  const file = join(source.folder, CASES_FILE);
  const cases: CaseState[] = [];
  for (const [at, current] of suite.cases.entries()) {
    const place = places[at] && { ...places[at], file };
    cases.push({ current, place, latest: await latestOf(current, runs) });
  }
  return { source, suite, store, runs, problems, cases };
}

export function isFailing({ latest }: CaseState): boolean {
  return latest?.grade.score === 0;
}

/** The newest run of all of this version, judged by the cases as they stand now. */
export async function describeLastRun({ suite, runs }: OpenSuite): Promise<string | undefined> {
  const run = runs.find((each) => !each.only && each.suite.version === suite.version);
  if (!run) return undefined;
  const outcome = run.failure ? 'no score' : describeScore(await gradeRun(run, suite.cases));
  return `${describeEngine(run.engine)}: ${outcome}`;
}

async function loadSource(source: SuiteSource): Promise<{ suite: Suite; places: Place[] }> {
  const { kind, folder, workspace } = source;
  if (kind === 'generated') await prepareLeases(workspace, STANDARD_LEASES);
  if (kind !== 'task') return { suite: await loadBenchmark(folder, workspace), places: [] };
  const task = await loadTask(folder);
  const places = task.cases.map(({ at }) => task.placeOf(['cases', at, 'id']));
  return { suite: await suiteOfTask(task), places };
}

async function latestOf(current: Case, runs: Run[]): Promise<CaseState['latest']> {
  for (const run of runs) {
    const attempt = attemptAt(run, current);
    if (!attempt) continue;
    const grade = await gradeCase(current, attempt.output);
    return { attempt, engine: describeEngine(run.engine), grade };
  }
  return undefined;
}
