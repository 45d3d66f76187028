import { usesModel, type EngineChoice } from '../../review/engine';
import { checkCap } from '../../review/runner/estimate';
import type { Job, RunOptions } from '../../review/runner/jobs';
import { runJobs } from '../../review/runner/run-jobs';
import { storedResultSchema } from '../../review/stored-results';
import { InputError, isCancellation, messageOf } from '../../runtime/errors';
import { gradeCase, type Grade } from '../grade';
import { diagnose } from '../layer';
import type { ReadPdf } from '../pdf-reader';
import { describeGaps, scorecardOf, type Scorecard } from '../score';
import { inputOf, type Case, type Suite } from '../suite';
import { attemptAt, describeEngine, usageOf, type CaseAttempt, type Run } from './run';
import { newRun, type RunStore } from './run-store';

type RunnerOptions = Pick<
  RunOptions,
  'engine' | 'concurrency' | 'maxUsd' | 'password' | 'vocabulary' | 'signal'
>;

export interface ExecuteOptions extends RunnerOptions {
  store: RunStore;
  read: ReadPdf;
  /** The ids of the cases to run, where not all. */
  only?: string[];
  /** An unfinished run to carry on. What it has paid for is not asked again. */
  resume?: Run;
  onAttempt?: (attempt: CaseAttempt) => void | Promise<void>;
}

export interface RunReport extends Scorecard {
  run: Run;
}

const CANCELLED = 'It was cancelled.';

/** Runs a suite on one engine, always afresh, and stores the run however it ends. */
export async function executeRun(suite: Suite, options: ExecuteOptions): Promise<RunReport> {
  const { store, read, only, resume, onAttempt, ...runner } = options;
  const run = resume ?? { ...newRun(suite, runner.engine), only };
  const cases = suite.cases.filter(({ id }) => run.only?.includes(id) ?? true);
  const started = performance.now();
  const attempts: CaseAttempt[] = [];
  const end = async (outcome: Pick<Run, 'score' | 'failure'>): Promise<Run> => {
    const seconds = run.seconds + Math.round(performance.now() - started) / 1000;
    // Two cases that ask the same of the same document are paid for once.
    const paid = [...new Map(attempts.map((attempt) => [attempt.input, attempt])).values()];
    const ended = { ...run, ...outcome, seconds, usage: usageOf(run.engine.model, paid), attempts };
    await store.save(ended);
    return ended;
  };

  await store.save(run);
  let card: Scorecard;
  try {
    for await (const attempt of attemptCases(cases, { ...runner, journal: store.journalOf(run) })) {
      attempts.push(attempt);
      await onAttempt?.(attempt);
    }
    card = await scoreAttempts({ attempts }, cases, runner.signal?.aborted ? undefined : read);
  } catch (error) {
    await end({ score: null, failure: isCancellation(error) ? CANCELLED : messageOf(error) });
    throw error;
  }
  const cause = runner.signal?.aborted ? CANCELLED : describeGaps(card.cases);
  const score = run.only ? null : card.score;
  return { ...card, run: await end({ score, failure: card.complete ? null : cause }) };
}

/** An engine is given a question or a rule, and a PDF. It never sees what is expected. */
async function* attemptCases(cases: Case[], options: RunOptions): AsyncGenerator<CaseAttempt> {
  const byId = new Map(cases.map((each) => [each.id, each]));
  const byDocument = [...Map.groupBy(cases, ({ path }) => path).values()].flat();
  const jobs = byDocument.map(({ id, path, ...rest }): Job =>
    'rule' in rest ? { id, path, rule: rest.rule } : { id, path, question: rest.question },
  );
  for await (const done of runJobs(jobs, { ...options, fresh: true })) {
    const { job, documentHash, result, seconds } = done;
    const current = byId.get(job.id);
    if (!current) continue;
    const input = documentHash ? inputOf(current, documentHash) : current.input;
    yield { id: job.id, input, seconds, output: storedResultSchema.parse(result) };
  }
}

/** Given a way to read the documents, it also lays each error at one layer's door. */
export async function scoreAttempts(
  run: Pick<Run, 'attempts'>,
  cases: Case[],
  read: ReadPdf | undefined,
): Promise<Scorecard> {
  const grades: Grade[] = [];
  for (const each of cases) {
    const output = attemptAt(run, each)?.output;
    const grade = await gradeCase(each, output);
    if (read && grade.score === 0 && output && 'trace' in output) {
      grade.layer = diagnose(await read(each.path), each.evidence, output.trace).layer;
    }
    grades.push(grade);
  }
  return scorecardOf(grades);
}

/**
 * Runs engines one after another, under one spending cap. With `resume`, each carries on from its
 * newest run of this version: one that finished is not paid for again.
 */
export async function* executeRuns(
  suite: Suite,
  engines: EngineChoice[],
  options: Omit<ExecuteOptions, 'engine' | 'resume' | 'only'> & { resume?: boolean },
): AsyncGenerator<RunReport> {
  for (const engine of engines) checkCap(engine, options.maxUsd);
  const stored = options.resume ? (await options.store.list()).runs : [];
  const earlier = engines.map((engine) => stored.find((run) => isRunOf(run, suite, engine)));
  if (options.resume && earlier.every((run) => !run)) {
    const names = engines.map(describeEngine).join(' or ');
    throw new InputError(
      suite.name,
      `no run of this version by ${names} is stored here to resume.`,
    );
  }
  let { maxUsd } = options;
  for (const [at, engine] of engines.entries()) {
    const resume = earlier[at];
    if (resume?.failure === null) {
      yield { ...(await scoreAttempts(resume, suite.cases, options.read)), run: resume };
      continue;
    }
    const report = await executeRun(suite, { ...options, engine, resume, maxUsd });
    yield report;
    if (options.signal?.aborted) return;
    if (maxUsd !== undefined) maxUsd = Math.max(0, maxUsd - (report.run.usage.usd ?? maxUsd));
  }
}

/** A model's last run, where that did not finish: starting afresh would pay for it twice. */
export function worthResuming(runs: Run[], suite: Suite, engine: EngineChoice): Run | undefined {
  const last = runs.find((run) => isRunOf(run, suite, engine));
  return usesModel(engine) && last?.failure ? last : undefined;
}

/** Whether it is a run of all of this version of the suite, by this engine. */
function isRunOf(run: Run, suite: Suite, engine: EngineChoice): boolean {
  const isSameEngine = describeEngine(run.engine) === describeEngine(engine);
  return isSameEngine && !run.only && run.suite.version === suite.version;
}
