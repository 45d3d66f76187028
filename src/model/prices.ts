/** When the prices below were recorded. */
export const PRICES_DATED = '2026-12-25';

export interface Price {
  /** Dollars for a million tokens. */
  input: number;
  output: number;
  /** Where a model's own rate is not known, a tenth of `input`: the most that any model charges. */
  cacheRead: number;
  /** A request with more input tokens than `above` costs `times` as much. */
  longContext?: { above: number; times: number };
}

export interface Model extends Price {
  id: string;
  /** What to know before picking it. */
  note?: string;
}

export const FREE: Price = { input: 0, output: 0, cacheRead: 0 };

/** A price that the user gave. No discount is assumed for cached tokens. */
export function givenPrice(input: number, output: number): Price {
  return { input, output, cacheRead: input };
}

/** The models whose prices we know, cheapest first. Any other id works, at an unknown price. */
export const MODELS: readonly Model[] = [
  {
    id: 'claude-haiku-5-5',
    input: 0.1,
    output: 0.5,
    cacheRead: 0.01,
    longContext: { above: 100_000, times: 5 },
  },
  { id: 'claude-sonnet-5-6', input: 2, output: 10, cacheRead: 0.2 },
  {
    id: 'claude-opus-5-6',
    input: 4,
    output: 20,
    cacheRead: 0.4,
    note: 'needs 30-day data retention',
  },
  { id: 'claude-fable-5-2', input: 8, output: 40, cacheRead: 0.2 },
];

export interface Tokens {
  /** All of them, whether or not they were read from or written to the prompt cache. */
  inputTokens: number;
  outputTokens: number;
  cacheReadTokens: number;
  cacheWriteTokens: number;
}

const CACHE_WRITE_RATE = 1.25;
const BATCH_RATE = 0.5;
const MILLION = 1_000_000;

export function findModel(id: string): Model | undefined {
  return MODELS.find((model) => model.id === id);
}

/** The dollars that one request costs. */
export function costOf(price: Price, tokens: Tokens, batch = false): number {
  const { inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens } = tokens;
  const uncached = inputTokens - cacheReadTokens - cacheWriteTokens;
  const input =
    (uncached + cacheWriteTokens * CACHE_WRITE_RATE) * price.input +
    cacheReadTokens * price.cacheRead;
  const { above = Infinity, times = 1 } = price.longContext ?? {};
  const rate = (inputTokens > above ? times : 1) * (batch ? BATCH_RATE : 1);
  return (rate * (input + outputTokens * price.output)) / MILLION;
}
