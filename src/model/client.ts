import Anthropic from '@anthropic-ai/sdk';
import { addressOf, type Connection } from './address';
import { priceOf } from './prices';
import { toTransportError, TransportError } from './transport-error';
import type { Usage } from './usage';

export type ModelRequest = Anthropic.MessageCreateParamsNonStreaming;

/** What we keep of a model's message. Plain data. */
export interface Reply {
  /** As it came, thinking included, so that it can go back unchanged. */
  content: Anthropic.ContentBlockParam[];
  stopReason: string;
  usage: Usage;
}

const IDLE_MILLISECONDS = 120_000;
const LONGEST_RETRY_SECONDS = 60;
/** A shorter key is a stand-in such as "anything", which a contract may well say. */
const SHORTEST_SECRET = 16;
const NO_KEY =
  'A model was picked, but there is no API key. Set ANTHROPIC_API_KEY, or in the editor run ' +
  '"Clauselight: Set API Key". For a server that needs no key, any value will do.';

/** Throws the signal's reason when stopped, and a `TransportError` for any other fault. */
export async function callApi<T>(
  connection: Connection,
  signal: AbortSignal | undefined,
  call: (api: Anthropic) => Promise<T>,
): Promise<T> {
  try {
    return await call(connect(connection));
  } catch (error) {
    signal?.throwIfAborted();
    throw toTransportError(error, connection);
  }
}

/** Left to itself, the SDK would look for a key and an address in the environment and on disk. */
function connect(connection: Connection): Anthropic {
  const apiKey = connection.apiKey?.trim();
  if (!apiKey) throw new TransportError(NO_KEY);
  const baseURL = addressOf(connection);
  if (!/^https?:$/.test(URL.parse(baseURL)?.protocol ?? '')) {
    throw new TransportError("The model's address must start with https:// or http://.");
  }
  return new Anthropic({
    apiKey,
    baseURL,
    timeout: IDLE_MILLISECONDS,
    streamIdleTimeout: IDLE_MILLISECONDS,
    fetch: fetchWithoutLongWaits,
    // A redirect would carry the key and the text to an address that the user never chose.
    fetchOptions: { redirect: 'error' },
    openTelemetry: false,
    logLevel: 'off',
  });
}

/** The SDK would wait, in silence, for as long as a server asks before it tried again. */
async function fetchWithoutLongWaits(...call: Parameters<typeof fetch>): Promise<Response> {
  const response = await fetch(...call);
  const isLong = Number(response.headers.get('retry-after')) > LONGEST_RETRY_SECONDS;
  if (response.ok || !isLong) return response;
  const headers = new Headers(response.headers);
  headers.set('x-should-retry', 'false');
  return new Response(response.body, { status: response.status, headers });
}

/** Streams, because a model may think for longer than an idle connection stays open. */
export function sendRequest(
  connection: Connection,
  request: ModelRequest,
  signal?: AbortSignal,
): Promise<Reply> {
  return callApi(connection, signal, async (api) => {
    const message = await api.messages.stream(request, { signal }).finalMessage();
    return toReply(connection, message, false);
  });
}

export function toReply(connection: Connection, message: Anthropic.Message, batch: boolean): Reply {
  const { model } = connection;
  // Another maker's server may leave these out. The price is then unknown, not nothing.
  const counts: Partial<Anthropic.Usage> = message.usage;
  const { input_tokens, output_tokens } = counts;
  const isCounted = [input_tokens, output_tokens].every(Number.isFinite);
  const cacheReadTokens = message.usage.cache_read_input_tokens ?? 0;
  const cacheWriteTokens = message.usage.cache_creation_input_tokens ?? 0;
  const tokens = {
    inputTokens: (input_tokens ?? 0) + cacheReadTokens + cacheWriteTokens,
    outputTokens: output_tokens ?? 0,
    cacheReadTokens,
    cacheWriteTokens,
  };
  return {
    content: withoutKey(message.content, connection),
    stopReason: message.stop_reason ?? 'end_turn',
    usage: { model, ...tokens, usd: isCounted ? priceOf(model, tokens, batch) : null },
  };
}

/** A server that echoes the key must not get it printed or stored. */
function withoutKey(content: Reply['content'], { apiKey = '' }: Connection): Reply['content'] {
  const key = apiKey.trim();
  if (key.length < SHORTEST_SECRET) return content;
  const hide = (_name: string, value: unknown): unknown =>
    typeof value === 'string' ? value.replaceAll(key, '[key]') : value;
  return JSON.parse(JSON.stringify(content, hide)) as Reply['content'];
}
