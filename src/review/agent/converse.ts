import { checkQuestion } from '../../input/limits';
import { sendRequest, type ModelRequest, type Reply } from '../../model/client';
import { TransportError } from '../../model/transport-error';
import { noUsage } from '../../model/usage';
import { shorten } from '../../runtime/wording';
import type { EngineChoice, ReviewOptions } from '../engine';
import { requireText, toFailure } from '../gate/failures';
import type { Answer, Failure, Verdict } from '../results';
import type { Assignment } from './assignment';
import { startConversation, toRequest, type Conversation } from './conversation';
import { fingerprintOf } from './fingerprint';
import { recallResult, rememberResult } from './result-cache';
import { step, type Step } from './step';

export interface ConverseOptions extends ReviewOptions {
  /** A saved conversation to carry on. */
  resume?: Conversation;
  /** Gets the next reply, in place of a live call. It may throw a `Halt`. */
  exchange?: (request: ModelRequest, conversation: Conversation) => Promise<Reply>;
}

/** Ends a conversation for a cause of the caller's own. */
export class Halt extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

const TURN_MINUTES = 5;
const QUERY_SHOWN = 60;

/** Takes a question or rule to its result. A failure comes back as a result too. */
export async function converse<Result extends Answer | Verdict>(
  assignment: Assignment<Result>,
  choice: EngineChoice,
  options: ConverseOptions,
): Promise<Result> {
  const { signal, exchange = (request: ModelRequest) => askLive(choice, request, signal) } =
    options;
  const fingerprint = fingerprintOf(choice);
  let conversation = options.resume;
  try {
    signal?.throwIfAborted();
    requireText(assignment.subject.document);
    if ('question' in assignment.identity) checkQuestion(assignment.identity.question);
    const recalled = options.fresh ? undefined : await recallResult(fingerprint, assignment);
    if (recalled) return recalled;

    conversation ??= startConversation(assignment, choice);
    options.onActivity?.(`Asking ${choice.model}`);
    for (;;) {
      const reply = await exchange(
        toRequest(assignment, choice, conversation.messages),
        conversation,
      );
      const next: Step<Result> = step(assignment, conversation, reply);
      if ('result' in next) {
        await rememberResult(fingerprint, assignment, next.result);
        return next.result;
      }
      options.onActivity?.(describeTurn(conversation, next.conversation));
      conversation = next.conversation;
    }
  } catch (error) {
    return assignment.fail(explain(error), conversation ?? { usage: noUsage(choice.model) });
  }
}

/** The time limit covers the SDK's retries too. */
export async function askLive(
  choice: EngineChoice,
  request: ModelRequest,
  signal: AbortSignal | undefined,
): Promise<Reply> {
  const deadline = AbortSignal.timeout(TURN_MINUTES * 60_000);
  try {
    return await sendRequest(
      choice,
      request,
      AbortSignal.any(signal ? [signal, deadline] : [deadline]),
    );
  } catch (error) {
    if (signal?.aborted) throw new DOMException('Stopped.', 'AbortError');
    if (deadline.aborted) throw new TransportError(`No reply came in ${TURN_MINUTES} minutes.`);
    throw error;
  }
}

function explain(error: unknown): Failure {
  if (error instanceof Halt) return error.failure;
  if (error instanceof TransportError) return { kind: 'transport', message: error.message };
  return toFailure(error);
}

function describeTurn(before: Conversation, after: Conversation): string {
  if (after.sentBack && !before.sentBack) return 'Sending the result back to be mended';
  const query = after.trace.queries[before.trace.queries.length];
  return query ? `Searching for “${shorten(query, QUERY_SHOWN)}”` : 'Reading further';
}
