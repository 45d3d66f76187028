import pLimit from 'p-limit';
import * as z from 'zod';
import { parseModelId, traitsOf, type Connection } from '../connection';
import { withinTurn } from '../http';
import {
  replyTokensWithin,
  textOfParts,
  type MessagePart,
  type ModelMessage,
  type ModelReply,
  type ModelRequest,
  type Provider,
} from '../provider';
import { contextTooSmall, TransportError } from '../transport-error';
import { usageOf } from '../usage';
import { askJson } from './ask-json';

/** Room for an opening and several lookups, in memory that a laptop has. */
const CONTEXT_TOKENS = 16_384;
const PROBE_MILLISECONDS = 3000;

const shown = z.object({
  remote_host: z.string().optional(),
  parameters: z.string().default(''),
  model_info: z.record(z.string(), z.unknown()).nullish(),
});

const chatted = z.object({
  message: z.object({
    content: z.string().default(''),
    tool_calls: z
      .array(z.object({ function: z.object({ name: z.string(), arguments: z.unknown() }) }))
      .default([]),
  }),
  done_reason: z.string().optional(),
  prompt_eval_count: z.number().optional(),
  eval_count: z.number().optional(),
});

/** It serves one request at a time, and a request's time should not run while it waits. */
const oneAtATime = pLimit(1);

/**
 * Ollama's own API. Its other two cannot set the context, which is 4,096 tokens on a small machine,
 * and past that they drop the question and report success.
 */
export function ollamaProvider(connection: Connection): Provider {
  let known: number | undefined;
  const contextTokens = async (signal?: AbortSignal): Promise<number> =>
    (known ??= await withinTurn(connection, signal, (either) => chooseContext(connection, either)));
  return {
    contextTokens,
    async send(request, outer) {
      const context = await contextTokens(outer);
      return oneAtATime(() =>
        withinTurn(connection, outer, (signal) => chat(connection, request, context, signal)),
      );
    },
  };
}

export async function isOllama(connection: Connection): Promise<boolean> {
  const call = { path: '/api/version', schema: z.strictObject({ version: z.string() }) };
  return askJson(connection, call, AbortSignal.timeout(PROBE_MILLISECONDS)).then(
    () => true,
    () => false,
  );
}

async function chooseContext(connection: Connection, signal: AbortSignal): Promise<number> {
  const body = { model: parseModelId(connection.model).name };
  const model = await askJson(connection, { path: '/api/show', body, schema: shown }, signal);
  if (model.remote_host && !traitsOf(connection).leavesMachine) {
    throw new TransportError(
      `Ollama would pass the text on to ${model.remote_host}. Pick a model that runs on this machine.`,
    );
  }
  const [, trained] =
    Object.entries(model.model_info ?? {}).find(([name]) => /^[^.]+\.context_length$/.test(name)) ??
    [];
  const own = Number(/^num_ctx\s+(\d+)/m.exec(model.parameters)?.[1] ?? 0);
  const wanted = connection.contextTokens ?? Math.max(own, CONTEXT_TOKENS);
  return Math.min(wanted, typeof trained === 'number' ? trained : Infinity);
}

async function chat(
  connection: Connection,
  { system, tools, messages }: ModelRequest,
  context: number,
  signal: AbortSignal,
): Promise<ModelReply> {
  const body = {
    model: parseModelId(connection.model).name,
    messages: [{ role: 'system', content: system }, ...toMessages(messages)],
    tools: tools.map(({ schema, ...tool }) => ({
      type: 'function',
      function: { ...tool, parameters: schema },
    })),
    ...{ stream: false, truncate: false, shift: false },
    options: { num_ctx: context, num_predict: replyTokensWithin(context) },
  };
  const reply = await askJson(connection, { path: '/api/chat', body, schema: chatted }, signal);
  const { prompt_eval_count: inputTokens, eval_count: outputTokens, message } = reply;
  // A version that ignores `truncate` cuts the prompt to the context.
  if ((inputTokens ?? 0) >= context) throw contextTooSmall(connection, context);
  const calls = message.tool_calls.map(
    ({ function: { name, arguments: input } }, at): MessagePart => ({
      ...{ type: 'call', id: `call_${messages.length}_${at}` },
      ...{ name, input },
    }),
  );
  return {
    parts: [{ type: 'text', text: message.content }, ...calls],
    ending: reply.done_reason === 'length' ? 'length' : 'done',
    usage: usageOf(connection, { inputTokens, outputTokens }),
  };
}

function toMessages(messages: ModelMessage[]): object[] {
  const allCalls = messages.flatMap(({ parts }) => parts.filter((part) => part.type === 'call'));
  return messages.flatMap(({ role, parts }) => {
    const content = textOfParts(parts);
    const calls = parts
      .filter((part) => part.type === 'call')
      .map(({ name, input }) => ({ function: { name, arguments: input } }));
    const results = parts
      .filter((part) => part.type === 'result')
      .map(({ id, text }) => ({
        role: 'tool',
        tool_name: allCalls.find((call) => call.id === id)?.name,
        content: text,
      }));
    return content || calls.length > 0
      ? [...results, { role, content, tool_calls: calls }]
      : results;
  });
}
