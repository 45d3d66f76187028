import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { pdfReader } from '../../../src/eval/pdf-reader';
import { withCase } from '../../../src/eval/task/add-case';
import { buildTask } from '../../../src/eval/task/build';
import { parseCases } from '../../../src/eval/task/cases-file';
import { gradeForHarness, judgeForHarness } from '../../../src/eval/task/harness';
import { loadTask } from '../../../src/eval/task/task';
import { runCli } from '../../support/cli';
import { scratchFolder } from '../../support/files';
import { casesJson, gardenCase, rentCase, taskFolder } from './tasks';

const build = async (folder) => buildTask(await loadTask(folder), pdfReader());
const harnessFile = (folder) => readFileSync(join(folder, 'traptask.yaml'), 'utf8');

function manifest(task, stdout, exitCode = 0) {
  const meta = JSON.stringify({ exit_code: exitCode, duration: 1 });
  const run = scratchFolder({ stdout, meta, 'usage.json': '{"score": 1}' });
  return JSON.stringify({
    inputs_dir: join(task, 'inputs/case_01'),
    expected_dir: join(task, 'expected/case_01'),
    outputs_dir: run,
    run: { stdout: join(run, 'stdout'), meta: join(run, 'meta') },
  });
}

test('the judge and the grader that a build names score a run', async () => {
  const task = taskFolder([rentCase(), gardenCase({ label: 'no' })]);
  await build(task);
  const { cases, judge, grader } = parse(harnessFile(task), { version: '1.1' });
  expect(cases[1]).toEqual({ id: 'case_02', description: 'no', tags: ['clauses', 'easy'] });
  const run = async ({ cmd }, TRAPTASK_MANIFEST) => {
    const { status, stdout } = await runCli(cmd.split(' ').slice(1), {
      env: { TRAPTASK_MANIFEST },
    });
    expect(status).toBe(0);
    return JSON.parse(stdout);
  };
  const wrong = await run(judge, manifest(task, '$9'));
  expect(wrong).toMatchObject({ score: 0, agent_answer: '$9', category: 'money' });
  expect(await judgeForHarness(manifest(task, '2300', 124))).toMatchObject({ score: 0 });
  const right = await judgeForHarness(manifest(task, '{"answer": "$2,300"}\r\n'));

  const results = [right, right, right, right, wrong].map((metrics, at) => ({
    metrics,
    duration: at,
    cost: at > 0 ? { cost_usd: 0.01 } : null,
  }));
  expect(await run(grader, JSON.stringify(results))).toMatchObject({
    score: 0.8,
    passed: true,
    by_category: { money: 0.8 },
    latency_ms_median: 2000,
    cost_usd_total: 0.04,
  });
  const unjudged = JSON.stringify([{ metrics: right }, { metrics: null }]);
  expect(gradeForHarness(unjudged)).toMatchObject({ score: null, passed: false, n_scored: 1 });
});

test("a build replaces its own traptask.yaml, and never the author's", async () => {
  const task = taskFolder([rentCase()]);
  await build(task);
  writeFileSync(join(task, 'gold.cases.json'), casesJson([rentCase(), gardenCase()]));
  await build(task);
  expect(parse(harnessFile(task)).cases).toHaveLength(2);
  writeFileSync(join(task, 'traptask.yaml'), 'cases: []\n');
  await build(task);
  expect(harnessFile(task)).toBe('cases: []\n');
});

test('a task takes 1,000 cases, and no more', () => {
  const idOf = (at) => `case_${String(at + 1).padStart(2, '0')}`;
  const text = casesJson(Array.from({ length: 999 }, (_, at) => rentCase({ id: idOf(at) })));
  const added = { question: 'Rent?', answer: '$5', document: 'house.pdf', evidence: [] };
  const full = withCase(text, added).text;
  const { cases, problems } = parseCases(full);
  expect([cases.length, cases.at(-1).id, problems]).toEqual([1000, 'case_1000', []]);
  expect(() => withCase(full, added)).toThrow(/holds 1000 cases/);
});
