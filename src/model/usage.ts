export interface Usage {
  model: string;
  /** All of them, whether or not they were read from or written to the prompt cache. */
  inputTokens: number;
  outputTokens: number;
  cacheReadTokens: number;
  cacheWriteTokens: number;
  /** `null` where the price is unknown. */
  usd: number | null;
}
