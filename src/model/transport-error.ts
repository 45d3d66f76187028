import * as z from 'zod';
import { messageOf } from '../runtime/errors';
import { shorten } from '../runtime/wording';
import { addressOf, hostOf, parseModelId, type Connection, type ServerKind } from './connection';

/** The model gave no reply. The message is fit to show and to store. */
export class TransportError extends Error {
  override readonly name = 'TransportError';

  constructor(
    message: string,
    readonly status?: number,
  ) {
    super(message);
  }
}

const DETAIL_SHOWN = 300;
/** Hiding a stand-in such as "x" would only garble the message. */
const SHORTEST_KEY = 4;
const WEB_PAGE = /<(?:!doctype|html|head|body|title|h1)\b/i;
const CONTEXT_FULL = /context (?:size|length|window)|prompt is too long/i;

const said = z.union([z.string(), z.object({ message: z.string() }).transform((e) => e.message)]);
/** Both SDKs keep the server's own words in `error`, one of them a level deeper. */
const refusal = z.object({
  status: z.number().optional(),
  error: z.union([z.object({ error: said }).transform(({ error }) => error), said]).optional(),
});

const HOW_TO_RAISE: Partial<Record<ServerKind, string>> = {
  ollama:
    'Raise CLAUSELIGHT_CONTEXT_TOKENS (in the editor, clauselight.contextTokens), or pick a model with a larger context.',
  lmstudio: 'Load the model again in LM Studio, with a larger Context Length.',
  editor: 'Pick a model with a larger context.',
  llamacpp: 'Start llama-server again, with a larger --ctx-size.',
};

export function contextTooSmall({ model }: Connection, tokens?: number): TransportError {
  const size = tokens === undefined ? '' : ` (${tokens.toLocaleString('en')} tokens)`;
  const remedy =
    HOW_TO_RAISE[parseModelId(model).kind] ??
    "Raise the server's context length (Ollama's is CLAUSELIGHT_CONTEXT_TOKENS, or clauselight.contextTokens), or pick a model with a larger one.";
  return new TransportError(`The request does not fit the context of ${model}${size}. ${remedy}`);
}

/** `error` is an SDK's, or has the same `status` and `error` fields. */
export function toTransportError(error: unknown, connection: Connection): TransportError {
  const own = causesOf(error).find((cause) => cause instanceof TransportError);
  if (own) return own;
  const host = hostOf(connection);
  const { status, error: words } = refusal.safeParse(error).data ?? {};
  const detail = words ?? messageOf(error);
  if (status === undefined && words === undefined) {
    return new TransportError(
      /timed out/i.test(detail)
        ? `${host} did not reply in time. Try again.`
        : `No complete reply came from ${host} (${fitToShow(detail, connection)}). Try again.`,
    );
  }
  if (CONTEXT_FULL.test(detail)) return contextTooSmall(connection);
  const quoted = WEB_PAGE.test(detail)
    ? 'It sent a web page, as a proxy or gateway does.'
    : `It said: ${fitToShow(detail, connection)}`;
  const explanation = explainStatus(status, detail, connection);
  return new TransportError(`${host} ${explanation} ${quoted}`, status);
}

/** An error, what caused it, and so on. */
export function causesOf(error: unknown): Error[] {
  return error instanceof Error ? [error, ...causesOf(error.cause)] : [];
}

/** A server, or a fault in a header, may echo the key. */
export function fitToShow(text: string, { apiKey }: Connection): string {
  const key = apiKey?.trim() ?? '';
  return shorten(key.length >= SHORTEST_KEY ? text.replaceAll(key, '[key]') : text, DETAIL_SHOWN);
}

function explainStatus(status: number | undefined, detail: string, connection: Connection): string {
  if (status === undefined) return 'broke off its reply. Try again.';
  if (status === 401) return 'rejected the API key (401). Check the key.';
  if (status === 403) return `does not let this key use ${connection.model} (403).`;
  if (status === 404) return explainNotFound(detail, connection);
  if (status === 429) return 'is limiting requests (429). Wait, or run fewer at once.';
  if (status >= 500) return `is failing or overloaded (${status}). Try again later.`;
  if (/workspace.id/i.test(detail)) {
    return `needs a workspace (${status}). Set ANTHROPIC_WORKSPACE_ID, or in the editor clauselight.workspaceId.`;
  }
  return `refused the request (${status}).`;
}

function explainNotFound(detail: string, connection: Connection): string {
  const { kind, name } = parseModelId(connection.model);
  if (!WEB_PAGE.test(detail) && (/\b(?:model|deployment)\b/i.test(detail) || detail.includes(name)))
    return `does not know "${name}" (404). Check the model's id.`;
  const endsInVersion = addressOf(connection).endsWith('/v1');
  const remedy =
    kind === 'messages' && endsInVersion
      ? 'Take /v1 off the end of the address: it is added for you.'
      : kind === 'openai' && !endsInVersion
        ? 'Check the address: most end in /v1.'
        : 'Check the address.';
  return `has nothing at this address (404). ${remedy}`;
}
