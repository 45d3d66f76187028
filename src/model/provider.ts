import type { Connection } from './connection';
import type { Usage } from './usage';

export interface ToolCall {
  type: 'call';
  id: string;
  name: string;
  input: unknown;
}

export type MessagePart =
  /** `cached` ends a prefix that other requests share. */
  | { type: 'text'; text: string; cached?: boolean }
  | ToolCall
  | { type: 'result'; id: string; text: string; failed?: boolean }
  /** A provider's own block, such as thinking, which must go back to it unchanged. */
  | { type: 'opaque'; block: unknown };

export interface ModelMessage {
  role: 'user' | 'assistant';
  parts: MessagePart[];
}

export interface ModelTool {
  name: string;
  description: string;
  /** A JSON Schema in which every field is required and no other is allowed. */
  schema: Record<string, unknown>;
}

export interface ModelRequest {
  system: string;
  tools: ModelTool[];
  messages: ModelMessage[];
}

export const ENDINGS = ['done', 'paused', 'length', 'refusal', 'context', 'malformed'] as const;

export interface ModelReply {
  parts: MessagePart[];
  ending: (typeof ENDINGS)[number];
  usage: Usage;
}

/**
 * One model on one server. All that goes in and out is plain JSON. A method throws its signal's
 * reason when stopped, and a `TransportError` for any other fault. `traitsOf` says what can be
 * known of it without asking the server.
 */
export interface Provider {
  /** The tokens that a request and its reply may take, where that is known. */
  contextTokens(signal?: AbortSignal): Promise<number | undefined>;
  send(request: ModelRequest, signal?: AbortSignal): Promise<ModelReply>;
  batches?: Batches;
}

export type Providers = (connection: Connection) => Promise<Provider>;

export interface BatchRequest {
  /** At most 64 letters, digits, hyphens and underscores. */
  id: string;
  request: ModelRequest;
}

/** A request that failed or expired was not charged for. */
export type BatchOutcome = { reply: ModelReply } | { problem: string };

export interface Batches {
  /** Returns the batch's id. It is never retried or stopped midway: either could pay for it twice. */
  submit(requests: BatchRequest[]): Promise<string>;
  /** The ids of the batches that a submission may have made, where its reply was lost. */
  find(submission: { sentAt: number; size: number }, signal?: AbortSignal): Promise<string[]>;
  /** Waits for the batch to end, then hands over its outcomes one by one, in any order. */
  collect(
    batchId: string,
    receive: (id: string, outcome: BatchOutcome) => Promise<void>,
    signal?: AbortSignal,
  ): Promise<void>;
  /** Has the server forget the batch, with the text in it. */
  remove(batchId: string, signal?: AbortSignal): Promise<void>;
}

/** Thinking counts towards it. */
export const MAX_REPLY_TOKENS = 16_000;

/** A reply may take a quarter of a small context. */
export function replyTokensWithin(contextTokens = Infinity): number {
  return Math.min(MAX_REPLY_TOKENS, Math.floor(contextTokens / 4));
}

export function textOfParts(parts: MessagePart[]): string {
  return parts.flatMap((part) => (part.type === 'text' && part.text ? [part.text] : [])).join('\n');
}
