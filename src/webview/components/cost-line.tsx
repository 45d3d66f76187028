import type { JSX } from 'preact';
import type { Usage } from '../../model/usage';
import { formatCost } from '../../runtime/wording';

/** The engine that gave a result, and what it cost. */
export function CostLine({ usage, cached }: { usage: Usage; cached?: boolean }): JSX.Element {
  const tokens = usage.inputTokens + usage.outputTokens;
  const parts = [usage.model];
  if (tokens > 0) parts.push(`${tokens.toLocaleString('en')} tokens`);
  parts.push(cached ? 'from the cache, not paid for again' : formatCost(usage.usd));
  const split = `${usage.inputTokens} tokens in, ${usage.outputTokens} out`;
  return (
    <span class="cost" title={tokens > 0 ? split : undefined}>
      {parts.join(' · ')}
    </span>
  );
}
