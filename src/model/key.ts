import type { Connection } from './connection';
import type { MessagePart } from './provider';
import { TransportError } from './transport-error';

/** A shorter key is a stand-in such as "anything", which a contract may well say. */
const SHORTEST_SECRET = 16;

/** Left to itself, an SDK would look for a key in the environment and on disk. */
export function requireKey({ apiKey }: Connection, variable: string): string {
  const key = apiKey?.trim();
  if (key) return key;
  throw new TransportError(
    `A model was picked, but there is no API key. Set ${variable}, or in the editor run ` +
      '"Clauselight: Set API Key". For a server that needs no key, any value will do.',
  );
}

/** A server that echoes the key must not get it printed or stored. */
export function withoutKey(parts: MessagePart[], { apiKey = '' }: Connection): MessagePart[] {
  const key = apiKey.trim();
  if (key.length < SHORTEST_SECRET) return parts;
  const hide = (_name: string, value: unknown): unknown =>
    typeof value === 'string' ? value.replaceAll(key, '[key]') : value;
  return JSON.parse(JSON.stringify(parts, hide)) as MessagePart[];
}
