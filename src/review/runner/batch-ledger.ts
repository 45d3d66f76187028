import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import * as z from 'zod';
import { isFolder, listFiles } from '../../input/files';
import { lazily } from '../../model/connect';
import { addressOf, type Connection } from '../../model/connection';
import type {
  Batches,
  BatchOutcome,
  BatchRequest,
  ModelReply,
  Provider,
} from '../../model/provider';
import { TransportError } from '../../model/transport-error';
import { codeOf } from '../../runtime/errors';
import { count } from '../../runtime/wording';
import { writeStored, type Format } from '../../store/format';
import { hashValue } from '../../store/hash';
import type { Lock } from '../../store/lock';
import type { RunOptions } from './jobs';
import { readEntry, JournalSlot } from './journal';

/** A request, and the turn of the conversation that it belongs to. */
export interface QueuedRequest extends BatchRequest {
  slot: JournalSlot;
  turn: number;
}

const hash = z.string().regex(/^[0-9a-f]{64}$/);
const recordSchema = z.object({
  sentAt: z.number(),
  /** Missing until the API has confirmed the batch. */
  batchId: z.string().optional(),
  requests: z.record(z.string(), z.object({ document: hash, key: hash, turn: z.number() })),
});
type BatchRecord = z.infer<typeof recordSchema>;

const RECORD: Format<BatchRecord> = { name: 'batch', version: 1, schema: recordSchema };
const NOT_FOUND = 404;
const FIRST_SERVER_ERROR = 500;

/** Told of each outcome, once any reply in it is in the journal. */
type Receive = (id: string, outcome: BatchOutcome) => void;

type Waiting = Pick<RunOptions, 'signal' | 'onActivity'>;

export function requestId(slot: JournalSlot, turn: number): string {
  return hashValue([slot.name, turn]);
}

/** The batches that were sent and not yet collected, under `batches/` in the journal. */
export class BatchLedger {
  private readonly folder: string;
  private readonly provider: () => Promise<Provider>;
  private readonly claimed = new Set<string>();
  /** Each outstanding request's record, and for a live run the collections under way. */
  private recordsByRequest: Promise<Map<string, string>> | undefined;
  private readonly collections = new Map<string, Promise<void>>();
  /** By document. A reply about a locked file stays with the API until its lock is known. */
  private readonly locks = new Map<string, Lock | undefined>();

  constructor(
    private readonly journal: string,
    connection: Connection,
  ) {
    this.folder = join(journal, 'batches', hashValue([connection.model, addressOf(connection)]));
    this.provider = lazily(connection);
  }

  /** The record is written first, so that no crash can leave a paid batch unaccounted for. */
  async submit(queue: QueuedRequest[]): Promise<void> {
    const batches = await this.batches();
    const path = join(this.folder, `${randomUUID()}.json`);
    const requests = Object.fromEntries(
      queue.map(({ id, slot, turn }) => [id, { document: slot.documentHash, key: slot.key, turn }]),
    );
    for (const { slot } of queue) this.locks.set(slot.documentHash, slot.lock);
    const record = { sentAt: Date.now(), requests };
    await writeStored(path, RECORD, record);
    try {
      const batchId = await batches.submit(queue);
      await writeStored(path, RECORD, { ...record, batchId });
    } catch (error) {
      const wasRefused =
        error instanceof TransportError && (error.status ?? Infinity) < FIRST_SERVER_ERROR;
      if (wasRefused) await rm(path, { force: true });
      throw error;
    }
  }

  async collectAll(receive: Receive, waiting: Waiting): Promise<void> {
    const paths = new Set([...(await recordsIn(this.folder)), ...this.claimed]);
    if (paths.size > 0) waiting.onActivity?.(describeWait(paths.size));
    for (const path of paths) await this.collect(path, receive, waiting);
    this.claimed.clear();
    this.recordsByRequest = undefined;
  }

  /** The reply to a turn that an earlier run sent in a batch, and so has paid for. */
  async replyTo(
    slot: JournalSlot,
    turn: number,
    waiting: Waiting,
  ): Promise<ModelReply | undefined> {
    const path = await this.recordOf(slot, turn);
    if (path === undefined) return undefined;
    const earlier = this.collections.get(path);
    if (!earlier) waiting.onActivity?.(describeWait(1));
    const collection = (earlier ?? Promise.resolve()).then(() =>
      this.collect(path, () => undefined, waiting),
    );
    this.collections.set(path, collection);
    await collection;
    return (await slot.unfinished()).reply;
  }

  /**
   * Whether an earlier run sent this turn, and its reply is still to be taken: for want of the slot's
   * lock, or because the record is in another version's folder. The next collection takes it.
   */
  async claim(slot: JournalSlot, turn: number): Promise<boolean> {
    const path = await this.recordOf(slot, turn);
    if (path !== undefined) this.claimed.add(path);
    return path !== undefined;
  }

  /** A request's id comes from its model and address, so a record that holds it is for this server. */
  private async recordOf(slot: JournalSlot, turn: number): Promise<string | undefined> {
    this.locks.set(slot.documentHash, slot.lock);
    return (await (this.recordsByRequest ??= this.readRecords())).get(requestId(slot, turn));
  }

  private async readRecords(): Promise<Map<string, string>> {
    const paths = new Map<string, string>();
    for (const path of await recordsIn(dirname(this.folder))) {
      const record = await readEntry(path, RECORD);
      for (const id of Object.keys(record?.requests ?? {})) paths.set(id, path);
    }
    return paths;
  }

  private async batches(): Promise<Batches> {
    const { batches } = await this.provider();
    if (batches) return batches;
    throw new TransportError('This server takes no batches. Run it without --batch.');
  }

  /** Waits for a batch, hands over its outcomes, and only then forgets it. */
  private async collect(path: string, receive: Receive, waiting: Waiting): Promise<void> {
    const record = await readEntry(path, RECORD);
    try {
      const left = record && (await this.collectRecord(record, receive, waiting));
      if (left) {
        await writeStored(path, RECORD, left);
        return;
      }
    } catch (error) {
      // Results are kept for some weeks only. After that the requests have to go again.
      if (!(error instanceof TransportError && error.status === NOT_FOUND)) throw error;
    }
    await rm(path, { force: true });
  }

  /** Gives the record of what is left, if any reply is for a slot that cannot be opened yet. */
  private async collectRecord(
    { batchId, sentAt, requests }: BatchRecord,
    receive: Receive,
    { signal, onActivity }: Waiting,
  ): Promise<BatchRecord | undefined> {
    const batches = await this.batches();
    const ours = new Map(Object.entries(requests));
    const sealed: BatchRecord['requests'] = {};
    const candidates = batchId
      ? [batchId]
      : await batches.find({ sentAt, size: ours.size }, signal);
    const receiveOurs = async (id: string, outcome: BatchOutcome): Promise<void> => {
      const request = ours.get(id);
      if (!request) return;
      ours.delete(id);
      const { document, key } = request;
      const slot = new JournalSlot(this.journal, document, key, this.locks.get(document));
      const state = await slot.unfinished().catch((error: unknown) => {
        if (codeOf(error) !== 'password-needed') throw error;
        sealed[id] = request;
      });
      if (!state) return;
      const { conversation } = state;
      if ('reply' in outcome && conversation?.trace.turns === request.turn) {
        await slot.keep({ conversation, reply: outcome.reply });
      }
      receive(id, outcome);
    };
    for (const candidate of candidates) {
      const awaited = ours.size;
      if (awaited > 0) await batches.collect(candidate, receiveOurs, signal);
      if (Object.keys(sealed).length > 0) return { batchId: candidate, sentAt, requests: sealed };
      // A batch that held none of our requests is someone else's.
      if (ours.size === awaited) continue;
      await batches.remove(candidate, signal).catch((error: unknown) => {
        if (!(error instanceof TransportError)) throw error;
        onActivity?.(
          `The batch ${candidate} could not be deleted from the server. ${error.message}`,
        );
      });
    }
    return undefined;
  }
}

async function recordsIn(folder: string): Promise<string[]> {
  return (await isFolder(folder)) ? listFiles(folder, /\.json$/) : [];
}

function describeWait(batches: number): string {
  return (
    `Waiting for ${count(batches, 'batch', 'batches')}, which can take up to a day. ` +
    'It is safe to stop, and to run this again later.'
  );
}
