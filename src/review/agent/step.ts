import { isDeepStrictEqual } from 'node:util';
import type { MessagePart, ModelReply, ToolCall } from '../../model/provider';
import { addUsage } from '../../model/usage';
import { formatCost } from '../../runtime/wording';
import type { Trace } from '../results';
import type { Assignment } from './assignment';
import type { Conversation } from './conversation';
import { lookUp } from './lookups';
import { MAX_LOOKUPS_A_TURN, REMINDERS } from './prompts';

export type AgentStep<Result> = { result: Result } | { conversation: Conversation };

/** A submission on the last turn may still go back once. */
const MAX_TURNS = 8;
const LEAST_ROOM_FOR_A_LOOKUP = 600;
/** For one conversation. The turns bound it where the price is unknown. */
const MAX_USD = 2;

const BAD_ENDINGS: Partial<Record<ModelReply['ending'], string>> = {
  length: "The model's reply was cut off at its length limit.",
  refusal: 'The model declined to answer.',
  context: 'The conversation is too long for this model.',
  malformed: 'The model could not put its reply in the required form.',
};

/**
 * Takes in one reply, and answers it in at most `room` characters. It does no I/O, so live calls and
 * batches share it.
 */
export function step<Result extends { trace: Trace }>(
  assignment: Assignment<Result>,
  before: Conversation,
  reply: ModelReply,
  room: number,
): AgentStep<Result> {
  const conversation = record(before, reply);
  const fail = (message: string): AgentStep<Result> => ({
    result: assignment.fail({ kind: 'model', message }, conversation),
  });
  const badEnding = BAD_ENDINGS[reply.ending];
  if (badEnding) return fail(badEnding);

  const tool = assignment.submitTool.name;
  const calls = reply.parts.filter((part) => part.type === 'call');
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
  if (calls.length > 0) return answerCalls(assignment, conversation, calls, room);
  if (reply.ending === 'paused') return { conversation };
  if (conversation.reminded) return fail(`The model replied without calling ${tool}.`);
  return respond({ ...conversation, reminded: true }, [
    { type: 'text', text: REMINDERS.submit(tool) },
  ]);
}

function record(conversation: Conversation, { parts, usage }: ModelReply): Conversation {
  return {
    ...conversation,
    messages: [...conversation.messages, { role: 'assistant', parts }],
    usage: addUsage(conversation.usage, usage),
    trace: { ...conversation.trace, turns: conversation.trace.turns + 1 },
  };
}

function answerCalls(
  { subject, submitTool }: Assignment<unknown>,
  conversation: Conversation,
  calls: ToolCall[],
  room: number,
): AgentStep<never> {
  let { trace } = conversation;
  let left = room;
  const parts = calls.map((call, at): MessagePart => {
    if (at >= MAX_LOOKUPS_A_TURN)
      return toolResult(call, `Not run: at most ${MAX_LOOKUPS_A_TURN} calls a turn.`, true);
    if (left < LEAST_ROOM_FOR_A_LOOKUP)
      return toolResult(call, 'Not run: there is no room for more.', true);
    const lookup = lookUp(subject, call, trace, left);
    left -= lookup.text.length;
    trace = lookup.trace;
    return toolResult(call, lookup.text, lookup.failed);
  });
  if (trace.turns === MAX_TURNS - 1 || left < LEAST_ROOM_FOR_A_LOOKUP) {
    parts.push({ type: 'text', text: REMINDERS.lastTurn(submitTool.name) });
  }
  return respond({ ...conversation, trace }, parts);
}

function toolResult({ id }: ToolCall, text: string, failed = false): MessagePart {
  return { type: 'result', id, text, failed };
}

function respond(conversation: Conversation, parts: MessagePart[]): AgentStep<never> {
  const messages = [...conversation.messages, { role: 'user' as const, parts }];
  return { conversation: { ...conversation, messages } };
}
