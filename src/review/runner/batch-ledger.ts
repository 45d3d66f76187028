import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { isFolder, listFiles } from '../../input/files';
import type { Connection } from '../../model/address';
import {
  collectBatch,
  findBatches,
  submitBatch,
  type BatchOutcome,
  type BatchRequest,
} from '../../model/batches';
import { TransportError } from '../../model/transport-error';
import { writeStored, type Format } from '../../store/format';
import { readEntry, Slot } from './journal';

/** A request, and the turn of the conversation that it belongs to. */
export interface QueuedRequest extends BatchRequest {
  slot: Slot;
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

export type Receive = (slot: Slot, turn: number, outcome: BatchOutcome) => Promise<void>;

/** The batches that were sent and not yet collected, under `batches/` in the journal. */
export class BatchLedger {
  private readonly folder: string;

  constructor(
    private readonly journal: string,
    fingerprint: string,
    private readonly connection: Connection,
  ) {
    this.folder = join(journal, 'batches', fingerprint);
  }

  /** The record is written first, so that no crash can leave a paid batch unaccounted for. */
  async submit(queue: QueuedRequest[]): Promise<void> {
    const path = join(this.folder, `${randomUUID()}.json`);
    const requests = Object.fromEntries(
      queue.map(({ id, slot, turn }) => [id, { document: slot.documentHash, key: slot.key, turn }]),
    );
    const record = { sentAt: Date.now(), requests };
    await writeStored(path, RECORD, record);
    try {
      const batchId = await submitBatch(this.connection, queue);
      await writeStored(path, RECORD, { ...record, batchId });
    } catch (error) {
      const wasRefused =
        error instanceof TransportError && (error.status ?? Infinity) < FIRST_SERVER_ERROR;
      if (wasRefused) await rm(path, { force: true });
      throw error;
    }
  }

  async outstanding(): Promise<string[]> {
    return (await isFolder(this.folder)) ? listFiles(this.folder, /\.json$/) : [];
  }

  /** Waits for a batch, hands over its outcomes, and only then forgets it. */
  async collect(path: string, receive: Receive, signal: AbortSignal | undefined): Promise<void> {
    const record = await readEntry(path, RECORD);
    try {
      if (record) await this.collectRecord(record, receive, signal);
    } catch (error) {
      // Results are kept for some weeks only. After that the requests have to go again.
      if (!(error instanceof TransportError && error.status === NOT_FOUND)) throw error;
    }
    await rm(path, { force: true });
  }

  private async collectRecord(
    { batchId, sentAt, requests }: BatchRecord,
    receive: Receive,
    signal: AbortSignal | undefined,
  ): Promise<void> {
    const ours = new Map(Object.entries(requests));
    const candidates = batchId
      ? [batchId]
      : await findBatches(this.connection, { sentAt, size: ours.size }, signal);
    const receiveOurs = async (id: string, outcome: BatchOutcome): Promise<void> => {
      const request = ours.get(id);
      if (!request) return;
      ours.delete(id);
      await receive(new Slot(this.journal, request.document, request.key), request.turn, outcome);
    };
    for (const candidate of candidates) {
      if (ours.size > 0) await collectBatch(this.connection, candidate, receiveOurs, signal);
    }
  }
}
