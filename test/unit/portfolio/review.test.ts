import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  expire,
  startScriptedApi,
  submitAnswer,
  submitVerdict,
  TEST_MODEL,
  useTool,
} from '../../support/scripted-api';
import { depositOf, lease, RENT, RULE, workspace } from './workspace';

const A = join('my leases', 'à.pdf');
const B = join('my leases', 'sub', 'B.PDF');
const DEPOSIT = 'Tenant shall pay a security deposit';
const twoLeases = async () => ({ [A]: await lease('$2,000'), [B]: await lease('$3,000') });
const outcomes = ({ json }) => json.map(({ outcome }) => outcome);

test('a review is overridden, and the sign-off goes stale when its rule is edited', async () => {
  const { run, json, write } = workspace(await twoLeases());
  const first = await json('review', 'my leases', '--rules', 'house');
  expect(first.status).toBe(1);
  expect(first.json).toMatchObject([
    { document: A, column: 'house/deposit', outcome: 'pass', signOff: null },
    { document: B, outcome: 'fail' },
  ]);

  const override = ['sign-off', B, 'deposit', '--verdict', 'pass', '--reviewer', 'Ann'];
  expect(await run(...override)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('needs a quote'),
  });
  expect((await run(...override, '--quote', RENT, '--note', 'Agreed.')).status).toBe(0);
  const signed = await json('review', 'my leases');
  expect(signed.status).toBe(0);
  expect(signed.json[1]).toMatchObject({
    outcome: 'pass',
    engineOutcome: 'fail',
    evidence: [{ text: RENT, page: 1 }],
    signOff: { state: 'overridden', reviewer: 'Ann', note: 'Agreed.' },
  });

  write('house/deposit.yaml', RULE.replace('2 months', '1 month').replace('the limit', 'a month'));
  const edited = await run('review', 'my leases');
  expect(edited.status).toBe(1);
  expect(edited.stdout).toContain('Stale, as the rule has changed. Overridden to Pass by Ann');
  expect(edited.stdout).toContain('Fail 2 · Stale sign-off 1');
  expect((await json('sign-off')).json).toMatchObject([{ decision: 'override' }]);
});

test('an unreadable file and a broken rule are named, and the rest is reviewed', async () => {
  const files = { [A]: await lease('$2,000'), [B]: 'no PDF', 'house/other.yaml': 'id: [' };
  const review = await workspace(files).json('review', 'my leases', '--rules', 'house');
  expect(review.status).toBe(2);
  expect(outcomes(review)).toEqual(['pass', 'error']);
  expect(review.stderr).toMatch(/other\.yaml:1[^]*B\.PDF[^]*incomplete/);
});

test('shards merge into the whole review, and nothing runs twice', async () => {
  const names = ['a', 'b', 'c', 'd', 'e'];
  const leases = names.map(async (name, at) => [`in/${name}.pdf`, await lease(`$${at + 1},000`)]);
  const files = Object.fromEntries(await Promise.all(leases));
  const [one, two, whole] = [workspace(files), workspace(files), workspace(files)];
  const parts = await Promise.all([
    one.json('review', 'in', '--rules', 'house', '--shard', '1/2'),
    two.json('check', 'in', '--rules', 'house', '--shard', '2/2'),
  ]);
  expect(parts.map(({ json }) => json.length).sort()).toEqual([2, 3]);

  const merged = await whole.json('merge', one.cwd, join(two.cwd, '.clauselight'));
  expect(merged.json).toEqual({ results: 5, signOffs: 0, reviews: 1 });
  const review = await whole.json('review', 'in');
  expect(outcomes(review)).toEqual(['pass', 'pass', 'fail', 'fail', 'fail']);
  expect(review.stderr).toContain('5 cells came from an earlier run');
});

test('a model gets an estimate first, and is asked only for the cells that changed', async () => {
  const api = await startScriptedApi(() => submitVerdict('fail', [DEPOSIT]));
  onTestFinished(api.close);
  const { json, write, run, read } = workspace(await twoLeases(), api.env);
  const review = ['review', 'my leases', '--rules', 'house', '--model', TEST_MODEL];
  expect((await json(...review, '--estimate')).json).toMatchObject({ conversations: 2 });
  expect(api.requests).toHaveLength(0);

  expect(outcomes(await json(...review))).toEqual(['fail', 'fail']);
  write(B, await lease('$4,000'));
  expect((await json(...review)).stderr).toContain(`1 conversation with ${TEST_MODEL}: about $`);
  expect(api.requests).toHaveLength(3);
  expect(JSON.stringify(api.requests[2])).toContain(depositOf('$4,000'));

  // The saved review names the model, but only a flag ever sends text to it.
  await run('export', 'my leases', '--out', 'model.csv');
  expect(read('model.csv', 'utf8')).toContain(`"${TEST_MODEL}"`);
  expect(outcomes(await json('review', 'my leases'))).toEqual(['pass', 'fail']);
  expect(api.requests).toHaveLength(3);
});

test('a review in batches is killed while it waits, and carries on without paying twice', async () => {
  const api = await startScriptedApi((request, { turn, prompt }) => {
    const isSecondLease = JSON.stringify(request).includes('$3,000');
    if (!prompt.includes('What is the rent?')) {
      return isSecondLease && api.batches.length === 0
        ? expire()
        : submitVerdict('fail', [DEPOSIT]);
    }
    return turn === 1 ? useTool('search', { query: 'rent' }) : submitAnswer('$1,000', [RENT]);
  });
  onTestFinished(api.close);
  const { start, json } = workspace(await twoLeases(), api.env);
  const review = ['review', 'my leases', '--model', TEST_MODEL, '--batch'];

  api.holdBatches = true;
  const first = start(...review, '--rules', 'house', '--ask', 'What is the rent?');
  await vi.waitUntil(() => first.output.stderr.includes('Waiting for 1 batch'), 60_000);
  first.child.kill('SIGKILL');
  await first.finished;
  api.holdBatches = false;

  const resumed = await json(...review);
  expect(outcomes(resumed)).toEqual(['fail', 'supported', 'fail', 'supported']);
  expect(resumed.status).toBe(1);
  // The second batch holds the request that expired, and each question's second turn.
  expect(api.batches.map(({ results }) => results.length)).toEqual([4, 3]);
  expect(outcomes(await json(...review))).toEqual(outcomes(resumed));
  expect(api.requests).toHaveLength(7);
});

describe('refusals name their cause', () => {
  test.each([
    [['review', 'my leases'], 'Give --rules, --questions or --ask'],
    [['review', 'house', '--rules', 'house'], 'holds no PDF or Word files'],
    [['review', 'my leases', '--questions', 'lease-abstrac'], 'Did you mean "lease-abstract"?'],
    [['sign-off', A, 'deposit', '--confirm'], 'it is in no review'],
    [['export', 'my leases', '--out', A, '--format', 'csv'], 'never takes the place of a PDF'],
    [['export', 'my leases', '--out', 'x.csv'], 'there is nothing to export'],
    [['merge', 'house'], 'give the .clauselight folder'],
  ])('%j', async (args, message) => {
    const { status, stderr } = await workspace({ [A]: await lease('$1') }).run(...args);
    expect(stderr).toContain(message);
    expect(status).toBe(2);
  });
});

test('--ignore-scope applies a statute that would be held back, and the export agrees', async () => {
  const folder = workspace({
    'house/pack.yaml':
      'title: House\ndoes_not_govern: [{ what: a letting in Scotland, signs: [Scots law] }]',
    'in/a.pdf': await lease('$9,000', 'Scots law applies.'),
  });
  const held = await folder.run('review', 'in', '--rules', 'house', '--quotes');
  expect(held.stdout).toContain('does not govern');
  await folder.run('review', 'in', '--ignore-scope');
  await folder.run('export', 'in', '--out', 'out.csv');
  expect(folder.read('out.csv', 'utf8')).toContain('over the limit');
});
