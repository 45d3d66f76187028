import type Anthropic from '@anthropic-ai/sdk';
import { isDeepStrictEqual } from 'node:util';
import type { Reply } from '../../model/client';
import { addUsage } from '../../model/usage';
import { formatCost } from '../../runtime/wording';
import type { Trace } from '../results';
import type { Assignment } from './assignment';
import type { Conversation } from './conversation';
import { lookUp } from './lookups';
import { REMINDERS } from './prompts';

export type Step<Result> = { result: Result } | { conversation: Conversation };

/** A submission on the last turn may still go back once. */
const MAX_TURNS = 8;
const MAX_LOOKUPS_A_TURN = 6;
/** For one conversation. The turns bound it where the price is unknown. */
const MAX_USD = 2;

const BAD_ENDINGS: Record<string, string> = {
  max_tokens: "The model's reply was cut off at its length limit.",
  refusal: 'The model declined to answer.',
  model_context_window_exceeded: 'The conversation is too long for this model.',
  schema_enforcement_failed: 'The model could not put its reply in the required form.',
};

/** Takes in one reply. It does no I/O, so live calls and batches share it. */
export function step<Result extends { trace: Trace }>(
  assignment: Assignment<Result>,
  before: Conversation,
  reply: Reply,
): Step<Result> {
  const conversation = record(before, reply);
  const fail = (message: string): Step<Result> => ({
    result: assignment.fail({ kind: 'model', message }, conversation),
  });
  const badEnding = BAD_ENDINGS[reply.stopReason];
  if (badEnding) return fail(badEnding);

  const tool = assignment.submitTool.name;
  const calls = reply.content.filter((block) => block.type === 'tool_use');
  const submissions = calls.filter(({ name }) => name === tool);
  const [submission] = submissions;
  if (submission) {
    const isOfOneMind = submissions.every(({ input }) =>
      isDeepStrictEqual(input, submission.input),
    );
    const gated = isOfOneMind ? assignment.decide(submission.input, conversation) : undefined;
    if (gated && (gated.objections.length === 0 || conversation.sentBack))
      return { result: gated.result };
    if (conversation.sentBack)
      return fail("The model's submission was incomplete, or not the only one.");
    const faults = gated?.objections ?? ['Submit once, with every required field filled in.'];
    const text = [...faults, REMINDERS.mend(tool)].join('\n');
    const results = calls.map((call) =>
      toolResult(call, call === submission ? text : 'Not run.', true),
    );
    const trace = gated?.result.trace ?? conversation.trace;
    return respond({ ...conversation, trace, sentBack: true }, results);
  }

  if (conversation.trace.turns >= MAX_TURNS) {
    return fail(`The model submitted nothing in ${conversation.trace.turns} turns.`);
  }
  if ((conversation.usage.usd ?? 0) >= MAX_USD) {
    return fail(`The model spent ${formatCost(conversation.usage.usd)} and submitted nothing.`);
  }
  if (calls.length > 0) return answerCalls(assignment, conversation, calls);
  if (reply.stopReason === 'pause_turn') return { conversation };
  if (conversation.reminded) return fail(`The model replied without calling ${tool}.`);
  return respond({ ...conversation, reminded: true }, [
    { type: 'text', text: REMINDERS.submit(tool) },
  ]);
}

function record(conversation: Conversation, { content, usage }: Reply): Conversation {
  // The API refuses an empty message in the history.
  const said = content.length > 0 ? [{ role: 'assistant' as const, content }] : [];
  return {
    ...conversation,
    messages: [...conversation.messages, ...said],
    usage: addUsage(conversation.usage, usage),
    trace: { ...conversation.trace, turns: conversation.trace.turns + 1 },
  };
}

function answerCalls(
  { subject, submitTool }: Assignment<unknown>,
  conversation: Conversation,
  calls: Anthropic.ToolUseBlockParam[],
): Step<never> {
  let { trace } = conversation;
  const content = calls.map((call, at): Anthropic.ContentBlockParam => {
    if (at >= MAX_LOOKUPS_A_TURN) return toolResult(call, 'Not run: too many calls at once.', true);
    const lookup = lookUp(subject, call, trace);
    trace = lookup.trace;
    return toolResult(call, lookup.text, lookup.failed);
  });
  if (trace.turns === MAX_TURNS - 1) {
    content.push({ type: 'text', text: REMINDERS.lastTurn(submitTool.name) });
  }
  return respond({ ...conversation, trace }, content);
}

function toolResult(
  { id }: Anthropic.ToolUseBlockParam,
  content: string,
  failed = false,
): Anthropic.ToolResultBlockParam {
  return { type: 'tool_result', tool_use_id: id, content, ...(failed && { is_error: true }) };
}

function respond(conversation: Conversation, content: Anthropic.ContentBlockParam[]): Step<never> {
  const messages = [...conversation.messages, { role: 'user' as const, content }];
  return { conversation: { ...conversation, messages } };
}
