import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import * as z from 'zod';
import { Cache, cacheFolder, clearCache, trimCache } from '../../../src/store/cache';
import { readStored, writeStored } from '../../../src/store/format';
import { hashValue } from '../../../src/store/hash';
import { prepareStore, storePath } from '../../../src/store/workspace';
import { scratchFolder } from '../../support/files';

describe('stored files', () => {
  const first = { name: 'note', version: 1, schema: z.object({ text: z.string() }) };
  const second = {
    name: 'note',
    version: 2,
    schema: z.object({ lines: z.array(z.string()) }),
    migrations: { 1: ({ text }) => ({ lines: text.split('\n') }) },
  };

  test('an older version is migrated, and a newer one refused', async () => {
    const path = join(scratchFolder(), 'deep/note.json');
    expect(await readStored(path, first)).toBeUndefined();
    await writeStored(path, first, { text: 'a\nb' });
    expect(await readStored(path, second)).toEqual({ lines: ['a', 'b'] });
    await writeStored(path, second, { lines: [] });
    await expect(readStored(path, first)).rejects.toMatchObject({ code: 'newer-format' });
  });

  test.each(['{"format": "note", "vers', '[]', '{"format": "note", "version": 1, "text": 4}'])(
    '%s is damaged',
    async (content) => {
      const path = join(scratchFolder({ 'note.json': content }), 'note.json');
      await expect(readStored(path, first)).rejects.toMatchObject({
        code: 'damaged',
        source: path,
      });
    },
  );

  test('git ignores the store until the user chooses to commit sign-offs', async () => {
    const workspace = scratchFolder({
      '.clauselight/sign-offs/a/b.json': '',
      '.clauselight/runs/c.json': '',
    });
    const git = (...args) => execFileSync('git', args, { cwd: workspace, encoding: 'utf8' });
    git('init', '-q');
    await prepareStore(workspace);
    expect(git('ls-files', '-o', '--exclude-standard')).toBe('');

    const ignore = storePath(workspace, '.gitignore');
    writeFileSync(ignore, readFileSync(ignore, 'utf8').replaceAll('# !', '!'));
    await prepareStore(workspace);
    expect(git('ls-files', '-o', '--exclude-standard')).toBe(
      '.clauselight/.gitignore\n.clauselight/sign-offs/a/b.json\n',
    );
  });
});

test('a hash does not depend on the order of keys', () => {
  expect(hashValue({ a: 1, b: [{ c: 2, d: 3 }] })).toBe(hashValue({ b: [{ d: 3, c: 2 }], a: 1 }));
  expect(hashValue([1, 2])).not.toBe(hashValue([2, 1]));
});

describe('the cache', () => {
  const cache = new Cache('thing', 1);
  const entries = () => readdirSync(cacheFolder()).map((name) => join(cacheFolder(), name));
  beforeEach(() => void vi.stubEnv('CLAUSELIGHT_CACHE', join(scratchFolder(), 'cache')));
  afterEach(() => vi.unstubAllEnvs());

  test('keeps a value for its key and version only', async () => {
    await cache.set('key', { boxes: Uint16Array.of(1, 2) });
    expect(await cache.get('key')).toEqual({ boxes: Uint16Array.of(1, 2) });
    expect(await cache.get('other')).toBeUndefined();
    expect(await new Cache('thing', 2).get('key')).toBeUndefined();
  });

  test('a changed byte is a miss', async () => {
    await cache.set('key', 'a deposit of 1500');
    const [entry] = entries();
    const bytes = readFileSync(entry);
    bytes[20] ^= 1;
    writeFileSync(entry, bytes);
    expect(await cache.get('key')).toBeUndefined();
  });

  test.skipIf(process.platform === 'win32')('is private to the user', async () => {
    await cache.set('key', 'text');
    for (const path of [cacheFolder(), ...entries()]) expect(statSync(path).mode & 0o077).toBe(0);
  });

  test('drops the least recently used first, and never a file that is not its own', async () => {
    await cache.set('old', 'x'.repeat(100));
    utimesSync(entries()[0], 1, 1);
    await cache.set('new', 'x'.repeat(100));
    writeFileSync(join(cacheFolder(), 'lease.pdf'), 'mine');
    await trimCache(150);
    expect([await cache.get('old'), await cache.get('new')]).toEqual([undefined, 'x'.repeat(100)]);
    await clearCache();
    expect(readdirSync(cacheFolder())).toEqual(['lease.pdf']);
  });
});
