import type Anthropic from '@anthropic-ai/sdk';
import type { Connection } from '../connection';
import { withoutKey } from '../key';
import { findModel } from '../prices';
import {
  MAX_REPLY_TOKENS,
  type MessagePart,
  type ModelReply,
  type ModelRequest,
} from '../provider';
import { usageOf } from '../usage';

const CACHED = { cache_control: { type: 'ephemeral' } } as const;

const ENDING_OF: Record<string, ModelReply['ending']> = {
  pause_turn: 'paused',
  max_tokens: 'length',
  refusal: 'refusal',
  model_context_window_exceeded: 'context',
  schema_enforcement_failed: 'malformed',
};

export function toParams(
  model: string,
  { system, tools, messages }: ModelRequest,
): Anthropic.MessageCreateParamsNonStreaming {
  return {
    model,
    max_tokens: MAX_REPLY_TOKENS,
    // A model that we do not know may reject this setting.
    ...(findModel(model) && { output_config: { effort: 'medium' } }),
    tools: tools.map(({ schema, ...tool }) => ({
      ...tool,
      strict: true,
      input_schema: { ...schema, type: 'object' },
    })),
    system: [{ type: 'text', text: system, ...CACHED }],
    // Most conversations end in one turn, so their passages are worth caching only from the second.
    ...(messages.length > 1 && CACHED),
    // The API refuses an empty block or message, though it sends them.
    messages: messages
      .map(({ role, parts }) => ({ role, content: parts.flatMap(toBlocks) }))
      .filter(({ content }) => content.length > 0),
  };
}

function toBlocks(part: MessagePart): Anthropic.ContentBlockParam[] {
  switch (part.type) {
    case 'text':
      return part.text.trim()
        ? [{ type: 'text', text: part.text, ...(part.cached && CACHED) }]
        : [];
    case 'call':
      return [{ ...part, type: 'tool_use' }];
    case 'result': {
      const failed = part.failed && { is_error: true };
      return [{ type: 'tool_result', tool_use_id: part.id, content: part.text, ...failed }];
    }
    case 'opaque':
      // It came from the API, which is the judge of it.
      return [part.block as Anthropic.ContentBlockParam];
  }
}

export function toPart(block: Anthropic.ContentBlockParam): MessagePart {
  if (block.type === 'text') {
    return { type: 'text', text: block.text, ...(block.cache_control && { cached: true }) };
  }
  if (block.type === 'tool_use') {
    return { type: 'call', id: block.id, name: block.name, input: block.input };
  }
  if (block.type === 'tool_result' && typeof block.content === 'string') {
    return { type: 'result', id: block.tool_use_id, text: block.content, failed: block.is_error };
  }
  return { type: 'opaque', block };
}

export function toEnding(stopReason: string | null): ModelReply['ending'] {
  return ENDING_OF[stopReason ?? ''] ?? 'done';
}

export function toReply(
  connection: Connection,
  { content, stop_reason, usage }: Anthropic.Message,
  batch: boolean,
): ModelReply {
  // Another maker's server may leave any of them out.
  const counts: Partial<Anthropic.Usage> = usage;
  const cacheReadTokens = counts.cache_read_input_tokens ?? 0;
  const cacheWriteTokens = counts.cache_creation_input_tokens ?? 0;
  const uncached = counts.input_tokens;
  const inputTokens =
    uncached === undefined ? undefined : uncached + cacheReadTokens + cacheWriteTokens;
  const outputTokens = counts.output_tokens;
  const tokens = { inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens };
  return {
    parts: withoutKey(content.map(toPart), connection),
    ending: toEnding(stop_reason),
    usage: usageOf(connection, tokens, batch),
  };
}
