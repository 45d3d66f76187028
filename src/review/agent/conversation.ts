import { traitsOf } from '../../model/connection';
import {
  replyTokensWithin,
  type MessagePart,
  type ModelMessage,
  type ModelRequest,
} from '../../model/provider';
import { contextTooSmall } from '../../model/transport-error';
import { noUsage, type Usage } from '../../model/usage';
import type { EngineChoice } from '../engine';
import { emptyTrace, type Trace } from '../results';
import type { Assignment } from './assignment';
import { sizeOf } from './fence';
import { LOOKUP_TOOLS } from './lookups';
import { openWithPassages, openWithWholeDocument, type OpeningMessage } from './opening';
import { SYSTEM_PROMPTS } from './prompts';
import { declarationOf, SUBMIT_ANSWER, SUBMIT_VERDICT } from './tools';

/** All the state of one question or rule. It is plain JSON, so it can be saved between turns. */
export interface Conversation {
  /** Only ever appended to. */
  messages: ModelMessage[];
  /** Whether the model has all of the text, and so no tools to look with. */
  isWhole?: boolean;
  trace: Trace;
  usage: Usage;
  /** Whether a submission has gone back to be mended. That happens once. */
  sentBack: boolean;
  /** Whether the model has been reminded to submit. That happens once too. */
  reminded: boolean;
}

/** Under the 14,000 that we promise, with room for what a provider adds. */
const OPENING_CHARACTERS = 13_500;
/** Up to these, sending a contract whole costs less than searching it: see docs/benchmarks.md. */
const SHORT_CONTRACT = { cached: 30_000, uncached: 12_000 };
/** The models that have small contexts fit more than this into a token of a contract. */
const CHARACTERS_A_TOKEN = 3.5;
/** For a submission and what is said against it. */
const ROOM_TO_MEND = 1200;
const LEAST_FOR_PASSAGES = 900;

/** The characters that a request may have, and still leave room to be mended and answered. */
export function capacityOf(contextTokens: number | undefined): number {
  if (contextTokens === undefined) return Infinity;
  return (contextTokens - replyTokensWithin(contextTokens)) * CHARACTERS_A_TOKEN - ROOM_TO_MEND;
}

export function startConversation(
  assignment: Assignment<unknown>,
  choice: EngineChoice,
  contextTokens: number | undefined,
): Conversation {
  const { subject, queries, instructions } = assignment;
  const capacity = capacityOf(contextTokens);
  const request: MessagePart = { type: 'text', text: assignment.request };
  const start = ({ parts, trace }: OpeningMessage, isWhole: boolean): Conversation => {
    // After the contract, so that questions and rules share all that stands before.
    const own: MessagePart[] = isWhole ? [{ type: 'text', text: instructions, cached: true }] : [];
    const messages = [{ role: 'user' as const, parts: [...parts, ...own, request] }];
    const usage = noUsage(choice.model);
    return { messages, isWhole, trace, usage, sentBack: false, reminded: false };
  };
  const sizeOfRequest = (conversation: Conversation): number =>
    sizeOf(toRequest(assignment, choice, conversation));

  const longest = SHORT_CONTRACT[traitsOf(choice).caching ? 'cached' : 'uncached'];
  if (choice.wholeDocument || subject.document.text.length <= longest) {
    const whole = start(openWithWholeDocument(subject.document), true);
    if (sizeOfRequest(whole) <= capacity) return whole;
    if (choice.wholeDocument) throw contextTooSmall(choice, contextTokens);
  }
  const taken = sizeOfRequest(start({ parts: [], trace: emptyTrace() }, false));
  if (capacity - taken < LEAST_FOR_PASSAGES) throw contextTooSmall(choice, contextTokens);
  const room = Math.min(OPENING_CHARACTERS, capacity) - taken;
  return start(openWithPassages(subject, queries, room), false);
}

export function toRequest(
  { instructions, submitTool }: Assignment<unknown>,
  { wholeDocument }: EngineChoice,
  { messages, isWhole }: Conversation,
): ModelRequest {
  if (isWhole ?? wholeDocument) {
    const tools = [SUBMIT_ANSWER, SUBMIT_VERDICT].map(declarationOf);
    return { system: SYSTEM_PROMPTS.whole, tools, messages };
  }
  const tools = [...LOOKUP_TOOLS, declarationOf(submitTool)];
  return { system: `${SYSTEM_PROMPTS.searching}\n\n${instructions}`, tools, messages };
}
