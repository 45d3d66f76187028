import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { readDocument } from '../../../src/document/read';
import { readStored, writeStored } from '../../../src/store/format';
import { lockFrom } from '../../../src/store/lock';
import { runCli, runCliJson } from '../../support/cli';
import { fixture, scratchFolder } from '../../support/files';
import { rentCase, taskFolder } from '../eval/tasks';

const pdf = (name) => readFileSync(fixture('awkward-pdfs', name));
const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());

test('only a file that needs its password has a lock', async () => {
  const lockOf = async (name) => (await readDocument(name, pdf(name), { password: 'sample' })).lock;
  expect(await lockOf('password.pdf')).toMatch(/^[0-9a-f]{64}$/);
  expect(await lockOf('edit-restricted.pdf')).toBeUndefined();
  await expect(readDocument('a', pdf('password.pdf'))).rejects.toMatchObject({
    code: 'password-needed',
  });
});

test('a file in the clear is sealed when it is first read with a lock, and then needs it', async () => {
  const format = { name: 'note', version: 1, schema: z.object({ text: z.string() }) };
  const path = join(scratchFolder(), 'note.json');
  const [lock, other] = await Promise.all([lockFrom('a', 'salt'), lockFrom('b', 'salt')]);
  await writeStored(path, format, { text: 'the rent' });
  expect(await readStored(path, format, lock)).toEqual({ text: 'the rent' });
  expect(readFileSync(path, 'utf8')).not.toContain('the rent');
  expect(await readStored(path, format, lock)).toEqual({ text: 'the rent' });
  await expect(readStored(path, format)).rejects.toMatchObject({ code: 'password-needed' });
  await expect(readStored(path, format, other)).rejects.toMatchObject({ code: 'password-wrong' });
});

test('a review leaves none of a locked lease on the disk, and closes what was open', async () => {
  const oldEntry = `cache/document-${'0'.repeat(64)}.cache`;
  const cwd = scratchFolder({
    'leases/lease.pdf': pdf('password.pdf'),
    [oldEntry]: 'calendar month',
  });
  const store = join(cwd, '.clauselight');
  mkdirSync(store);
  chmodSync(store, 0o755);
  const options = { cwd, env: { CLAUSELIGHT_CACHE: join(cwd, 'cache') } };
  const review = ['review', 'leases', '--ask', 'What is the rent?'];
  const first = await runCliJson([...review, '--password', 'sample'], options);
  expect(JSON.stringify(first.json)).toContain('calendar month');

  const results = filesUnder(join(store, 'results'));
  expect(results).not.toEqual([]);
  for (const path of [...results, ...filesUnder(join(cwd, 'cache'))]) {
    expect(readFileSync(path, 'latin1').replaceAll('\0', '')).not.toContain('calendar month');
  }
  if (process.platform !== 'win32') {
    for (const path of [store, ...results]) expect(statSync(path).mode & 0o077).toBe(0);
  }

  const sealed = results.map((path) => readFileSync(path, 'utf8'));
  const { stdout, stderr } = await runCli(review, options);
  expect(stdout + stderr).toContain('needs its password');
  expect(results.map((path) => readFileSync(path, 'utf8'))).toEqual(sealed);
});

test('a run on a locked lease is sealed, and is ranked only with the password', async () => {
  const cwd = taskFolder([rentCase({ question: 'What is the rent?' })], {
    'house.pdf': pdf('password.pdf'),
  });
  const unlocked = ['.', '--password', 'sample'];
  const { json: run } = await runCliJson(['task', 'run', ...unlocked], { cwd });
  expect(run.complete).toBe(true);

  const stored = filesUnder(join(cwd, '.clauselight', 'runs'));
  expect(stored).not.toEqual([]);
  for (const path of stored)
    expect(readFileSync(path, 'utf8')).not.toMatch(/the rent|calendar month/i);

  const { json: board } = await runCliJson(['leaderboard', ...unlocked], { cwd });
  expect(board.ranking).toHaveLength(1);
  expect((await runCli(['leaderboard', '.'], { cwd })).stderr).toContain('password');
});
