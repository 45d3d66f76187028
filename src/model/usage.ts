import { count, formatCost } from '../runtime/wording';
import { traitsOf, type Connection } from './connection';
import { costOf, FREE, type Tokens } from './prices';

export interface Usage extends Tokens {
  model: string;
  /** `null` where the price is unknown. */
  usd: number | null;
}

export function noUsage(model: string): Usage {
  const tokens = { inputTokens: 0, outputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: 0 };
  return { model, ...tokens, usd: 0 };
}

/** A server may leave its counts out. The cost is then unknown, not nothing. */
export function usageOf(connection: Connection, counts: Partial<Tokens>, batch = false): Usage {
  const { inputTokens = 0, outputTokens = 0, cacheReadTokens = 0, cacheWriteTokens = 0 } = counts;
  const tokens = { inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens };
  const { price } = traitsOf(connection);
  const isCounted = [counts.inputTokens, counts.outputTokens].every(Number.isFinite);
  const usd = price && (isCounted || price === FREE) ? costOf(price, tokens, batch) : null;
  return { model: connection.model, ...tokens, usd };
}

/** One unknown price makes the sum unknown. */
export function addUsage(a: Usage, b: Usage): Usage {
  return {
    model: a.model,
    inputTokens: a.inputTokens + b.inputTokens,
    outputTokens: a.outputTokens + b.outputTokens,
    cacheReadTokens: a.cacheReadTokens + b.cacheReadTokens,
    cacheWriteTokens: a.cacheWriteTokens + b.cacheWriteTokens,
    usd: a.usd === null || b.usd === null ? null : a.usd + b.usd,
  };
}

/** "offline · free", or "claude-haiku-5-5 · 3,120 tokens in, 85 out · $0.00035". */
export function describeUsage({ model, inputTokens, outputTokens, usd }: Usage): string {
  const tokens = `${count(inputTokens, 'token')} in, ${outputTokens.toLocaleString('en')} out`;
  return [model, ...(inputTokens > 0 ? [tokens] : []), formatCost(usd)].join(' · ');
}
