import * as z from 'zod';
import { InputError } from '../runtime/errors';

const placeSchema = z.tuple([z.string(), z.string(), z.int().min(0), z.int().min(1)]);

/** Where a quote stands. It holds none of the document's words. */
export interface QuotePlace {
  path: string;
  /** The start of the file's hash, to tell when the file has changed since. */
  version: string;
  start: number;
  end: number;
}

const VERSION_LENGTH = 8;

export function versionOf(hash: string): string {
  return hash.slice(0, VERSION_LENGTH);
}

/** One part of an address, which no program on the way will decode or split. */
export function encodePlace({ path, version, start, end }: QuotePlace): string {
  return Buffer.from(JSON.stringify([path, version, start, end])).toString('base64url');
}

export function decodePlace(encoded: string): QuotePlace {
  try {
    const json: unknown = JSON.parse(Buffer.from(encoded, 'base64url').toString());
    const [path, version, start, end] = placeSchema.parse(json);
    return { path, version, start, end };
  } catch {
    throw new InputError('The link', 'it is not a whole citation. Ask the agent for it again.');
  }
}
