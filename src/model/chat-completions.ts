import OpenAI from 'openai';
import { addressOf, parseModelId, type Connection } from './connection';
import { fetchFor, patienceFor, withinTurn } from './http';
import { requireKey, withoutKey } from './key';
import {
  textOfParts,
  type MessagePart,
  type ModelMessage,
  type ModelReply,
  type ModelRequest,
  type Provider,
} from './provider';
import { TransportError } from './transport-error';
import { usageOf } from './usage';

/** What a server other than OpenAI's may need. */
interface Dialect {
  path?: string;
  maxTokens?: number;
}

const ENDING_OF: Record<string, ModelReply['ending']> = {
  length: 'length',
  content_filter: 'refusal',
};

/** Chat Completions: OpenAI, Azure OpenAI, most gateways, and servers on the user's machine. */
export function chatProvider(connection: Connection, dialect: Dialect = {}): Provider {
  return {
    contextTokens: () => Promise.resolve(connection.contextTokens),
    send: (request, outer) =>
      withinTurn(connection, outer, async (signal) => {
        const params = toParams(parseModelId(connection.model).name, request, dialect);
        const api = createClient(connection, dialect);
        const chunks = await api.chat.completions.create(params, { signal });
        const reply = await gather(connection, chunks);
        // The SDK ends a stream quietly when it is stopped.
        signal.throwIfAborted();
        if (!reply) throw new TransportError('The reply was cut off. Try again.');
        return reply;
      }),
  };
}

function createClient(connection: Connection, { path = '' }: Dialect): OpenAI {
  return new OpenAI({
    apiKey: requireKey(connection, 'OPENAI_API_KEY'),
    baseURL: addressOf(connection) + path,
    // Left unset, they would be taken from the environment and sent to any server.
    ...{ adminAPIKey: null, organization: null, project: null },
    timeout: patienceFor(connection).turn,
    fetch: fetchFor(connection),
    logLevel: 'off',
  });
}

function toParams(
  model: string,
  { system, tools, messages }: ModelRequest,
  { maxTokens }: Dialect,
): OpenAI.ChatCompletionCreateParamsStreaming {
  return {
    model,
    messages: [{ role: 'system', content: system }, ...messages.flatMap(toMessages)],
    tools: tools.map(({ schema, ...tool }) => ({
      type: 'function',
      function: { ...tool, parameters: schema, strict: true },
    })),
    // Hosted models differ on what the limit is called, and on how high it may be.
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- local servers know only this name
    ...(maxTokens !== undefined && { max_tokens: maxTokens }),
    stream: true,
    stream_options: { include_usage: true },
  };
}

function toMessages({ role, parts }: ModelMessage): OpenAI.ChatCompletionMessageParam[] {
  const content = textOfParts(parts);
  if (role === 'user') {
    const results = parts
      .filter((part) => part.type === 'result')
      .map(({ id, text }) => ({ role: 'tool' as const, tool_call_id: id, content: text }));
    return content ? [...results, { role, content }] : results;
  }
  const calls = parts
    .filter((part) => part.type === 'call')
    .map(({ id, name, input }) => ({
      id,
      type: 'function' as const,
      function: { name, arguments: JSON.stringify(input) },
    }));
  if (calls.length > 0) return [{ role, content: content || null, tool_calls: calls }];
  return content ? [{ role, content }] : [];
}

/** The SDK's own gatherer throws on what many servers send, such as a call with no type. */
async function gather(
  connection: Connection,
  chunks: AsyncIterable<OpenAI.ChatCompletionChunk>,
): Promise<ModelReply | undefined> {
  const calls = new Map<number, { id: string; name: string; json: string }>();
  let text = '';
  let ending: ModelReply['ending'] | undefined;
  let counts: OpenAI.CompletionUsage | undefined;
  for await (const { choices, usage } of chunks as AsyncIterable<LooseChunk>) {
    counts = usage ?? counts;
    const { delta, finish_reason } = choices?.[0] ?? {};
    text += delta?.content ?? '';
    if (delta?.refusal) ending = 'refusal';
    if (finish_reason) ending ??= ENDING_OF[finish_reason] ?? 'done';
    for (const { index, id, function: piece } of delta?.tool_calls ?? []) {
      const call = calls.get(index) ?? { id: `call_${index}`, name: '', json: '' };
      const json = call.json + (piece?.arguments ?? '');
      calls.set(index, { id: id || call.id, name: piece?.name || call.name, json });
    }
  }
  if (!ending) return undefined;
  const parts: MessagePart[] = [
    { type: 'text', text },
    ...[...calls.values()].map(({ json, ...call }) => ({
      type: 'call' as const,
      ...call,
      input: parseArguments(json),
    })),
  ];
  const usage = usageOf(connection, {
    inputTokens: counts?.prompt_tokens,
    outputTokens: counts?.completion_tokens,
    cacheReadTokens: counts?.prompt_tokens_details?.cached_tokens ?? 0,
  });
  return { parts: withoutKey(parts, connection), ending, usage };
}

/** Azure sends chunks with no choice, and choices with no delta. */
interface LooseChunk {
  choices?: Partial<OpenAI.ChatCompletionChunk.Choice>[];
  usage?: OpenAI.CompletionUsage | null;
}

/** A call that is not JSON goes back to the model, as one with its fields missing does. */
function parseArguments(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return {};
  }
}
