import envPaths from 'env-paths';
import { mkdir, readdir, readFile, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { crc32 } from 'node:zlib';
import { writeAtomically } from './atomic';
import { hashValue } from './hash';

const MAX_BYTES = 1024 * 1024 * 1024;
const CHECKSUM_BYTES = 4;
/** Only files named like this are ever removed: the folder may be one that the user chose. */
const ENTRY_NAME = /^[a-z-]+-[0-9a-f]{64}\.cache(\.\d+)?$/;

export function cacheFolder(): string {
  return process.env.CLAUSELIGHT_CACHE || envPaths('clauselight', { suffix: '' }).cache;
}

/**
 * Values that can be worked out again, private to the user and bounded in size. A damaged entry is
 * a miss, and a cache that cannot be written only costs time. A value is anything that survives a
 * structured clone. Raise `version` when the meaning or shape of `T` changes.
 */
export class Cache<T> {
  constructor(
    private readonly kind: string,
    private readonly version: number,
  ) {}

  async get(key: unknown): Promise<T | undefined> {
    const path = this.pathOf(key);
    try {
      const entry = await readFile(path);
      const body = entry.subarray(CHECKSUM_BYTES);
      if (entry.readUInt32BE() !== crc32(body)) return undefined;
      await utimes(path, new Date(), new Date()).catch(() => undefined);
      return deserialize(body) as T;
    } catch {
      return undefined;
    }
  }

  async set(key: unknown, value: T): Promise<void> {
    const body = serialize(value);
    const checksum = Buffer.alloc(CHECKSUM_BYTES);
    checksum.writeUInt32BE(crc32(body));
    try {
      await mkdir(cacheFolder(), { recursive: true, mode: 0o700 });
      const entry = Buffer.concat([checksum, body]);
      await writeAtomically(this.pathOf(key), entry, { mode: 0o600, fsync: false });
      await trimAfterWriting(entry.length);
    } catch {
      // The caller has its value either way.
    }
  }

  private pathOf(key: unknown): string {
    return join(cacheFolder(), `${this.kind}-${hashValue([this.version, key])}.cache`);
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
    seen += size;
    if (maxBytes > 0 && seen <= maxBytes) continue;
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
