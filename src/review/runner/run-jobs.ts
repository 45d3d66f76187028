import { traitsOf } from '../../model/connection';
import { InputError } from '../../runtime/errors';
import { loadVocabulary } from '../../search/vocabulary';
import { hashValue } from '../../store/hash';
import { createEngine } from '../create-engine';
import { usesModel } from '../engine';
import { checkCap } from './estimate';
import { groupByDocument, type Job, type JobResult } from './jobs';
import type { OfflineRunOptions } from './offline-run';

/**
 * Gives each job's result as it finishes, in bounded memory. Jobs on one document should stand
 * together. On cancellation it ends early, so count the results before calling a run complete.
 * It throws where the journal cannot be written.
 */
export async function* runJobs(
  jobs: Iterable<Job>,
  options: OfflineRunOptions,
): AsyncGenerator<JobResult> {
  const { engine, journal, journalOnly } = options;
  const vocabulary = await loadVocabulary(options.vocabulary ?? []);
  if (!usesModel(engine)) {
    const { runOffline } = await import('./offline-run');
    yield* runOffline(groupByDocument(jobs), vocabulary.fingerprint, options);
    return;
  }
  const fingerprint = hashValue([(await createEngine(engine)).fingerprint, vocabulary.fingerprint]);
  if (!journalOnly) checkCap(engine, options.maxUsd);
  if (options.batch && !journalOnly) {
    if (!traitsOf(engine).batches)
      throw new InputError(engine.model, 'it takes no batches. Run it without --batch.');
    if (journal === undefined) throw new InputError('A batch', 'it needs a folder to be kept in.');
    const { BatchRun } = await import('./batch-run');
    yield* new BatchRun(journal, fingerprint, options).run([...jobs]);
  } else {
    const { runLive } = await import('./model-run');
    yield* runLive(groupByDocument(jobs), fingerprint, options);
  }
}
