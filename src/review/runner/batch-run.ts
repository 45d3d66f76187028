import { TransportError } from '../../model/transport-error';
import { ConversationHalt } from '../agent/converse';
import { sizeOf } from '../agent/fence';
import { BatchLedger, requestId, type QueuedRequest } from './batch-ledger';
import { costOfTurn } from './estimate';
import { groupByDocument, type Job, type JobResult, type RunOptions } from './jobs';
import { runConversations, type PendingTurn } from './model-run';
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
  private fault: TransportError | undefined;

  constructor(
    journal: string,
    private readonly fingerprint: string,
    private readonly options: RunOptions,
  ) {
    this.ledger = new BatchLedger(journal, options.engine);
    this.spending = new Spending(options.maxUsd);
  }

  async *run(jobs: Job[]): AsyncGenerator<JobResult> {
    let { options } = this;
    let remaining = jobs;
    try {
      while (remaining.length > 0 && !options.signal?.aborted) {
        await this.unlessBroken(() => this.collect());
        this.round = newRound();
        const groups = groupByDocument(remaining);
        yield* runConversations(groups, this.fingerprint, options, (turn) => this.enqueue(turn));
        await this.unlessBroken(() => this.flush());
        remaining = remaining.filter((job) => this.round.postponed.has(job));
        // From here on, a result in the journal is this run's own.
        options = { ...options, fresh: true, again: false, retry: false };
      }
    } catch (error) {
      if (!options.signal?.aborted) throw error;
    }
  }

  private async enqueue({ job, slot, request, conversation }: PendingTurn): Promise<undefined> {
    if (this.fault) throw this.fault;
    const { round } = this;
    const turn = conversation.trace.turns;
    const id = requestId(slot, turn);
    const isPaidFor = !this.sendings.has(id) && (await this.ledger.claim(slot, turn));
    if (!isPaidFor && !round.ids.has(id)) {
      await slot.keep({ conversation });
      this.spending.check();
      this.checkSendings(id);
      // What the cap has no room for waits to see what this round really costs.
      if (this.spending.allows(round.committed)) {
        const size = sizeOf(request);
        this.sendings.set(id, (this.sendings.get(id) ?? 0) + 1);
        round.ids.add(id);
        round.queue.push({ id, request, slot, turn });
        round.committed += costOfTurn(this.options.engine, size, true) ?? 0;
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
    throw new ConversationHalt({
      kind: 'transport',
      message: `${problem} Run it again to carry on.`,
    });
  }

  /** Batches go one after another, and a failure stays in the chain for the round's last flush. */
  private flush(): Promise<void> {
    const { round } = this;
    const queue = round.queue.splice(0);
    round.characters = 0;
    if (queue.length > 0) round.sent = round.sent.then(() => this.ledger.submit(queue));
    return round.sent;
  }

  private collect(): Promise<void> {
    return this.ledger.collectAll((id, outcome) => {
      if ('problem' in outcome) this.problems.set(id, outcome.problem);
      else this.spending.add(outcome.reply.usage);
    }, this.options);
  }

  /** After a fault of the API's, the next round gives it to every job that still needs a turn. */
  private async unlessBroken(call: () => Promise<void>): Promise<void> {
    try {
      if (!this.fault && !this.options.signal?.aborted) await call();
    } catch (error) {
      if (!(error instanceof TransportError)) throw error;
      this.fault = error;
    }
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
