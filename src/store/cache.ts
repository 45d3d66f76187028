import envPaths from 'env-paths';
import { readdir, readFile, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { codeOf } from '../runtime/errors';
import { logError } from '../runtime/log';
import { writePrivately } from './atomic';
import { hashContent, hashValue } from './hash';
import { seal, unseal, type Lock } from './lock';

const MAX_BYTES = 1024 * 1024 * 1024;
/** Only files named like this are ever removed: the folder may be one that the user chose. */
const ENTRY_NAME = /^[a-z-]+-[0-9a-f]{64}\.(sealed|cache)(\.\d+)?$/;
/** Entries of this name are not encrypted, and may hold a locked file's text. */
const IN_THE_CLEAR = /\.cache(\.\d+)?$/;

export function cacheFolder(): string {
  return process.env.CLAUSELIGHT_CACHE || envPaths('clauselight', { suffix: '' }).cache;
}

/**
 * Values that can be worked out again, private to the user and bounded in size. A damaged entry is
 * a miss, and a cache that cannot be written only costs time. A value is anything that survives a
 * structured clone. Raise `version` when the meaning or shape of `T` changes.
 *
 * An entry is encrypted under its own key. So the key of anything that is drawn from a document
 * must hold `Document.lock`, or a hash of what only the password shows, such as a page's pixels.
 */
export class Cache<T> {
  constructor(
    private readonly kind: string,
    private readonly version: number,
  ) {}

  async get(key: unknown): Promise<T | undefined> {
    const { path, lock } = this.entryOf(key);
    try {
      const body = unseal(await readFile(path), lock);
      if (!body) return undefined;
      await utimes(path, new Date(), new Date()).catch(() => undefined);
      return deserialize(body) as T;
    } catch (error) {
      if (codeOf(error) !== 'ENOENT') logError('read a cache entry', error);
      return undefined;
    }
  }

  async set(key: unknown, value: T): Promise<void> {
    const { path, lock } = this.entryOf(key);
    const entry = seal(serialize(value), lock);
    try {
      await writePrivately(path, entry, { fsync: false });
      await trimAfterWriting(entry.length);
    } catch (error) {
      // The caller has its value either way.
      logError('write a cache entry', error);
    }
  }

  private entryOf(key: unknown): { path: string; lock: Lock } {
    const lock = hashValue([this.version, key]);
    return { path: join(cacheFolder(), `${this.kind}-${hashContent(lock)}.sealed`), lock };
  }
}

/** Removes every entry, and returns how many bytes that freed. */
export async function clearCache(): Promise<number> {
  return trimCache(0);
}

/** Removes the least recently used entries until at most `maxBytes` remain. */
export async function trimCache(maxBytes: number): Promise<number> {
  const names = await readdir(cacheFolder()).catch(() => []);
  const entries = await Promise.all(
    names
      .filter((name) => ENTRY_NAME.test(name))
      .map(async (name) => {
        const path = join(cacheFolder(), name);
        const info = await stat(path).catch(() => undefined);
        return { path, size: info?.size ?? 0, used: info?.mtimeMs ?? 0 };
      }),
  );
  let seen = 0;
  let freed = 0;
  for (const { path, size } of entries.sort((a, b) => b.used - a.used)) {
    if (!IN_THE_CLEAR.test(path)) {
      seen += size;
      if (maxBytes > 0 && seen <= maxBytes) continue;
    }
    await rm(path, { force: true });
    freed += size;
  }
  return freed;
}

/** Listing the folder costs time, so a thread does it on its first write and then now and again. */
let writtenSinceTrim = Infinity;

async function trimAfterWriting(bytes: number): Promise<void> {
  writtenSinceTrim += bytes;
  if (writtenSinceTrim < MAX_BYTES / 20) return;
  writtenSinceTrim = 0;
  await trimCache(MAX_BYTES);
}
