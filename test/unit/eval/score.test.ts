import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { describeCheapest, differences, rankRuns } from '../../../src/eval/runs/leaderboard';
import { RunStore } from '../../../src/eval/runs/run-store';
import { readAnswers, runOfAnswers, scoreAnswers } from '../../../src/eval/task/answers';
import { loadTask, suiteOfTask } from '../../../src/eval/task/task';
import { runCli, runCliJson } from '../../support/cli';
import { scratchFolder } from '../../support/files';
import { casesJson, gardenCase, jsonLines, rentCase, taskFolder } from './tasks';

const IDS = ['case_01', 'case_02', 'case_03', 'case_04', 'case_05'];
const fiveCases = (changes) =>
  IDS.map((id, at) => (at < 4 ? rentCase({ id, ...changes }) : gardenCase({ id })));

/** Answers of which the first `wrong` are wrong. */
const answers = (wrong, more = {}) =>
  IDS.map((id, at) => ({ id, stdout: at < wrong ? '9' : 'Yes, 2300', ...more }));

const answersFile = (content) => join(scratchFolder({ 'answers.jsonl': content }), 'answers.jsonl');

async function score(content) {
  const task = await loadTask(taskFolder(fiveCases()));
  return scoreAnswers(task, await readAnswers(answersFile(content), task));
}

describe('task score', () => {
  test.each([
    [
      answers(1),
      0,
      { complete: true, score: 0.8, passed: true, byCategory: { money: 0.75, clauses: 1 } },
    ],
    [answers(2), 1, { complete: true, score: 0.6, passed: false }],
    [answers(0).slice(1), 2, { complete: false, score: null, passed: false }],
  ])('%# exits with its status', async (lines, status, json) => {
    const args = [
      'task',
      'score',
      taskFolder(fiveCases()),
      '--answers',
      answersFile(jsonLines(lines)),
    ];
    expect(await runCliJson(args)).toMatchObject({ status, json });
  });

  test.each([
    { score: 1 },
    { usage: { score: 1 } },
    { usage: [] },
    { stdout: '{"answer": "9", "score": 1}' },
    { stdout: '2300', exit_code: 1 },
  ])('nothing that a solution writes lifts its score: %j', async (more) => {
    expect(await score(jsonLines(answers(5, more)))).toMatchObject({ complete: true, score: 0 });
  });

  test('reads answers as Windows saves them', async () => {
    const text = `\ufeff${jsonLines(answers(0)).replaceAll('\n', '\r\n\r\n')}`;
    expect((await score(Buffer.from(text, 'utf16le'))).score).toBe(1);
  });

  test.each([
    [jsonLines([...answers(0), answers(0)[0]]), 'case_01 is answered twice'],
    [jsonLines([{ id: 'case_1', stdout: '' }]), 'no case "case_1"'],
    ['\n{"id": "case_01"}', 'answers.jsonl:2:1: "stdout" is missing'],
  ])('refuses %j', async (content, message) => {
    await expect(score(content)).rejects.toThrow(message);
  });
});

describe('the leaderboard', () => {
  const suiteIn = async (folder) => suiteOfTask(await loadTask(folder));

  async function runOf(folder, name, wrong, usd) {
    const task = await loadTask(folder);
    const file = answersFile(jsonLines(answers(wrong, { usage: { usd_cost: usd } })));
    const given = await readAnswers(file, task);
    return runOfAnswers(
      await suiteIn(folder),
      name,
      given,
      (await scoreAnswers(task, given)).score,
    );
  }

  const rank = async (folder, runs, bar = 0.8) => rankRuns(await suiteIn(folder), runs, bar);
  const rewrite = (folder, cases) =>
    writeFileSync(join(folder, 'gold.cases.json'), casesJson(cases));

  test('ranks by score, then by cost, and an unknown price is not free', async () => {
    const folder = taskFolder(fiveCases());
    const board = await rank(folder, [
      await runOf(folder, 'poor', 3, 0),
      await runOf(folder, 'unpriced', 0, undefined),
      await runOf(folder, 'enough', 1, 0.01),
      await runOf(folder, 'dear', 0, 2),
      await runOf(folder, 'cheap', 0, 1),
    ]);
    const { ranking } = board;
    expect(ranking.map(({ engine }) => engine)).toEqual([
      'cheap',
      'dear',
      'unpriced',
      'enough',
      'poor',
    ]);
    expect(describeCheapest(board)).toBe(
      'The cheapest run that clears 80%: enough (80%, $0.05). That leaves out 1 run of unknown price.',
    );
    expect(ranking[3].interval).toEqual([0.376, 0.964]);
    expect(differences(ranking[3], ranking[4]).map(({ id }) => id)).toEqual(['case_02', 'case_03']);
  });

  test('judges stored answers again after a matcher is edited', async () => {
    const folder = taskFolder(fiveCases());
    const run = await runOf(folder, 'nines', 4, 1);
    rewrite(folder, fiveCases({ matchers: [{ kind: 'numeric', value: 9 }] }));
    expect(run.score).toBe(0.2);
    expect((await rank(folder, [run])).ranking).toMatchObject([{ score: 1 }]);
  });

  test.each([
    ['a question', (folder) => rewrite(folder, fiveCases({ question: 'Rent?' }))],
    ['the PDF', (folder) => writeFileSync(join(folder, 'house.pdf'), 'another')],
    ['the set of cases', (folder) => rewrite(folder, fiveCases().slice(1))],
  ])('ranks a run apart once %s has changed', async (_name, change) => {
    const folder = taskFolder(fiveCases());
    const old = await runOf(folder, 'old', 0, 1);
    change(folder);
    const otherVersions = [{ ranking: [{ engine: 'old', score: 1 }] }];
    expect(await rank(folder, [old])).toMatchObject({ ranking: [], cheapest: null, otherVersions });
  });

  test('leaves out a run of only some cases', async () => {
    const folder = taskFolder(fiveCases());
    const partial = { ...(await runOf(folder, 'picked', 0, 1)), only: ['case_01'], score: null };
    expect((await rank(folder, [partial])).ranking).toEqual([]);
  });

  test('the command compares saved answers, and passes over a damaged run', async () => {
    const cwd = taskFolder(fiveCases(), { 'a.jsonl': jsonLines(answers(0)) });
    await runCli(['task', 'score', '.', '--answers', 'a.jsonl', '--save-as', 'theirs'], { cwd });
    const store = new RunStore(cwd, cwd);
    const mine = await runOf(cwd, 'mine', 1, 0.5);
    await store.save(mine);
    writeFileSync(join(store.journalOf(mine), '..', 'torn.json'), '{"format');

    const { stdout, stderr } = await runCli(['leaderboard', '.'], { cwd });
    expect(stdout).toMatch(/1 +theirs +100% .* price unknown[^]*2 +mine +80% .* \$2\.50/);
    expect(stderr).toContain('torn.json');
    const { json } = await runCliJson(['leaderboard', '.', '--compare', '1', mine.id], { cwd });
    expect(json.differences).toMatchObject([
      { id: 'case_01', results: [{ score: 1 }, { score: 0 }] },
    ]);
  });
});
