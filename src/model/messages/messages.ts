import Anthropic, { APIError } from '@anthropic-ai/sdk';
import { setTimeout as sleep } from 'node:timers/promises';
import { addressOf, type Connection } from '../connection';
import { fetchFor, patienceFor, withinTurn } from '../http';
import { requireKey } from '../key';
import type { Provider } from '../provider';
import { messageBatches } from './batches';
import { toParams, toReply } from './wire';

const PASSING_FAULTS = new Set(['overloaded_error', 'api_error', 'rate_limit_error']);
const PAUSES_MILLISECONDS = [500, 2000];

/** The Messages API. */
export function messagesProvider(connection: Connection): Provider {
  const api = (): Anthropic => createClient(connection);
  return {
    contextTokens: () => Promise.resolve(connection.contextTokens),
    send: (request, outer) =>
      withinTurn(connection, outer, async (signal) => {
        const message = await stream(api(), toParams(connection.model, request), signal);
        return toReply(connection, message, false);
      }),
    batches: messageBatches(connection, api),
  };
}

function createClient(connection: Connection): Anthropic {
  const { silence } = patienceFor(connection);
  const { workspaceId } = connection;
  return new Anthropic({
    apiKey: requireKey(connection, 'ANTHROPIC_API_KEY'),
    baseURL: addressOf(connection),
    defaultHeaders: workspaceId ? { 'anthropic-workspace-id': workspaceId } : {},
    timeout: silence,
    streamIdleTimeout: silence,
    fetch: fetchFor(connection),
    openTelemetry: false,
    logLevel: 'off',
  });
}

/**
 * Streams, because a model may think for longer than an idle connection stays open. The SDK retries
 * a fault that comes as a status, but not the same fault within a stream.
 */
async function stream(
  api: Anthropic,
  params: Anthropic.MessageCreateParamsNonStreaming,
  signal: AbortSignal,
): Promise<Anthropic.Message> {
  for (let tries = 0; ; tries++) {
    try {
      return await api.messages.stream(params, { signal }).finalMessage();
    } catch (error) {
      const pause = PAUSES_MILLISECONDS[tries];
      const mayPass =
        error instanceof APIError && !error.status && PASSING_FAULTS.has(error.type ?? '');
      if (!mayPass || pause === undefined) throw error;
      await sleep(pause, undefined, { signal });
    }
  }
}
