import type Anthropic from '@anthropic-ai/sdk';
import { setTimeout as sleep } from 'node:timers/promises';
import { addressOf, hostOf, type Connection } from '../connection';
import { callServer } from '../http';
import type { Batches, BatchOutcome } from '../provider';
import { fitToShow, TransportError } from '../transport-error';
import { toParams, toReply } from './wire';

type BatchLine = Anthropic.Messages.MessageBatchIndividualResponse;

const FIRST_POLL_MILLISECONDS = 250;
const LONGEST_POLL_MILLISECONDS = 60_000;
const RECENT_BATCHES = 100;
const CLOCK_SKEW_MILLISECONDS = 5 * 60_000;

export function messageBatches(connection: Connection, api: () => Anthropic): Batches {
  const call = <T>(
    signal: AbortSignal | undefined,
    work: (batches: Anthropic.Messages.Batches) => Promise<T>,
  ): Promise<T> => callServer(connection, signal, () => work(api().messages.batches));
  return {
    submit: (queue) =>
      call(undefined, async (batches) => {
        const requests = queue.map(({ id, request }) => ({
          custom_id: id,
          params: toParams(connection.model, request),
        }));
        return (await batches.create({ requests }, { maxRetries: 0 })).id;
      }).catch((error: unknown) => {
        throw explainRefusal(error, connection);
      }),

    find: ({ sentAt, size }, signal) =>
      call(signal, async (batches) => {
        const { data } = await batches.list({ limit: RECENT_BATCHES }, { signal });
        return data
          .filter(
            (each) => Math.abs(Date.parse(each.created_at) - sentAt) < CLOCK_SKEW_MILLISECONDS,
          )
          .filter((each) => sizeOf(each.request_counts) === size)
          .map((each) => each.id);
      }),

    collect: (batchId, receive, signal) =>
      call(signal, async (batches) => {
        let pause = FIRST_POLL_MILLISECONDS;
        while ((await batches.retrieve(batchId, {}, { signal })).processing_status !== 'ended') {
          await sleep(pause, undefined, { signal });
          pause = Math.min(pause * 2, LONGEST_POLL_MILLISECONDS);
        }
        // The SDK's own call would take the key to whatever host the batch's `results_url` names.
        const path = `/v1/messages/batches/${encodeURIComponent(batchId)}/results`;
        const response = await api().get(path, { signal }).asResponse();
        for (const line of (await response.text()).split('\n').filter((text) => text.trim())) {
          const { custom_id, result } = JSON.parse(line) as BatchLine;
          await receive(custom_id, toOutcome(connection, result));
        }
      }),

    remove: (batchId, signal) =>
      call(signal, async (batches) => {
        await batches.delete(batchId, {}, { signal });
      }),
  };
}

function explainRefusal(error: unknown, connection: Connection): unknown {
  const isMissing = error instanceof TransportError && error.status === 404;
  if (!isMissing || addressOf(connection).endsWith('/v1')) return error;
  const message = `${hostOf(connection)} takes no batches (404). Run it without --batch.`;
  return new TransportError(message, error.status);
}

function sizeOf(counts: Anthropic.Messages.MessageBatchRequestCounts): number {
  return counts.processing + counts.succeeded + counts.errored + counts.canceled + counts.expired;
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
