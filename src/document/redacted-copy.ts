/** The type of an empty stream in every redacted copy. Encryption leaves such a name readable. */
export const REDACTED_COPY = 'ClauselightRedactedCopy';

/** Whether Clauselight's redaction wrote this file. It needs neither parsing nor a password. */
export function isRedactedCopy(bytes: Uint8Array): boolean {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).includes(`/${REDACTED_COPY}`);
}
