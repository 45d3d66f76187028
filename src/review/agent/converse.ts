import { checkQuestion } from '../../input/limits';
import { traitsOf } from '../../model/connection';
import type { ModelReply, ModelRequest, Provider } from '../../model/provider';
import { TransportError } from '../../model/transport-error';
import { noUsage } from '../../model/usage';
import { shorten } from '../../runtime/wording';
import type { EngineChoice, ReviewOptions } from '../engine';
import { requireText, toFailure } from '../gate/failures';
import type { Answer, Failure, Verdict } from '../results';
import type { Assignment } from './assignment';
import { capacityOf, startConversation, toRequest, type Conversation } from './conversation';
import { sizeOf } from './fence';
import { fingerprintOf } from './fingerprint';
import { recallResult, rememberResult } from './result-cache';
import { sendSharing } from './shared-prefixes';
import { step, type AgentStep } from './step';

export interface ConverseOptions extends ReviewOptions {
  provider: () => Promise<Provider>;
  /** A saved conversation to carry on. */
  resume?: Conversation;
  /** Gets the next reply, in place of a live call. It may throw a `ConversationHalt`. */
  exchange?: (request: ModelRequest, conversation: Conversation) => Promise<ModelReply>;
}

/** Ends a conversation for a cause of the caller's own. */
export class ConversationHalt extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

const QUERY_SHOWN = 60;

/** Takes a question or rule to its result. A failure comes back as a result too. */
export async function converse<Result extends Answer | Verdict>(
  assignment: Assignment<Result>,
  choice: EngineChoice,
  options: ConverseOptions,
): Promise<Result> {
  const { signal, provider } = options;
  const exchange =
    options.exchange ?? (async (request) => (await provider()).send(request, signal));
  const fingerprint = fingerprintOf(choice);
  let conversation = options.resume;
  try {
    signal?.throwIfAborted();
    requireText(assignment.subject.document);
    if ('question' in assignment.identity) checkQuestion(assignment.identity.question);
    const foregone = assignment.foregone?.(noUsage(choice.model));
    if (foregone) return foregone;
    const recalled = options.fresh ? undefined : await recallResult(fingerprint, assignment);
    if (recalled) return recalled;

    options.onActivity?.(`Asking ${choice.model}`);
    const contextTokens = await (await provider()).contextTokens(signal);
    conversation ??= startConversation(assignment, choice, contextTokens);
    for (;;) {
      const request = toRequest(assignment, choice, conversation);
      const current: Conversation = conversation;
      const send = (): Promise<ModelReply> => exchange(request, current);
      const isShared = current.isWhole && current.trace.turns === 0 && traitsOf(choice).caching;
      const prefix = fingerprint + assignment.subject.document.hash;
      const reply = await (isShared ? sendSharing(prefix, send) : send());
      const room = capacityOf(contextTokens) - sizeOf(request) - sizeOf(reply.parts);
      const next: AgentStep<Result> = step(assignment, conversation, reply, room);
      if ('result' in next) {
        await rememberResult(fingerprint, assignment, next.result);
        return next.result;
      }
      options.onActivity?.(describeTurn(conversation, next.conversation));
      conversation = next.conversation;
    }
  } catch (error) {
    const failure = explain(signal?.aborted ? new DOMException('Stopped.', 'AbortError') : error);
    return assignment.fail(failure, conversation ?? { usage: noUsage(choice.model) });
  }
}

function explain(error: unknown): Failure {
  if (error instanceof ConversationHalt) return error.failure;
  if (error instanceof TransportError) return { kind: 'transport', message: error.message };
  return toFailure(error);
}

function describeTurn(before: Conversation, after: Conversation): string {
  if (after.sentBack && !before.sentBack) return 'Sending the result back to be mended';
  const query = after.trace.queries[before.trace.queries.length];
  return query ? `Searching for “${shorten(query, QUERY_SHOWN)}”` : 'Reading further';
}
