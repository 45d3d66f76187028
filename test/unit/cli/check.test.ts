import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { runCli, runCliJson, startCli } from '../../support/cli';
import { scratchFolder } from '../../support/files';
import { stall, submitVerdict, TEST_MODEL } from '../../support/scripted-api';
import { apiFor, FEE, leases, RULE_TEXT } from '../review/fixtures';

const pdfs = Object.entries(await leases(4)).map(([name, bytes]) => [`my leasés/${name}`, bytes]);
const workspace = (more = {}) =>
  scratchFolder({ ...Object.fromEntries(pdfs), 'rules/check-fee.yaml': RULE_TEXT, ...more });
const ONE = ['check', join('my leasés', 'lease-1.pdf'), '--rules', 'rules'];
const ALL = ['check', 'my leasés', '--rules', 'rules'];
const SILENT = { 'rules/check-fee.yaml': RULE_TEXT.replace('[returned check]', '[parking]') };

test('prints each verdict with its quote and trace, and leaves nothing behind for one file', async () => {
  const cwd = workspace();
  const { status, stdout } = await runCli([...ONE, '--trace'], { cwd });
  expect(stdout).toMatch(
    /✓ pass {2}Returned check fee[^]*returned check is \$25[^]*searched: [^]*1 pass/,
  );
  expect([status, existsSync(join(cwd, '.clauselight'))]).toEqual([0, false]);
});

test.each([
  [
    'a fail',
    { 'rules/check-fee.yaml': RULE_TEXT.replaceAll('35', '20') },
    ['--allow-unclear'],
    1,
    '',
  ],
  ['an unclear', SILENT, [], 1, ''],
  ['an unclear that is allowed', SILENT, ['--allow-unclear'], 0, ''],
  ['a broken neighbour', { 'rules/b.yaml': 'id: b\ntitel: B\n' }, [], 2, 'b.yaml:2:1'],
  [
    'a limit changed in one place',
    { 'rules/check-fee.yaml': RULE_TEXT.replace('35', '20') },
    [],
    1,
    "check-fee.yaml: warning: The test's limit is $35",
  ],
  ['a folder with no PDFs beside it', {}, ['--only', 'check-fee', 'rules'], 2, 'holds no PDF'],
  [
    'a store that cannot be written',
    { '.clauselight': '' },
    ['--shard', '1/1'],
    0,
    'cannot be resumed',
  ],
  ['a lacking rule', {}, ['--only', 'CHECK-FEE', '--only', 'pets'], 2, 'no rule "pets"'],
])('exits as it should for %s', async (_name, files, flags, exit, note) => {
  const { status, stderr, json } = await runCliJson([...ONE, ...flags], { cwd: workspace(files) });
  expect([status, json.length]).toEqual([exit, 1]);
  expect(stderr).toContain(note);
});

test("goes on past an unreadable file, in order, and warns outside the pack's scope", async () => {
  const pack =
    'title: Shops\napplies_to:\n  tenancy: shops\n  signs: [shop]\n  signs_against: [home, pet]\n';
  const cwd = workspace({ 'my leasés/lease-2.pdf': '', 'rules/pack.yaml': pack });
  const { status, json, stderr } = await runCliJson(ALL, { cwd });
  expect([status, json.map(({ verdict }) => verdict)]).toEqual([
    2,
    ['pass', 'error', 'pass', 'pass'],
  ]);
  expect(json[0]).toMatchObject({
    document: ONE[1],
    rule: 'check-fee',
    warnings: [expect.any(String)],
  });
  expect(stderr).toMatch(/Shops: .*shops[^]*lease-2\.pdf/i);
});

test('shards cover each file once', async () => {
  const cwd = workspace();
  const shards = await Promise.all(
    ['1/2', '2/2'].map((shard) => runCliJson([...ALL, '--shard', shard], { cwd })),
  );
  const documents = shards.flatMap(({ json }) => json.map(({ document }) => document));
  expect(documents.sort()).toEqual(pdfs.map(([name]) => join(name)));
});

test('killed halfway, it carries on without paying twice', async () => {
  const api = await apiFor(() =>
    api.requests.length > 2 ? stall() : submitVerdict('pass', [FEE]),
  );
  const args = [...ALL, '--model', TEST_MODEL, '--concurrency', '1'];
  const cwd = workspace();
  const killed = startCli(args, { cwd, env: api.env });
  await vi.waitUntil(() => api.requests.length === 3, 90_000);
  killed.child.kill('SIGKILL');
  expect((await killed.finished).stderr).toContain(`4 conversations with ${TEST_MODEL}: about $`);

  api.script = () => submitVerdict('pass', [FEE]);
  const { status, json } = await runCliJson(args, { cwd, env: api.env });
  expect([status, api.requests.length]).toEqual([0, 5]);
  expect(json.map(({ resumed }) => resumed)).toEqual([true, true, false, false]);
});

test('a new rule is listed and passes its examples, until its limit changes', async () => {
  const cwd = scratchFolder();
  const file = join(cwd, (await runCli(['rules', 'new', 'my-fee'], { cwd })).stdout.trim());
  const { json: packs } = await runCliJson(['rules', 'list'], { cwd });
  expect(packs.at(-1)).toMatchObject({ name: 'rules', rules: [{ id: 'my-fee', offline: true }] });
  expect(await runCli(['rules', 'test', '--only', 'my-fee'], { cwd })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('3 passed'),
  });

  writeFileSync(file, readFileSync(file, 'utf8').replace('at_most: $35', 'at_most: $5'));
  expect((await runCli(['rules', 'new', 'my-fee'], { cwd })).stderr).toContain('already exists');
  expect(await runCli(['rules', 'test', 'rules'], { cwd })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Expected pass, and got fail'),
    stderr: expect.stringContaining('the requirement gives another'),
  });
});
