import { serveWorker } from '../../runtime/serve-worker';
import type { MethodContext } from '../../runtime/worker-protocol';
import { offlineEngine } from '../offline/engine';
import { runDocument, type Performer } from './document-run';
import type { JobGroup, JobResult, RunOptions } from './jobs';

interface Work {
  jobs: JobGroup;
  fingerprint: string;
  options: RunOptions;
}

const methods = {
  review(
    { jobs, fingerprint, options }: Work,
    { report }: MethodContext<JobResult>,
  ): Promise<void> {
    const performer: Performer = {
      fingerprint,
      schedule: (_slot, work) => work(),
      perform: (subject, job) =>
        'rule' in job
          ? offlineEngine.check(subject, job.rule)
          : offlineEngine.ask(subject, job.question),
    };
    return runDocument(jobs, performer, options, report);
  },
};

export type ReviewMethods = typeof methods;

serveWorker(methods);
