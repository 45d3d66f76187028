import type { BatchOutcome } from '../../model/batches';
import { count } from '../../runtime/wording';
import { hashValue } from '../../store/hash';
import { Halt } from '../agent/converse';
import { sizeOf } from '../agent/fence';
import { BatchLedger, type QueuedRequest } from './batch-ledger';
import { costOfTurn } from './estimate';
import { groupByDocument, type Job, type JobResult, type RunOptions } from './jobs';
import type { Slot } from './journal';
import { runConversations, type Turn } from './model-run';
import { Spending } from './spending';

/** Well under the API's limits, and small enough to hold in memory. */
const BATCH_CHARACTERS = 20_000_000;
/** A request that failed or expired was free, so it goes once more. */
const MAX_SENDINGS = 2;

/**
 * Works in rounds. Each takes every conversation as far as its collected replies go, and sends
 * the next turns as batches. All that a restart needs is in the journal.
 */
export class BatchRun {
  private readonly ledger: BatchLedger;
  private readonly spending: Spending;
  /** By request id: how often this run has sent it, and what last went wrong. */
  private readonly sendings = new Map<string, number>();
  private readonly problems = new Map<string, string>();
  private round = newRound();

  constructor(
    journal: string,
    private readonly fingerprint: string,
    private readonly options: RunOptions,
  ) {
    this.ledger = new BatchLedger(journal, fingerprint, options.engine);
    this.spending = new Spending(options.maxUsd);
  }

  async *run(jobs: Job[]): AsyncGenerator<JobResult> {
    let { options } = this;
    let remaining = jobs;
    try {
      while (remaining.length > 0 && !options.signal?.aborted) {
        await this.collect();
        this.round = newRound();
        const groups = groupByDocument(remaining);
        yield* runConversations(groups, this.fingerprint, options, (turn) => this.enqueue(turn));
        if (!options.signal?.aborted) await this.flush();
        remaining = remaining.filter((job) => this.round.postponed.has(job));
        // From here on, a result in the journal is this run's own.
        options = { ...options, fresh: true, again: false, retry: false };
      }
    } catch (error) {
      if (!options.signal?.aborted) throw error;
    }
  }

  private async enqueue({ job, slot, request, conversation }: Turn): Promise<undefined> {
    const { round } = this;
    const turn = conversation.trace.turns;
    const id = requestId(slot, turn);
    if (!round.ids.has(id)) {
      await slot.keep({ conversation });
      this.spending.check();
      this.checkSendings(id);
      // What the cap has no room for waits to see what this round really costs.
      if (this.spending.allows(round.committed)) {
        const size = sizeOf(request);
        this.sendings.set(id, (this.sendings.get(id) ?? 0) + 1);
        round.ids.add(id);
        round.queue.push({ id, request, slot, turn });
        round.committed += costOfTurn(request.model, size, true) ?? 0;
        round.characters += size;
        if (round.characters >= BATCH_CHARACTERS) await this.flush().catch(() => undefined);
      }
    }
    round.postponed.add(job);
    return undefined;
  }

  private checkSendings(id: string): void {
    if ((this.sendings.get(id) ?? 0) < MAX_SENDINGS) return;
    const problem = this.problems.get(id) ?? 'Its batch gave no result for it.';
    throw new Halt({ kind: 'transport', message: `${problem} Run it again to carry on.` });
  }

  /** Batches go one after another, and a failure stays in the chain for the round's last flush. */
  private flush(): Promise<void> {
    const { round } = this;
    const queue = round.queue.splice(0);
    round.characters = 0;
    if (queue.length > 0) round.sent = round.sent.then(() => this.ledger.submit(queue));
    return round.sent;
  }

  private async collect(): Promise<void> {
    const batches = await this.ledger.outstanding();
    if (batches.length === 0) return;
    this.options.onActivity?.(
      `Waiting for ${count(batches.length, 'batch', 'batches')}, which can take up to a day. ` +
        'It is safe to stop, and to run this again later.',
    );
    for (const batch of batches) {
      await this.ledger.collect(batch, (...given) => this.receive(...given), this.options.signal);
    }
  }

  private async receive(slot: Slot, turn: number, outcome: BatchOutcome): Promise<void> {
    if ('problem' in outcome) {
      this.problems.set(requestId(slot, turn), outcome.problem);
      return;
    }
    this.spending.add(outcome.reply.usage);
    const { conversation } = await slot.unfinished();
    if (conversation?.trace.turns === turn) await slot.keep({ conversation, reply: outcome.reply });
  }
}

interface Round {
  queue: QueuedRequest[];
  /** The size of `queue`. */
  characters: number;
  ids: Set<string>;
  postponed: Set<Job>;
  /** The dollars that this round's requests are expected to cost. */
  committed: number;
  sent: Promise<void>;
}

function newRound(): Round {
  const sent = Promise.resolve();
  return { queue: [], characters: 0, ids: new Set(), postponed: new Set(), committed: 0, sent };
}

function requestId(slot: Slot, turn: number): string {
  return hashValue([slot.name, turn]);
}
