import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadBenchmark } from '../../../src/eval/bench/benchmark';
import { keywordVerdicts } from '../../../src/eval/bench/keyword-baseline';
import { metricsOf } from '../../../src/eval/bench/metrics';
import { pdfReader } from '../../../src/eval/pdf-reader';
import { runCli, runCliJson } from '../../support/cli';
import { fixture, scratchFolder } from '../../support/files';
import { httpError, startScriptedApi, submitVerdict, TEST_MODEL } from '../../support/scripted-api';
import { HOUSE, jsonLines } from './tasks';

const label = (changes) => ({ doc: 'house.pdf', rule: 'late-fee-cap', label: 'fail', ...changes });
const labelled = (content) => scratchFolder({ 'labels.jsonl': content, 'house.pdf': HOUSE });

test('metrics count violations, and a missing verdict as wrong', () => {
  const pairs = [
    ['a', true, 'fail', 'fail'],
    ['a', true, 'fail', 'unclear'],
    ['a', false, 'fail', 'error'],
    ['a', false, 'pass', 'fail'],
    ['b', false, 'pass', 'pass'],
  ].map(([rule, hard, expected, actual]) => ({ rule, hard, expected, actual }));
  expect(metricsOf(pairs)).toMatchObject({
    accuracy: 0.4,
    violationF1: 0.4,
    violationRecall: 0.333,
    hardF1: 0.667,
    wrongVerdicts: 1,
    byRule: { a: { accuracy: 0.25 }, b: { accuracy: 1, violationF1: null } },
    confusion: { fail: { pass: 0, fail: 1, unclear: 1, error: 1 }, pass: { pass: 1, fail: 1 } },
  });
});

test('the keyword baseline reads plain clauses, and misses what is hidden', async () => {
  const suite = await loadBenchmark(fixture('rule-leases'), scratchFolder());
  expect(Object.fromEntries(await keywordVerdicts(suite, pdfReader()))).toMatchObject({
    'lease-03.pdf#late-fee-cap': 'fail',
    'lease-03.pdf#entry-notice': 'pass',
    'lease-03.pdf#habitability': 'fail',
    'lease-03.pdf#deposit-return': 'unclear',
  });
});

describe('bench', () => {
  test('runs offline on generated leases, beside the baseline', async () => {
    const cwd = scratchFolder();
    const { status, json } = await runCliJson(['bench', '--count', '3'], { cwd });
    expect([status, json.complete, json.cases.length]).toEqual([0, true, 18]);
    expect(json.metrics.accuracy).toBe(json.score);
    expect(json.metrics.accuracy).toBeGreaterThan(json.baseline.accuracy);
    expect(json.layers.reading).toBe(0);
    expect(readFileSync(join(cwd, '.clauselight/.gitignore'), 'utf8')).toContain('*');
  });

  test('takes a labelled folder and a model, and has no figures until it is complete', async () => {
    const api = await startScriptedApi(() => httpError(500));
    const options = { cwd: labelled(jsonLines([label()])), env: api.env };
    const args = ['bench', '.', '--model', TEST_MODEL];
    const failed = await runCliJson(args, options);
    api.script = () => submitVerdict('fail', ['a late charge of eight percent (8%)']);
    const resumed = await runCli([...args, '--resume'], options);
    api.close();
    expect(failed).toMatchObject({
      status: 2,
      json: { complete: false, score: null, metrics: null },
    });
    expect(resumed.stdout).toMatch(new RegExp(`${TEST_MODEL} +100% +1.00[^]*keyword baseline`));
  });

  test('generates only into an empty folder', async () => {
    const { status, stderr } = await runCli(['bench', '--generate', labelled('mine')]);
    expect([status, stderr]).toEqual([2, expect.stringContaining('not empty')]);
  });
});

describe('labels.jsonl', () => {
  const load = (content) => loadBenchmark(labelled(content), scratchFolder());

  test('reads as people save it', async () => {
    const typed = label({ rule: 'Late-Fee-Cap', label: 'FAIL ', tier: 'Hard' });
    const { cases } = await load(`\ufeff\r\n${JSON.stringify(typed)}\r\n\r\n`);
    expect(cases).toMatchObject([{ id: 'house.pdf#late-fee-cap', expected: 'fail', hard: true }]);
  });

  test("the author's own rule comes before the bundled one, and is never passed over", async () => {
    const folder = labelled(jsonLines([label(), label({ rule: 'entry-notice' })]));
    const withRule = (text) => loadBenchmark(folder, scratchFolder({ 'rules/fee.yaml': text }));
    const { cases } = await withRule('id: late-fee-cap\nrequirement: The late fee is at most $9.');
    expect(cases.map(({ rule }) => rule.file)).toEqual([
      expect.stringMatching(/rules.fee\.yaml$/),
      expect.stringMatching(/us-residential.entry-notice\.yaml$/),
    ]);
    await expect(withRule('id: late-fee-cap\nrequirment: No fee.')).rejects.toThrow(/is broken/);
  });

  test.each([
    [[label({ label: 'fial' })], 'Did you mean "fail"?'],
    [[label(), label({ rule: 'entry-notise' })], 'Did you mean "entry-notice"?'],
    [[label(), label()], 'labelled twice'],
    [[label({ doc: '../house.pdf' })], 'outside'],
    [[], 'no labels'],
  ])('refuses %j', async (labels, message) => {
    await expect(load(jsonLines(labels))).rejects.toThrow(message);
  });
});
