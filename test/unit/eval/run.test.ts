import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { RunStore } from '../../../src/eval/runs/run-store';
import { runCli, runCliJson, startCli } from '../../support/cli';
import { fixture, ROOT, scratchFolder } from '../../support/files';
import {
  httpError,
  say,
  stall,
  startScriptedApi,
  submitAnswer,
  TEST_MODEL,
} from '../../support/scripted-api';
import { GARDEN_CLAUSE, gardenCase, HOUSE, RENT_CLAUSE, rentCase, taskFolder } from './tasks';

const LONG_LEASE = fixture('tenancy', 'AST_tenancy_redacted.pdf');
const RUN = ['task', 'run', '.', '--model', TEST_MODEL, '--concurrency', '1'];
const CASES = [
  rentCase({ label: 'secret_label', evidence: [RENT_CLAUSE] }),
  gardenCase({ evidence: [GARDEN_CLAUSE] }),
];

const isGarden = (prompt) => prompt.includes('garden');
const answerWell = (_request, { prompt }) =>
  isGarden(prompt) ? submitAnswer('Yes', [GARDEN_CLAUSE]) : submitAnswer('$2,300', [RENT_CLAUSE]);
const onGarden = (reply) => (request, turn) =>
  isGarden(turn.prompt) ? reply() : answerWell(request, turn);

let api;
afterEach(() => api?.close());

async function setUp(script) {
  api = await startScriptedApi(script);
  return { cwd: taskFolder(CASES), env: api.env };
}

const storedRuns = async ({ cwd }) => (await new RunStore(cwd, cwd).list()).runs;
const outcomeOf = ({ json: { complete, score, usage, cases } }) => ({
  complete,
  score,
  usage,
  cases,
});

describe('task run', () => {
  test('stores the run, never shows an engine what is expected, and always asks afresh', async () => {
    const options = await setUp(answerWell);
    const { status, json } = await runCliJson(RUN, options);
    expect([status, json.complete, json.score, json.passed]).toEqual([0, true, 1, true]);
    expect(JSON.stringify(api.requests)).not.toMatch(/secret_label|leading_word/);

    const [run] = await storedRuns(options);
    expect(run).toMatchObject({
      engine: { model: TEST_MODEL },
      score: 1,
      documents: [{ name: 'house.pdf' }],
    });
    expect(run.usage.usd).toBeGreaterThan(0);
    expect(run.attempts[0].output.trace.passages).not.toEqual([]);
    expect(JSON.stringify(run)).not.toContain(api.env.ANTHROPIC_API_KEY);

    await runCli(RUN, options);
    expect(api.requests).toHaveLength(4);
  });

  test('killed halfway, it has no score, and resumes to the same result', async () => {
    const options = await setUp(onGarden(stall));
    const { child, finished } = startCli(RUN, options);
    await expect.poll(() => api.requests.length, { timeout: 60_000 }).toBe(2);
    child.kill('SIGKILL');
    await finished;
    const board = await runCliJson(['leaderboard', '.'], options);
    expect(board.json).toMatchObject({ ranking: [], unfinished: [{ engine: TEST_MODEL }] });

    api.script = answerWell;
    const resumed = await runCliJson([...RUN, '--resume'], options);
    expect(api.requests).toHaveLength(3);
    expect(await storedRuns(options)).toMatchObject([{ score: 1, failure: null }]);
    expect(outcomeOf(resumed)).toEqual(outcomeOf(await runCliJson(RUN, options)));
  });

  test("a lost case leaves no score, but a model's own failure scores 0 for good", async () => {
    const options = await setUp((_request, { prompt }) =>
      isGarden(prompt) ? httpError(500) : say('No.', 'refusal'),
    );
    const failed = await runCliJson(RUN, options);
    const cases = [{ score: 0 }, { score: null }];
    expect(failed).toMatchObject({ status: 2, json: { complete: false, score: null, cases } });

    api.script = answerWell;
    const resumed = await runCliJson([...RUN, '--resume'], options);
    expect(resumed).toMatchObject({
      status: 1,
      json: { score: 0.5, cases: [{ score: 0 }, { score: 1 }] },
    });
  });

  test('a cap that one model cannot keep is refused before any is paid for', async () => {
    const models = ['--model', `${TEST_MODEL},other,`, '--max-usd', '1'];
    const { status, json, stderr } = await runCliJson([...RUN, ...models], await setUp(answerWell));
    expect([status, json, api.requests]).toEqual([2, { complete: false, runs: [] }, []]);
    expect(stderr).toContain('other: its price is not known');
  });

  test('a run that cannot be stored says that it has no score', async () => {
    const cwd = taskFolder(CASES, { '.clauselight': '' });
    expect(await runCliJson(['task', 'run', '.'], { cwd })).toMatchObject({
      status: 2,
      json: { complete: false, score: null },
    });
  });

  test('a spending cap stops it cleanly, across several models', async () => {
    const options = await setUp(answerWell);
    const models = ['--model', `${TEST_MODEL},claude-sonnet-5-6`];
    const { status, json } = await runCliJson(
      [...RUN, ...models, '--max-usd', '0.000001'],
      options,
    );
    const stopped = { score: null, failure: expect.stringContaining('spending cap') };
    expect([status, api.requests.length]).toEqual([2, 1]);
    expect(json).toMatchObject({ complete: false, runs: [stopped, stopped] });

    const resumed = await runCliJson([...RUN, ...models, '--resume'], options);
    expect(resumed.json).toMatchObject({ complete: true, runs: [{ score: 1 }, { score: 1 }] });
    expect(api.requests).toHaveLength(4);
  });

  test('the whole-document baseline sends it all, and is ranked under its own name', async () => {
    const options = await setUp(answerWell);
    copyFileSync(LONG_LEASE, join(options.cwd, 'house.pdf'));
    api.script = () => submitAnswer('No', []);
    // With no prompt cache known, this lease is too long to go whole by itself.
    const run = ['task', 'run', '.', '--model', 'uncached'];
    await runCli(run, options);
    await runCli([...run, '--whole-document'], options);
    const sentItAll = api.requests.map((request) => JSON.stringify(request).includes('630 kg'));
    expect(sentItAll).toEqual([false, false, true, true]);
    const { json } = await runCliJson(['leaderboard', '.'], options);
    expect(json.ranking.map(({ engine }) => engine).sort()).toEqual([
      'uncached',
      'uncached (whole document)',
    ]);
  });

  test("lays each error at one layer's door", async () => {
    const cwd = taskFolder([
      gardenCase({ id: 'case_01', evidence: ['These words are not in the lease.'] }),
      gardenCase({
        id: 'case_02',
        document: 'flat.pdf',
        question: 'Are pets allowed?',
        evidence: ['The load must not exceed 630 kg.'],
      }),
      gardenCase({ id: 'case_03', evidence: [GARDEN_CLAUSE] }),
      gardenCase({ id: 'case_04' }),
    ]);
    copyFileSync(LONG_LEASE, join(cwd, 'flat.pdf'));
    const { json } = await runCliJson(['task', 'run', '.'], { cwd });
    expect(json.cases.map(({ layer }) => layer)).toEqual([
      'reading',
      'retrieval',
      'reasoning',
      undefined,
    ]);
  });

  test('offline, a search result scores 0, and an unreadable PDF loses its case', async () => {
    const cwd = taskFolder([gardenCase(), rentCase({ document: 'bad.pdf' })], { 'bad.pdf': 'no' });
    const { status, json } = await runCliJson(['task', 'run', '.'], { cwd });
    expect(status).toBe(2);
    expect(json).toMatchObject({ score: null, cases: [{ score: 0 }, { score: null }] });
  });
});

describe('solve', () => {
  async function solve(script) {
    api = await startScriptedApi(script);
    const inputs_dir = scratchFolder({ 'question.txt': 'A garden?\r\n', 'document.pdf': HOUSE });
    const outputs_dir = scratchFolder();
    const { cmd } = parse(readFileSync(join(ROOT, 'media/tasks/trap.yaml'), 'utf8'));
    const TRAP_MANIFEST = JSON.stringify({ inputs_dir, outputs_dir });
    const env = { ...api.env, TRAP_MANIFEST, CLAUSELIGHT_MODEL: TEST_MODEL };
    const result = await runCli(cmd.split(' ').slice(1), { env });
    return { ...result, usage: JSON.parse(readFileSync(join(outputs_dir, 'usage.json'), 'utf8')) };
  }

  test('prints the bare answer, and writes what it used', async () => {
    const { status, stdout, usage } = await solve(answerWell);
    expect([status, stdout]).toEqual([0, 'Yes\n']);
    expect(usage).toMatchObject({ model: TEST_MODEL, output_tokens: 100 });
    expect(usage.usd_cost).toBeGreaterThan(0);
  });

  test.each([
    ['an invented quote', () => submitAnswer('Yes', ['Gardens are welcome.']), 0],
    ['a server error', () => httpError(500), 2],
  ])('prints nothing after %s', async (_name, script, status) => {
    expect(await solve(script)).toMatchObject({ status, stdout: '' });
  });
});
