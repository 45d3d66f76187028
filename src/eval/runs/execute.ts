import type { Job, RunOptions } from '../../review/runner/jobs';
import { runJobs } from '../../review/runner/run-jobs';
import { storedResultSchema } from '../../review/stored-result';
import { InputError } from '../../runtime/errors';
import { gradeCase, type Grade } from '../grade';
import { diagnose } from '../layer';
import { describeGaps, scorecardOf, type Scorecard } from '../score';
import { inputOf, type Case, type ReadPdf, type Suite } from '../suite';
import { describeEngine, gradeRun, usageOf, type Attempt, type Run } from './run';
import { newRun, type RunStore } from './run-store';

export interface ExecuteOptions extends Omit<RunOptions, 'journal' | 'journalOnly' | 'fresh'> {
  store: RunStore;
  read: ReadPdf;
  /** The ids of the cases to run, where not all. */
  only?: string[];
  /** An unfinished run to carry on. What it has paid for is not asked again. */
  resume?: Run;
  onAttempt?: (attempt: Attempt, grade: Grade) => void;
}

export interface RunReport extends Scorecard {
  run: Run;
}

/** Runs a suite on one engine, always afresh, and stores the run however it ends. */
export async function executeRun(suite: Suite, options: ExecuteOptions): Promise<RunReport> {
  const { store, read, only, resume, onAttempt, ...runner } = options;
  const run = resume ?? { ...newRun(suite, engineOf(runner.engine)), only };
  const cases = suite.cases.filter(({ id }) => run.only?.includes(id) ?? true);
  const casesById = new Map(cases.map((each) => [each.id, each]));
  await store.save(run);

  const started = performance.now();
  const attempts: Attempt[] = [];
  const layers = new Map<string, Grade['layer']>();
  const results = runJobs(jobsFor(cases), {
    ...runner,
    journal: store.journalOf(run),
    fresh: true,
  });
  for await (const { job, documentHash, result, seconds } of results) {
    const current = casesById.get(job.id);
    if (!current) continue;
    const input = documentHash ? inputOf(current, documentHash) : current.input;
    const attempt = { id: job.id, input, seconds, output: storedResultSchema.parse(result) };
    const grade = await gradeAttempt(current, attempt, read);
    attempts.push(attempt);
    layers.set(job.id, grade.layer);
    onAttempt?.(attempt, grade);
  }

  const grades = await gradeRun({ attempts }, cases);
  const card = scorecardOf(grades.map((grade) => ({ ...grade, layer: layers.get(grade.id) })));
  const cause = runner.signal?.aborted ? 'It was cancelled.' : describeGaps(grades);
  const ended: Run = {
    ...run,
    seconds: run.seconds + (performance.now() - started) / 1000,
    failure: card.complete ? null : cause,
    score: run.only ? null : card.score,
    usage: usageOf(run.engine.model, attempts),
    attempts,
  };
  await store.save(ended);
  return { ...card, run: ended };
}

/** Grades an attempt, and lays an error at one layer's door. */
export async function gradeAttempt(
  current: Case,
  { output }: Attempt,
  read: ReadPdf,
): Promise<Grade> {
  const grade = await gradeCase(current, output);
  if (grade.score !== 0 || !('trace' in output)) return grade;
  const { layer } = diagnose(await read(current.path), current.evidence, output.trace);
  return { ...grade, layer };
}

/**
 * Runs engines one after another, under one spending cap. With `resume`, each carries on from its
 * newest run of this version: one that finished is not paid for again.
 */
export async function* executeRuns(
  suite: Suite,
  engines: RunOptions['engine'][],
  options: Omit<ExecuteOptions, 'engine' | 'resume' | 'only'> & { resume?: boolean },
): AsyncGenerator<RunReport> {
  const stored = options.resume ? (await options.store.list()).runs : [];
  const earlier = engines.map((engine) => stored.find((run) => isRunOf(run, suite, engine)));
  if (options.resume && earlier.every((run) => !run)) {
    const names = engines.map(describeEngine).join(' or ');
    throw new InputError(
      suite.name,
      `no run of this version by ${names} is stored in this folder.`,
    );
  }
  let { maxUsd } = options;
  for (const [at, engine] of engines.entries()) {
    const resume = earlier[at];
    if (resume?.failure === null) {
      yield await reportOf(resume, suite, options.read);
      continue;
    }
    const report = await executeRun(suite, { ...options, engine, resume, maxUsd });
    yield report;
    if (options.signal?.aborted) return;
    if (maxUsd !== undefined) maxUsd = Math.max(0, maxUsd - (report.run.usage.usd ?? maxUsd));
  }
}

async function reportOf(run: Run, { cases }: Suite, read: ReadPdf): Promise<RunReport> {
  const grades: Grade[] = [];
  for (const each of cases) {
    const attempt = run.attempts.find(({ id }) => id === each.id);
    grades.push(await (attempt ? gradeAttempt(each, attempt, read) : gradeCase(each, undefined)));
  }
  return { ...scorecardOf(grades), run };
}

function isRunOf(run: Run, suite: Suite, engine: RunOptions['engine']): boolean {
  const isSameEngine = describeEngine(run.engine) === describeEngine(engine);
  return isSameEngine && !run.only && run.suite.version === suite.version;
}

function engineOf({ model, wholeDocument = false }: RunOptions['engine']): Run['engine'] {
  return { model, wholeDocument };
}

/** An engine is given a question or a rule, and a PDF. It never sees what is expected. */
function jobsFor(cases: Case[]): Job[] {
  const byDocument = [...Map.groupBy(cases, ({ path }) => path).values()].flat();
  return byDocument.map(({ id, path, ...rest }) =>
    'rule' in rest ? { id, path, rule: rest.rule } : { id, path, question: rest.question },
  );
}
