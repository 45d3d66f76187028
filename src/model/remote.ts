import type { Connection } from './connection';
import type { ModelReply, ModelRequest, Providers } from './provider';
import { TransportError } from './transport-error';

/** With no request, it asks for the size of the context. */
export interface ProviderCall {
  connection: Connection;
  request?: ModelRequest;
}

export interface ProviderOutcome {
  reply?: ModelReply;
  contextTokens?: number;
  problem?: string;
}

/** Plain data in and out, so that it can cross between threads. */
export type CallProvider = (call: ProviderCall, signal?: AbortSignal) => Promise<ProviderOutcome>;

/** The end that has the providers. */
export function serveProviders(providers: Providers): CallProvider {
  return async ({ connection, request }, signal) => {
    try {
      const provider = await providers(connection);
      return request
        ? { reply: await provider.send(request, signal) }
        : { contextTokens: await provider.contextTokens(signal) };
    } catch (error) {
      if (error instanceof TransportError) return { problem: error.message };
      throw error;
    }
  };
}

/** The end that uses them. They take no batches. */
export function remoteProviders(call: CallProvider): Providers {
  return (connection) => {
    const ask = async (request?: ModelRequest, signal?: AbortSignal): Promise<ProviderOutcome> => {
      const outcome = await call({ connection, request }, signal);
      if (outcome.problem !== undefined) throw new TransportError(outcome.problem);
      return outcome;
    };
    return Promise.resolve({
      contextTokens: async (signal) => (await ask(undefined, signal)).contextTokens,
      async send(request, signal) {
        const { reply } = await ask(request, signal);
        if (!reply) throw new TransportError('No reply came.');
        return reply;
      },
    });
  };
}
