import { traitsOf } from '../../model/connection';
import { costOf } from '../../model/prices';
import { InputError } from '../../runtime/errors';
import { count, formatCost } from '../../runtime/wording';
import { hasKnownPrice, isFree, usesModel, type EngineChoice } from '../engine';

export interface Estimate {
  model: string;
  conversations: number;
  /** If each conversation ends in one turn, and if each takes three. `null` where not known. */
  usd: { low: number; high: number } | null;
}

// These are assumptions, not measurements of a hosted model.
const CHARACTERS_A_TOKEN = 2.5;
const OUTPUT_TOKENS_A_TURN = 800;
const SHORT_CONVERSATION = [12_000];
const LONG_CONVERSATION = [14_000, 20_000, 26_000];

/** What a request of so many characters is likely to cost, with its reply. A batch may write it all to the cache. */
export function costOfTurn(
  choice: EngineChoice,
  characters: number,
  batch: boolean,
): number | null {
  const { price } = traitsOf(choice);
  if (!price) return null;
  const inputTokens = characters / CHARACTERS_A_TOKEN;
  const cached = { cacheReadTokens: 0, cacheWriteTokens: batch ? inputTokens : 0 };
  return costOf(price, { inputTokens, outputTokens: OUTPUT_TOKENS_A_TURN, ...cached }, batch);
}

/** Refuses a spending cap on a model whose cost cannot be counted. */
export function checkCap(choice: EngineChoice, maxUsd: number | undefined): void {
  if (maxUsd === undefined || hasKnownPrice(choice)) return;
  throw new InputError(
    choice.model,
    'its price is not known, so a spending cap cannot be kept. Give one in CLAUSELIGHT_PRICES, or in the editor in clauselight.prices.',
  );
}

/** It reads no document: a conversation's size does not grow with the document's. */
export function estimateCost(conversations: number, choice: EngineChoice, batch = false): Estimate {
  const { model } = choice;
  if (isFree(choice)) return { model, conversations, usd: { low: 0, high: 0 } };
  if (choice.wholeDocument || !hasKnownPrice(choice)) {
    return { model, conversations, usd: null };
  }
  const total = (turns: number[]): number =>
    conversations * turns.reduce((sum, size) => sum + (costOfTurn(choice, size, batch) ?? 0), 0);
  return {
    model,
    conversations,
    usd: { low: total(SHORT_CONVERSATION), high: total(LONG_CONVERSATION) },
  };
}

/** "36 conversations with claude-haiku-5-5: about $0.027 to $0.10." */
export function describeEstimate({ model, conversations, usd }: Estimate): string {
  if (!usesModel({ model })) return 'The offline engine is free.';
  if (usd?.high === 0) return `${count(conversations, 'conversation')} with ${model}: free.`;
  const cost = usd
    ? `about ${formatCost(usd.low)} to ${formatCost(usd.high)}`
    : 'the cost is not known';
  return `${count(conversations, 'conversation')} with ${model}: ${cost}.`;
}
