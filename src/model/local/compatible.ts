import * as z from 'zod';
import { chatProvider } from '../chat-completions';
import { parseModelId, type Connection } from '../connection';
import { withinTurn } from '../http';
import { replyTokensWithin, type Provider } from '../provider';
import { contextTooSmall, TransportError } from '../transport-error';
import { askJson, rootOf } from './ask-json';
import { lmStudioModels } from './discover';

/** What LM Studio gives a model that it loads by itself. */
const LM_STUDIO_CONTEXT = 4096;
/** No tokeniser packs so many into one: the server has dropped a part of the request. */
const MOST_CHARACTERS_A_TOKEN = 8;

const properties = z.object({ default_generation_settings: z.object({ n_ctx: z.number() }) });

/** LM Studio and llama.cpp: Chat Completions, within a context that the server has fixed. */
export function compatibleProvider(connection: Connection): Provider {
  // They need no key, and the SDK insists on one.
  const keyed = { ...connection, baseUrl: rootOf(connection), apiKey: connection.apiKey ?? '-' };
  const contextTokens = (signal?: AbortSignal): Promise<number | undefined> =>
    withinTurn(connection, signal, (either) => askContext(connection, either));
  return {
    contextTokens,
    async send(request, signal) {
      const context = await contextTokens(signal);
      const dialect = { path: '/v1', maxTokens: replyTokensWithin(context) };
      const reply = await chatProvider(keyed, dialect).send(request, signal);
      const { inputTokens, outputTokens } = reply.usage;
      const sent = JSON.stringify(request.messages).length;
      const wasCut = inputTokens > 0 && sent / inputTokens > MOST_CHARACTERS_A_TOKEN;
      if (wasCut || inputTokens + outputTokens >= (context ?? Infinity)) {
        throw contextTooSmall(connection, context);
      }
      return reply;
    },
  };
}

/** It is asked each time, as the user may have loaded the model again since. */
async function askContext(
  connection: Connection,
  signal: AbortSignal,
): Promise<number | undefined> {
  const { kind, name } = parseModelId(connection.model);
  try {
    if (kind === 'lmstudio') {
      const model = (await lmStudioModels(connection, signal)).find(({ id }) => id === name);
      return model?.loaded_context_length ?? connection.contextTokens ?? LM_STUDIO_CONTEXT;
    }
    const call = { path: `/props?model=${encodeURIComponent(name)}`, schema: properties };
    const { n_ctx } = (await askJson(connection, call, signal)).default_generation_settings;
    return n_ctx || connection.contextTokens;
  } catch (error) {
    // Another server that speaks Chat Completions has no such page.
    if (error instanceof TransportError && error.status === 404) return connection.contextTokens;
    throw error;
  }
}
