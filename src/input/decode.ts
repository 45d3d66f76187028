import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { isUtf8 } from 'node:buffer';

/** The Encoding Standard's "decode": a byte order mark decides, or else the encoding named here. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
}
