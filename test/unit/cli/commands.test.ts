import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli, runCliJson } from '../../support/cli';
import { fixture, scratchFolder } from '../../support/files';
import { makePdf } from '../../support/pdf';
import { httpError, startScriptedApi, submitAnswer, TEST_MODEL } from '../../support/scripted-api';

const LEASE = fixture('awkward-pdfs', 'clean.pdf');
const DEPOSIT = 'The Tenant shall pay a Deposit of £1,500.00 on signing';

test('the help lists every command, and a mistake exits 2', async () => {
  const { status, stdout } = await runCli(['--help']);
  expect(status).toBe(0);
  for (const name of 'text verify search ask check audit redact task bench review'.split(' ')) {
    expect(stdout).toMatch(new RegExp(`^  ${name} `, 'm'));
  }
  expect(await runCli(['serach', LEASE])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('search'),
  });
  expect((await runCli(['search', LEASE, 'rent', '--limit', 'ten'])).status).toBe(2);
});

test.each([
  ['empty.pdf', /empty/],
  ['truncated.pdf', /damaged/],
  ['not-a-pdf.pdf', /not a PDF/],
  ['password.pdf', /password/],
  ['missing.pdf', /no such file/],
])('%s gets one line that names it and the cause', async (name, cause) => {
  const { status, stdout, stderr } = await runCli(['text', fixture('awkward-pdfs', name)]);
  expect([status, stdout, stderr.trim().split('\n').length]).toEqual([2, '', 1]);
  expect(stderr.split(name)[1]).toMatch(cause);
});

test('verify places a true quote, and exits 1 for a false one', async () => {
  const { status, json } = await runCliJson([
    'verify',
    LEASE,
    DEPOSIT,
    DEPOSIT.replace('1,', '9,'),
  ]);
  expect(status).toBe(1);
  expect(json).toMatchObject([
    {
      verified: true,
      evidence: { text: DEPOSIT, clause: expect.stringMatching(/^2\.2/), rects: [{ page: 1 }] },
    },
    { verified: false, cause: expect.stringContaining('£1,500.00') },
  ]);
});

test('search gives each query its passages, best first', async () => {
  const { json } = await runCliJson([
    'search',
    LEASE,
    'late rent interest',
    'viewings',
    '--limit',
    '1',
  ]);
  expect(json.map(({ passages }) => passages)).toMatchObject([
    [{ clause: expect.stringMatching(/^2\.3/), page: 1 }],
    [{ clause: expect.stringMatching(/^5\.2/), page: 2 }],
  ]);
});

test('ask answers offline, even with a key in the environment', async () => {
  const api = await startScriptedApi(() => httpError(500));
  const { status, stdout } = await runCli(['ask', LEASE, 'How much is the deposit?'], {
    env: api.env,
  });
  await api.close();
  expect([status, api.requests.length]).toEqual([0, 0]);
  expect(stdout).toMatch(/^£1,500$.*2\.2.*page 1.*offline/ms);
});

test('ask exits 1 where a model’s answer is withheld', async () => {
  const api = await startScriptedApi(() => submitAnswer('£7,654.00', [DEPOSIT]));
  const env = { ...api.env, CLAUSELIGHT_MODEL: TEST_MODEL };
  const { status, json } = await runCliJson(['ask', LEASE, 'What is the deposit?'], { env });
  await api.close();
  expect([status, json]).toMatchObject([
    1,
    [{ status: 'unverified', answer: '', usage: { model: TEST_MODEL } }],
  ]);
});

test('control characters in a quote never reach the terminal', async () => {
  const lease = join(scratchFolder({ 'a.pdf': await makePdf(['Some words.']) }), 'a.pdf');
  const { stdout } = await runCli(['verify', lease, 'red \x1b[31m alert']);
  expect(stdout).toContain('red  [31m alert');
});

test('the cache can be cleared', async () => {
  const env = { CLAUSELIGHT_CACHE: scratchFolder() };
  await runCli(['text', LEASE], { env });
  expect(readdirSync(env.CLAUSELIGHT_CACHE)).not.toEqual([]);
  await runCli(['cache', 'clear'], { env });
  expect(readdirSync(env.CLAUSELIGHT_CACHE)).toEqual([]);
});
