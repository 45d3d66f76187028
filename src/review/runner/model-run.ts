import pLimit from 'p-limit';
import { lazily } from '../../model/connect';
import type { ModelReply, ModelRequest, Provider } from '../../model/provider';
import { questionAssignment, ruleAssignment, type Assignment } from '../agent/assignment';
import type { Conversation } from '../agent/conversation';
import { converse } from '../agent/converse';
import { concurrencyOf } from '../engine';
import type { Answer, Verdict } from '../results';
import { BatchLedger } from './batch-ledger';
import { runDocument, type JobRunner } from './document-run';
import type { Job, JobGroup, JobResult, RunOptions } from './jobs';
import type { JournalSlot } from './journal';
import { inLanes } from './lanes';
import { Spending } from './spending';

export interface PendingTurn {
  job: Job;
  slot: JournalSlot;
  request: ModelRequest;
  conversation: Conversation;
  provider: () => Promise<Provider>;
  signal: AbortSignal;
}

/** Gives the model's reply, or `undefined` where that will come in a later round. */
export type TakeTurn = (turn: PendingTurn) => Promise<ModelReply | undefined>;

/** More documents than this, open at once, cost memory and gain nothing. */
const MAX_OPEN_DOCUMENTS = 16;

export function runLive(
  groups: Iterable<JobGroup>,
  fingerprint: string,
  options: RunOptions,
): AsyncGenerator<JobResult> {
  const { engine, journal, onActivity } = options;
  const spending = new Spending(options.maxUsd);
  const ledger = journal === undefined ? undefined : new BatchLedger(journal, engine);
  return runConversations(groups, fingerprint, options, async (turn) => {
    const { slot, request, conversation, provider, signal } = turn;
    const { turns } = conversation.trace;
    const batched = await ledger?.replyTo(slot, turns, { signal, onActivity });
    if (batched) return batched;
    if (turns > 0) await slot.keep({ conversation });
    spending.check();
    const reply = await (await provider()).send(request, signal);
    spending.add(reply.usage);
    return reply;
  });
}

/** Carries each job's conversation on from where the journal left it. */
export function runConversations(
  groups: Iterable<JobGroup>,
  fingerprint: string,
  options: RunOptions,
  takeTurn: TakeTurn,
): AsyncGenerator<JobResult> {
  const { concurrency = concurrencyOf(options.engine) } = options;
  const provider = lazily(options.engine);
  const schedule = scheduler(concurrency);
  const lanes = { width: Math.min(concurrency, MAX_OPEN_DOCUMENTS), signal: options.signal };
  return inLanes(groups, lanes, (jobs, { emit, signal }) => {
    const perform: JobRunner['perform'] = (subject, job, slot) => {
      const assignment: Assignment<Answer | Verdict> =
        'rule' in job
          ? ruleAssignment(subject, job.rule)
          : questionAssignment(subject, job.question, {}, 'bare');
      return carryOn(assignment, { job, slot, provider, signal }, options, takeTurn);
    };
    return runDocument(jobs, { fingerprint, schedule, perform }, { ...options, signal }, emit);
  });
}

async function carryOn(
  assignment: Assignment<Answer | Verdict>,
  context: Pick<PendingTurn, 'job' | 'slot' | 'provider' | 'signal'>,
  { engine, fresh, again }: RunOptions,
  takeTurn: TakeTurn,
): Promise<Answer | Verdict | undefined> {
  const saved = await context.slot.unfinished();
  // A conversation that the server will not take can be left behind by asking afresh.
  const { conversation: resume, reply } = again && saved.failure ? {} : saved;
  const state = { postponed: false };
  const result = await converse(assignment, engine, {
    provider: context.provider,
    signal: context.signal,
    fresh: fresh || again || resume !== undefined,
    resume,
    async exchange(request, conversation) {
      if (reply && conversation === resume) return reply;
      const next = await takeTurn({ ...context, request, conversation });
      if (next) return next;
      state.postponed = true;
      throw new DOMException('The reply will come later.', 'AbortError');
    },
  });
  return state.postponed ? undefined : result;
}

/** Copies of one file share their slots: the second waits, and finds the first one's result. */
function scheduler(concurrency: number): JobRunner['schedule'] {
  const limit = pLimit(concurrency);
  const running = new Map<string, Promise<unknown>>();
  return async ({ name }, work) => {
    const run = Promise.allSettled([running.get(name)]).then(() => limit(work));
    running.set(name, run);
    try {
      return await run;
    } finally {
      if (running.get(name) === run) running.delete(name);
    }
  };
}
