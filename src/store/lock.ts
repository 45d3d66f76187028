import { createCipheriv, createDecipheriv, randomBytes, scrypt } from 'node:crypto';
import { promisify } from 'node:util';
import { hashValue } from './hash';

/** A key, in hex, that only a locked file's password gives. It is never written or shown. */
export type Lock = string;

const CIPHER = 'aes-256-gcm';
const KEY_BYTES = 32;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Slow on purpose, so that passwords are slow to guess from what is stored. */
export async function lockFrom(password: string, salt: string): Promise<Lock> {
  const key = await promisify<string, string, number, Buffer>(scrypt)(password, salt, KEY_BYTES);
  return key.toString('hex');
}

/** For what draws on several files: it opens only with the passwords of all the locked ones. */
export function joinLocks(locks: (Lock | undefined)[]): Lock | undefined {
  const distinct = [...new Set(locks.filter((lock) => lock !== undefined))].sort();
  return distinct.length > 1 ? hashValue(distinct) : distinct[0];
}

export function seal(content: Uint8Array, lock: Lock): Buffer {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, Buffer.from(lock, 'hex'), nonce);
  return Buffer.concat([nonce, cipher.update(content), cipher.final(), cipher.getAuthTag()]);
}

/** `undefined` where the lock is another, or a byte has changed. */
export function unseal(sealed: Buffer, lock: Lock): Buffer | undefined {
  try {
    const nonce = sealed.subarray(0, NONCE_BYTES);
    const decipher = createDecipheriv(CIPHER, Buffer.from(lock, 'hex'), nonce, {
      authTagLength: TAG_BYTES,
    });
    decipher.setAuthTag(sealed.subarray(-TAG_BYTES));
    const content = decipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES));
    decipher.final();
    return content;
  } catch {
    return undefined;
  }
}
