import type Anthropic from '@anthropic-ai/sdk';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Connection } from './address';
import { callApi, toReply, type ModelRequest, type Reply } from './client';
import { fitToShow } from './transport-error';

export interface BatchRequest {
  /** At most 64 letters, digits, hyphens and underscores. */
  id: string;
  request: ModelRequest;
}

/** A request that failed or expired was not charged for. */
export type BatchOutcome = { reply: Reply } | { problem: string };

const FIRST_POLL_MILLISECONDS = 250;
const LONGEST_POLL_MILLISECONDS = 60_000;
const RECENT_BATCHES = 100;
const CLOCK_SKEW_MILLISECONDS = 5 * 60_000;

/** Returns the batch's id. It is never retried or stopped midway: either could pay for it twice. */
export function submitBatch(connection: Connection, batch: BatchRequest[]): Promise<string> {
  const requests = batch.map(({ id, request }) => ({ custom_id: id, params: request }));
  return callApi(connection, undefined, async (api) => {
    return (await api.messages.batches.create({ requests }, { maxRetries: 0 })).id;
  });
}

/** The ids of the batches that a submission may have made, where its reply was lost. */
export function findBatches(
  connection: Connection,
  { sentAt, size }: { sentAt: number; size: number },
  signal?: AbortSignal,
): Promise<string[]> {
  return callApi(connection, signal, async (api) => {
    const { data } = await api.messages.batches.list({ limit: RECENT_BATCHES }, { signal });
    return data
      .filter((batch) => Math.abs(Date.parse(batch.created_at) - sentAt) < CLOCK_SKEW_MILLISECONDS)
      .filter((batch) => sizeOf(batch.request_counts) === size)
      .map((batch) => batch.id);
  });
}

function sizeOf(counts: Anthropic.Messages.MessageBatchRequestCounts): number {
  return counts.processing + counts.succeeded + counts.errored + counts.canceled + counts.expired;
}

/** Waits for the batch to end, then hands over its outcomes one by one, in any order. */
export function collectBatch(
  connection: Connection,
  batchId: string,
  receive: (id: string, outcome: BatchOutcome) => Promise<void>,
  signal?: AbortSignal,
): Promise<void> {
  return callApi(connection, signal, async ({ messages: { batches } }) => {
    let pause = FIRST_POLL_MILLISECONDS;
    while ((await batches.retrieve(batchId, {}, { signal })).processing_status !== 'ended') {
      await sleep(pause, undefined, { signal });
      pause = Math.min(pause * 2, LONGEST_POLL_MILLISECONDS);
    }
    for await (const { custom_id, result } of await batches.results(batchId, {}, { signal })) {
      await receive(custom_id, toOutcome(connection, result));
    }
    // The SDK ends a stream quietly when it is stopped.
    signal?.throwIfAborted();
  });
}

function toOutcome(
  connection: Connection,
  result: Anthropic.Messages.MessageBatchResult,
): BatchOutcome {
  switch (result.type) {
    case 'succeeded':
      return { reply: toReply(connection, result.message, true) };
    case 'errored':
      return {
        problem: `Its request failed: ${fitToShow(result.error.error.message, connection)}`,
      };
    case 'expired':
      return { problem: 'Its request expired before the batch got to it.' };
    case 'canceled':
      return { problem: 'Its batch was cancelled.' };
  }
}
