import type { JSX } from 'preact';
import type { Usage } from '../../model/usage';

const DOLLARS = { style: 'currency', currency: 'USD' } as const;
const TEN_CENTS = 0.1;

/** Small sums keep two significant digits, so that a cheap answer never reads as free. */
export function formatDollars(usd: number | null): string {
  if (usd === null) return 'price unknown';
  if (usd === 0) return 'free';
  const digits = usd < TEN_CENTS ? { maximumSignificantDigits: 2 } : {};
  return usd.toLocaleString('en', { ...DOLLARS, ...digits });
}

/** The engine that gave a result, and what it cost. */
export function CostLine({ usage, cached }: { usage: Usage; cached?: boolean }): JSX.Element {
  const tokens = usage.inputTokens + usage.outputTokens;
  const parts = [usage.model];
  if (tokens > 0) parts.push(`${tokens.toLocaleString('en')} tokens`);
  parts.push(cached ? 'from the cache, not paid for again' : formatDollars(usage.usd));
  const split = `${usage.inputTokens} tokens in, ${usage.outputTokens} out`;
  return (
    <span class="cost" title={tokens > 0 ? split : undefined}>
      {parts.join(' · ')}
    </span>
  );
}
