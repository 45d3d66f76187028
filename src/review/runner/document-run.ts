import type { Document } from '../../document/document';
import { addressOf } from '../../model/connection';
import { noUsage } from '../../model/usage';
import { codeOf } from '../../runtime/errors';
import type { IndexedDocument } from '../../search/passage';
import { hashValue } from '../../store/hash';
import { usesModel, type EngineChoice } from '../engine';
import { failedAnswer, failedVerdict, toFailure } from '../gate/failures';
import { failureOf, isDemoted, type Answer, type Failure, type Verdict } from '../results';
import { restoreResult } from '../stored-results';
import type { Job, JobGroup, JobResult, RunOptions } from './jobs';
import { JournalSlot, type FinishedJob } from './journal';
import { openSource, type JobSource } from './source';

/** How one kind of run gets a job's result. */
export interface JobRunner {
  /** Identifies the engine and the vocabulary. */
  fingerprint: string;
  /** Runs the work on a slot when it is that work's turn. */
  schedule: <T>(slot: JournalSlot, work: () => Promise<T>) => Promise<T>;
  /** Gives `undefined` where the result will come in a later round. */
  perform: (
    subject: IndexedDocument,
    job: Job,
    slot: JournalSlot,
  ) => Promise<Answer | Verdict | undefined>;
}

type JobOutcome = Pick<JobResult, 'result' | 'seconds' | 'resumed'>;

const OUTDATED =
  'This result is from another version of Clauselight, or another vocabulary. Run it again to bring it up to date.';

/** Runs the jobs on one document. It throws only where the journal cannot be used. */
export async function runDocument(
  jobs: JobGroup,
  performer: JobRunner,
  options: RunOptions,
  emit: (result: JobResult) => void,
): Promise<void> {
  let source: JobSource;
  try {
    source = await openSource(jobs[0], options);
  } catch (error) {
    for (const job of jobs)
      emit({ job, documentHash: undefined, ...failed(job, toFailure(error), options) });
    return;
  }
  const { hash, lock } = source;
  const runs = jobs.map(async (job) => {
    const slot = new JournalSlot(options.journal, hash, slotKey(job, options.engine), lock);
    const outcome = await performer.schedule(slot, () =>
      runJob(job, slot, source, performer, options),
    );
    const kind = outcome && failureOf(outcome.result)?.kind;
    if (!outcome || kind === 'cancelled') return;
    const warning = 'rule' in job && !kind ? await source.scopeWarning(job.rule) : undefined;
    if (warning) outcome.result.warnings.push(warning);
    emit({ job, documentHash: kind === 'document' ? undefined : hash, ...outcome });
  });
  await allFinished(runs);
}

/** Nothing in it changes with an update, so that every later version finds what this one stored. */
function slotKey(job: Job, engine: EngineChoice): string {
  const task = 'rule' in job ? [job.rule.id, job.rule.hash] : job.question;
  const address = usesModel(engine) ? addressOf(engine) : '';
  return hashValue([engine.model, address, engine.wholeDocument ?? false, task]);
}

async function runJob(
  job: Job,
  slot: JournalSlot,
  source: JobSource,
  performer: JobRunner,
  options: RunOptions,
): Promise<JobOutcome | undefined> {
  if (options.signal?.aborted) return undefined;
  const entries = await Promise.all([slot.finished(), slot.unfinished()]).catch(
    (error: unknown) => {
      if (codeOf(error) !== 'password-needed') throw error;
    },
  );
  // What is sealed is left as it is. The document says why it will not open.
  if (!entries) return failed(job, toFailure(await whyLocked(source)), options);
  const [finished, unfinished] = entries;
  if (options.journalOnly && !finished) {
    // The file wanted its password then, and has it now.
    if (unfinished.failure?.kind === 'document' && source.lock) return undefined;
    return unfinished.failure && { ...failed(job, unfinished.failure, options), resumed: true };
  }
  // A conversation beside a result is a second go at it, which is already being paid for.
  const standing =
    options.journalOnly || !(options.again || unfinished.conversation) ? finished : undefined;

  let subject: IndexedDocument;
  try {
    const restored = standing && restore(await source.document(), standing, performer, options);
    if (restored) return restored;
    subject = await source.subject();
  } catch (error) {
    const outcome = failed(job, toFailure(error), options);
    return options.journalOnly ? outcome : record(slot, outcome, performer);
  }
  const started = performance.now();
  const result = await performer.perform(subject, job, slot);
  const seconds = Math.round(performance.now() - started) / 1000;
  return result && record(slot, { result, seconds, resumed: false }, performer);
}

function whyLocked(source: JobSource): Promise<unknown> {
  return source.document().then(
    () => new Error('The stored result is sealed under a password that this file does not need.'),
    (error: unknown) => error,
  );
}

function restore(
  document: Document,
  stored: FinishedJob,
  { fingerprint }: JobRunner,
  options: RunOptions,
): JobOutcome | undefined {
  const result = restoreResult(document, stored.result);
  const lostItsQuotes = isDemoted(result) && !isDemoted(stored.result);
  const isWorthRetrying = options.retry && (isDemoted(result) || failureOf(result) !== undefined);
  const isOutdated = stored.fingerprint !== fingerprint;
  if (!options.journalOnly && (lostItsQuotes || isWorthRetrying || isOutdated)) return undefined;
  if (isOutdated) result.warnings.push(OUTDATED);
  return { result, seconds: stored.seconds, resumed: true };
}

async function record(
  slot: JournalSlot,
  outcome: JobOutcome,
  { fingerprint }: JobRunner,
): Promise<JobOutcome> {
  const failure = failureOf(outcome.result);
  if (!failure || failure.kind === 'model') await slot.finish({ ...outcome, fingerprint });
  else if (failure.kind !== 'cancelled') await slot.keep({ ...(await slot.unfinished()), failure });
  return outcome;
}

export function failed(job: Job, failure: Failure, { engine }: RunOptions): JobOutcome {
  const effort = { usage: noUsage(engine.model) };
  const result =
    'rule' in job
      ? failedVerdict(job.rule.id, failure, effort)
      : failedAnswer(job.question, failure, effort);
  return { result, seconds: 0, resumed: false };
}

/** Unlike `Promise.all`, it leaves nothing running when it throws. */
async function allFinished(runs: Promise<void>[]): Promise<void> {
  await Promise.allSettled(runs);
  await Promise.all(runs);
}
