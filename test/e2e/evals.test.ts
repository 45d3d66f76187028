import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startEditor } from '../support/editor/editor';
import { startScriptedApi, submitAnswer, TEST_MODEL } from '../support/scripted-api';
import {
  casesJson,
  GARDEN_CLAUSE,
  gardenCase,
  HOUSE,
  RENT_CLAUSE,
  rentCase,
} from '../unit/eval/tasks';

const NOTICE_CLAUSE = 'only by written notice delivered at least ninety (90) days beforehand';
const OLD_NOTICE_CLAUSE =
  'Either party may prevent renewal by written notice given thirty (30) days';

const noticeCase = (days) =>
  rentCase({
    id: 'case_03',
    label: 'lessor_notice',
    question: 'What notice must the lessor give in order not to renew?',
    answer: `${days} days`,
    matchers: [{ kind: 'numeric', value: days }, { kind: 'no_hedge' }],
    evidence: [NOTICE_CLAUSE],
  });

const cases = (days = 90) => [
  rentCase({ evidence: [RENT_CLAUSE] }),
  gardenCase({ evidence: [GARDEN_CLAUSE] }),
  noticeCase(days),
];

/** Right about the rent. It misreads the garden, and misses the rider on notice. */
function script(_request, { prompt }) {
  if (hangs && !prompt.includes('How much is the monthly')) return new Promise(() => {});
  if (prompt.includes('garden'))
    return submitAnswer('No, it is an improvement.', [
      'No addition or improvement shall be made by Lessee',
    ]);
  if (prompt.includes('renew')) return submitAnswer('30 days', [OLD_NOTICE_CLAUSE]);
  return submitAnswer('$2,300', [RENT_CLAUSE]);
}

let editor, api, hangs;
const casesFile = () => join(editor.workspace, 'task/gold.cases.json');
const row = (text) =>
  editor.page.locator('.test-explorer .monaco-list-row', { hasText: text }).first();

async function runOnModel() {
  await row('task').click({ button: 'right' });
  await editor.page.getByRole('menuitem', { name: 'Execute Using Profile' }).hover();
  await editor.page.keyboard.press('Enter');
  await editor.pick(TEST_MODEL);
}

beforeAll(async () => {
  api = await startScriptedApi(script);
  editor = await startEditor({
    files: { 'task/gold.cases.json': casesJson(cases()), 'task/house.pdf': HOUSE },
    settings: { 'clauselight.baseUrl': api.url, 'files.autoSave': 'off' },
  });
});

afterAll(async () => {
  await editor?.close();
  api?.close();
});

test('runs a task from the Testing view, offline and on a model', async () => {
  await editor.runCommand('Clauselight: Show Tasks and Benchmark');
  await row('Rule benchmark').waitFor();
  await row('task').hover();
  await row('task').getByRole('button', { name: 'Run Test' }).click();
  await expect.poll(() => row('task').innerText()).toMatch(/offline: \d of 3/);
  expect(api.requests).toEqual([]);

  await runOnModel();
  await editor.answerDialog('Send to This Address');
  await editor.enter(api.env.ANTHROPIC_API_KEY);
  await expect.poll(() => row('task').innerText()).toContain(`${TEST_MODEL}: 1 of 3`);
});

test('steps through two failing cases, each with both kinds of highlight', async () => {
  async function expectCase({ label, expectedPage, reason }) {
    const view = await editor.webview('case');
    await view.getByRole('heading', { name: label }).waitFor();
    expect(await view.locator('.matchers').innerText()).toContain(reason);
    expect(await view.locator('.fault').innerText()).toContain('Reasoning');
    const viewer = await editor.webview('viewer');
    await viewer
      .locator(`.page[data-page="${expectedPage}"] .mark.tone-expected[aria-current=true] .lit`)
      .first()
      .waitFor();
    await editor.screenshot(`eval-${label}`);
    await view.getByRole('region', { name: 'Cited evidence' }).locator('.quote').click();
    await viewer.locator('.mark.tone-quote[aria-current=true] .lit').first().waitFor();
  }
  await editor.runCommand('Clauselight: Next Failing Case');
  await expectCase({ label: 'garden', expectedPage: 4, reason: 'wanted "yes" first' });
  await editor.page.keyboard.press('F7');
  await expectCase({
    label: 'lessor_notice',
    expectedPage: 4,
    reason: 'wanted 90 among its numbers, and got 30',
  });
});

test('judges stored answers again, for free, after a matcher is edited', async () => {
  const paidFor = api.requests.length;
  writeFileSync(casesFile(), casesJson(cases(30)));
  const view = await editor.webview('case');
  await view.locator('header .badge', { hasText: 'Right' }).waitFor();
  await expect.poll(() => row('task').innerText()).toContain(`${TEST_MODEL}: 2 of 3`);
  expect(api.requests).toHaveLength(paidFor);
});

test('the leaderboard plots the runs, and shows where two differ', async () => {
  await editor.runCommand('Clauselight: Show Leaderboard');
  await editor.pick('task');
  const board = await editor.webview('leaderboard');
  await expect.poll(() => board.locator('.plot circle').count()).toBe(2);
  await board.getByRole('spinbutton').fill('60');
  await board.getByText(`The cheapest run that clears 60%: ${TEST_MODEL}`).waitFor();
  for (const box of await board.getByRole('checkbox').all()) await box.click();
  await board.locator('.differences', { hasText: 'lessor_notice' }).waitFor();
  await editor.screenshot('eval-leaderboard');
});

test('the leaderboard and the case come back after a reload', async () => {
  await editor.reload();
  await editor.page.locator('.tab', { hasText: 'case_03' }).click();
  await (await editor.webview('case')).getByRole('heading', { name: 'lessor_notice' }).waitFor();
  await (await editor.webview('viewer')).locator('.mark.tone-expected .lit').first().waitFor();
  await editor.page.locator('.tab', { hasText: 'Leaderboard' }).click();
  const board = await editor.webview('leaderboard');
  await board.getByText(`The cheapest run that clears 60%: ${TEST_MODEL}`).waitFor();
  await board.locator('.differences', { hasText: 'lessor_notice' }).waitFor();
});

test('a changed question has no result, and F7 names a fault in the file', async () => {
  await editor.runCommand('View: Close All Editors');
  await editor.runCommand('Clauselight: Show Tasks and Benchmark');
  if ((await row('task').getAttribute('aria-expanded')) !== 'true') {
    await row('task').locator('.monaco-tl-twistie').click();
  }
  const state = () => row('case_01').getAttribute('aria-label');
  await expect.poll(state).toContain('Passed');
  writeFileSync(
    casesFile(),
    casesJson([rentCase({ question: 'Is it 2300?' }), ...cases().slice(1)]),
  );
  await expect.poll(state).toContain('Not yet run');
  await expect.poll(() => row('task').innerText()).toContain('has a leak, 1 of 3 not run');

  writeFileSync(casesFile(), '{"cases": [');
  await row(/^\s*gold\.cases\.json.*not valid JSON/).waitFor();
  await expect.poll(() => row('task').innerText()).not.toContain('not run');
  await editor.runCommand('Test Results: Focus on Test Results View');
  await editor.page.locator('.part.panel .monaco-list-row', { hasText: 'older results' }).click();
  await editor.page.keyboard.press('F7');
  await editor.page.locator('.notification-toast', { hasText: 'task cannot be read' }).waitFor();
  await editor.screenshot('eval-fault');
  writeFileSync(casesFile(), casesJson(cases(30)));
  await row('case_01').waitFor();
});

test('a run that is stopped does not show as passed', async () => {
  hangs = true;
  const asked = api.requests.length;
  await runOnModel();
  await expect.poll(() => api.requests.length).toBeGreaterThan(asked);
  await editor.runCommand('Test: Cancel Test Run');
  await expect.poll(() => row('task').innerText()).toContain('unfinished, no score');
  await expect.poll(() => row('task').getAttribute('aria-label')).toContain('Errored');
  await editor.runCommand('Clauselight: Next Failing Case');
  await editor.page.locator('.notification-toast', { hasText: 'did not finish' }).waitFor();
  await editor.screenshot('eval-stopped');
  await editor.runCommand('Notifications: Clear All Notifications');
});

test('a leak is marked while it is typed', async () => {
  await editor.openFile('gold.cases.json');
  await editor.page.locator('.view-line', { hasText: 'How much is the' }).click();
  for (const key of ['End', 'ArrowLeft', 'ArrowLeft']) await editor.page.keyboard.press(key);
  await editor.page.keyboard.type(' 2300');
  await editor.runCommand('View: Focus Problems');
  await editor.page.locator('.markers-panel').getByText('case_01: leak').waitFor();
  await editor.screenshot('eval-diagnostics');
  await editor.openFile('gold.cases.json');
  await editor.runCommand('File: Revert File');
});

test('an answer in the side panel becomes a case', async () => {
  await editor.openFile('house.pdf');
  await editor.runCommand('Clauselight: Ask a Question');
  const panel = await editor.webview('panel');
  await panel.getByRole('textbox').fill('What percentage is the late charge?');
  await panel.getByRole('textbox').press('Enter');
  await panel.getByRole('button', { name: 'Add as eval case' }).click();
  await editor.enter('8%');
  await editor.pick('task');
  const added = () => JSON.parse(readFileSync(casesFile(), 'utf8')).cases[3];
  await expect.poll(added).toMatchObject({
    id: 'case_04',
    document: 'house.pdf',
    matchers: [{ kind: 'keywords_all', values: ['8%'] }],
    evidence: [expect.stringContaining('eight percent')],
  });
  await editor.runCommand('Clauselight: Build Task');
  await expect.poll(() => existsSync(join(editor.workspace, 'task/expected/case_04'))).toBe(true);
});
