import { offlineEngine } from '../offline/engine';
import { runDocument, type JobRunner } from './document-run';
import type { JobGroup, JobResult, RunOptions } from './jobs';

export interface OfflineWork {
  jobs: JobGroup;
  fingerprint: string;
  options: RunOptions;
}

/** Runs one document's jobs with the offline engine, in the thread that calls it. */
export function reviewOffline(
  { jobs, fingerprint, options }: OfflineWork,
  { report }: { report: (result: JobResult) => void },
): Promise<void> {
  const { signal } = options;
  const performer: JobRunner = {
    fingerprint,
    schedule: (_slot, work) => work(),
    perform: (subject, job) =>
      'rule' in job
        ? offlineEngine.check(subject, job.rule, { signal })
        : offlineEngine.ask(subject, job.question, { signal }),
  };
  return runDocument(jobs, performer, options, report);
}
