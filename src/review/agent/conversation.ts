import type { ModelMessage, ModelRequest } from '../../model/provider';
import { noUsage, type Usage } from '../../model/usage';
import type { EngineChoice } from '../engine';
import type { Trace } from '../results';
import type { Assignment } from './assignment';
import { sizeOf } from './fence';
import { openWithPassages, openWithWholeDocument } from './opening';
import { NEIGHBOURS, SEARCH } from './tools';

/** All the state of one question or rule. It is plain JSON, so it can be saved between turns. */
export interface Conversation {
  /** Only ever appended to. */
  messages: ModelMessage[];
  trace: Trace;
  usage: Usage;
  /** Whether a submission has gone back to be mended. That happens once. */
  sentBack: boolean;
  /** Whether the model has been reminded to submit. That happens once too. */
  reminded: boolean;
}

/** Under the 14,000 that we promise, with room for what the SDK adds. */
const OPENING_CHARACTERS = 13_500;
const WHOLE_DOCUMENT_NOTE = 'You have the whole contract here, so there are no search tools.';

export function startConversation(
  assignment: Assignment<unknown>,
  choice: EngineChoice,
): Conversation {
  const { subject, queries, request } = assignment;
  const room = OPENING_CHARACTERS - sizeOf(toRequest(assignment, choice, []));
  const { message, trace } = choice.wholeDocument
    ? openWithWholeDocument(subject.document, `${WHOLE_DOCUMENT_NOTE}\n${request}`)
    : openWithPassages(subject, queries, request, room);
  const usage = noUsage(choice.model);
  return { messages: [message], trace, usage, sentBack: false, reminded: false };
}

export function toRequest(
  { system, submitTool }: Assignment<unknown>,
  { wholeDocument }: EngineChoice,
  messages: ModelMessage[],
): ModelRequest {
  return {
    system,
    tools: wholeDocument ? [submitTool] : [SEARCH, NEIGHBOURS, submitTool],
    messages,
  };
}
