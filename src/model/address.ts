export const DEFAULT_ADDRESS = 'https://api.anthropic.com';

/** Where a model is reached. Never store or print `apiKey`. */
export interface Connection {
  model: string;
  apiKey?: string;
  baseUrl?: string;
}

export function addressOf({ baseUrl }: Connection): string {
  return baseUrl?.trim().replace(/\/+$/, '') || DEFAULT_ADDRESS;
}

/** The address's host alone, since the rest of it may hold a secret. */
export function hostOf(connection: Connection): string {
  return URL.parse(addressOf(connection))?.host ?? 'the server';
}
