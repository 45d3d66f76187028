import { hashValue } from '../store/hash';

/** The hash that files with these hashes have once they are bound. A file alone keeps its own. */
export function boundHash(hashes: string[]): string {
  const [only, second] = hashes;
  return only !== undefined && second === undefined ? only : hashValue(hashes);
}
