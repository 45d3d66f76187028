import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { loadTask } from '../../../src/eval/task/task';
import { runCli, runCliJson } from '../../support/cli';
import { scratchFolder } from '../../support/files';
import { startScriptedApi, submitAnswer, TEST_MODEL } from '../../support/scripted-api';

/** The working that a good model would hand in beside its answer. */
const WORKING = {
  extension_rent: ['£2,400.00 × 5% = £120.00', '£2,400.00 + £120.00 = £2,520.00'],
  surrender_at_a_lower_rent: [
    '2 × £2,400.00 = £4,800.00',
    '7 × (£2,400.00 - £2,250) = £1,050.00',
    '13.2% × 7 × £2,250 = £2,079.00',
    '£144.00 × 9 / 36 = £36.00',
    '£480.00 × 9 / 36 = £120.00',
    '£4,800.00 + £1,050.00 + £2,079.00 + £36.00 + £120.00 = £8,085.00',
  ],
  house_late_charge: ['8% × $2,300.00 = $184.00'],
  townhome_deposit: ['2 × $1,900 = $3,800'],
};

let cwd, cases;

beforeAll(async () => {
  cwd = scratchFolder();
  await runCli(['task', 'new', 'a tâsk'], { cwd });
  ({ cases } = await loadTask(join(cwd, 'a tâsk')));
});

test('it builds with no leak and no warning, its shifted fonts included', async () => {
  const { status, json } = await runCliJson(['task', 'build', 'a tâsk'], { cwd });
  expect(status).toBe(0);
  expect(json.problems.filter(({ severity }) => severity !== 'note')).toEqual([]);
  expect(json.cases.map(({ leak }) => leak)).toEqual(Array(24).fill('clean'));
});

test('the evidence gate costs right answers none of their marks', async () => {
  const api = await startScriptedApi((_request, { prompt }) => {
    const { label, answer, evidence } = cases.find(({ question }) => prompt.includes(question));
    return submitAnswer(answer, evidence, { calculations: WORKING[label] ?? [] });
  });
  const args = ['task', 'run', 'a tâsk', '--model', TEST_MODEL];
  const { json } = await runCliJson(args, { cwd, env: api.env });
  api.close();
  expect(json.cases.filter(({ score }) => score !== 1)).toEqual([]);
  expect(json).toMatchObject({ complete: true, score: 1, passed: true });
  expect(api.requests).toHaveLength(cases.length);
});
