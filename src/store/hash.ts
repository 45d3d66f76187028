import { createHash } from 'node:crypto';

/** SHA-256, in hex. */
export function hashContent(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

/** A hash of JSON data that does not depend on the order of its keys. */
export function hashValue(value: unknown): string {
  const sortKeys = (_key: string, inner: unknown): unknown =>
    typeof inner === 'object' && inner !== null && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner;
  return hashContent(JSON.stringify(value, sortKeys));
}
