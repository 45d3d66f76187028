import { existsSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startEditor } from '../support/editor/editor';
import { makePdf } from '../support/pdf';
import { startScriptedApi, submitVerdict, TEST_KEY, TEST_MODEL } from '../support/scripted-api';

const FEE = 'Tenant shall pay a fee of $25 for each returned check';
let api, editor, page, preview, viewer;

beforeAll(async () => {
  api = await startScriptedApi(() => submitVerdict('pass', [FEE], 'The model finds $25.'));
  const lease = await makePdf(
    ['1. Rent. Tenant shall pay $900 per month.'],
    [`2. Checks. ${FEE}.`],
  );
  editor = await startEditor({
    files: {
      'lease.pdf': lease,
      'more/dear.pdf': await makePdf([`1. Checks. ${FEE.replace('$25', '$50')}.`]),
    },
    settings: {
      'clauselight.model': TEST_MODEL,
      'clauselight.baseUrl': api.url,
      'editor.quickSuggestions': { other: false, strings: false },
    },
  });
  page = editor.page;
});
afterAll(async () => {
  api.close();
  await editor?.close();
});

const ruleFile = (name = 'check-fee') => join(editor.workspace, 'rules', `${name}.yaml`);
const lineWith = (text) => page.locator('.view-line', { hasText: text }).first();

/** Replaces the rest of a line, from its first word on. */
async function retype(old, text) {
  await lineWith(old).click({ position: { x: 1, y: 5 } });
  await page.keyboard.press('Home');
  await page.keyboard.press('Shift+End');
  await page.keyboard.type(text);
}

/** As `retype`, for a saved line that may be scrolled out of sight. */
async function retypeSaved(file, old, text) {
  const line = readFileSync(file, 'utf8')
    .split('\n')
    .findIndex((each) => each.includes(old));
  await editor.runCommand('View: Focus First Editor Group');
  await page.locator('.editor-instance .monaco-editor.focused').waitFor();
  const keys = ['Control+Home', ...Array(line).fill('ArrowDown'), 'Home', 'Shift+End'];
  for (const key of keys) await page.keyboard.press(key);
  await page.keyboard.type(text);
}

/** Whether the lit line lies over the word on the page. */
async function isLit(tone, word) {
  const lit = viewer.locator(`.mark.tone-${tone} .lit`).first();
  const words = viewer.locator('.text-layer span', { hasText: word }).first();
  if ((await lit.count()) === 0) return false;
  const [a, b] = await Promise.all([lit.boundingBox(), words.boundingBox()]);
  const [x, y] = [b.x + b.width / 2, b.y + b.height / 2];
  return a.x <= x && x <= a.x + a.width && a.y <= y && y <= a.y + a.height;
}

test('a new rule is previewed on a document, with its quote lit', async () => {
  await editor.runCommand('Clauselight: New Rule');
  await editor.enter('check-fee');
  await page.locator('.codelens-decoration a', { hasText: 'Preview on document' }).click();
  expect(existsSync(ruleFile())).toBe(true);
  await editor.pick('lease.pdf');
  [preview, viewer] = [await editor.webview('preview'), await editor.webview('viewer')];
  await preview.locator('.badge.tone-pass').waitFor();
  await expect.poll(() => isLit('pass', '$25')).toBe(true);
});

test('editing its limit flips the verdict, and no model is asked', async () => {
  await preview.getByRole('button', { name: 'Preview on a folder' }).click();
  await editor.pick(basename(editor.workspace), '2 documents');
  await preview.getByText('1 fail, 1 pass. 0 verdicts changed.').waitFor();
  // The half-typed value is judged too, and must not be what the next is compared with.
  await retype('at_most', 'at_most: $2');
  await preview.getByText('2 fail. 1 verdict changed.').waitFor();
  await page.keyboard.type('0');
  await preview.locator('.reason', { hasText: '$20' }).waitFor();
  await preview
    .locator('.folder .changed', { hasText: 'lease.pdf' })
    .getByText('was pass')
    .waitFor();
  await expect.poll(() => isLit('fail', '$25')).toBe(true);
  expect(await preview.locator('.quote mark').innerText()).toContain('$25');
  expect(await preview.locator('.changes').innerText()).toContain('was pass, and is now fail');
  // The requirement still says $35.
  await page.locator('.squiggly-warning').first().waitFor();
  expect(api.requests).toEqual([]);
  await editor.screenshot('rule-preview');
  await preview.getByRole('button', { name: 'Close the folder' }).click();
});

test('a model runs on request, and the preview says what changed', async () => {
  await preview.getByRole('button', { name: `Run with ${TEST_MODEL}` }).click();
  await editor.answerDialog('Send to This Address');
  await editor.enter(TEST_KEY);
  // The model's pass is over the test's limit: it is asked once more, and then withheld.
  await preview.getByText('The verdict was fail, and is now unclear.').waitFor();
  expect(api.requests).toHaveLength(2);
});

test('a misspelt key is marked, and keys are completed and explained', async () => {
  await retype('severity', 'severty: high');
  await page.locator('.squiggly-error').first().waitFor();
  await preview.getByText('Did you mean "severity"?').waitFor();
  await editor.screenshot('rule-problem');

  await retype('severty', 'sev');
  await page.keyboard.press('Control+Space');
  await page.locator('.suggest-widget .monaco-list-row.focused', { hasText: 'severity' }).waitFor();
  await page.keyboard.press('Enter');
  await lineWith('severity: high').waitFor();
  await page.keyboard.press('Escape');
  await expect.poll(() => page.locator('.squiggly-error').count()).toBe(0);

  await lineWith('requirement').hover({ position: { x: 20, y: 5 } });
  await page.locator('.monaco-hover', { hasText: 'What the document must say' }).waitFor();
});

test("the rule's examples run in the Testing view", async () => {
  await editor.runCommand('Test: Run Tests in Current File');
  await page.getByText('Expected pass, and got fail.').filter({ visible: true }).first().waitFor();
  await editor.runCommand('Testing: Focus on Test Explorer View');
  await expect
    .poll(() => page.locator('.test-explorer .result-summary').innerText())
    .toContain('2/3');
  await editor.screenshot('rule-examples');
});

test('a verdict is kept as an example, which has no result until it runs', async () => {
  await editor.runCommand('File: Save All');
  await expect.poll(() => page.locator('.tab.dirty').count()).toBe(0);
  const before = readFileSync(ruleFile(), 'utf8');
  await preview.getByRole('button', { name: 'Keep as example' }).click();
  await expect.poll(() => readFileSync(ruleFile(), 'utf8')).toContain('name: From lease.pdf');
  const after = readFileSync(ruleFile(), 'utf8');
  expect(after.startsWith(before) && after.includes(FEE)).toBe(true);

  const passed = page.locator('.testing-run-glyph.codicon-testing-passed-icon');
  await expect.poll(() => passed.count()).toBe(2);
  await retypeSaved(ruleFile(), 'The returned check fee is', 'pdf: gone.pdf');
  await page.locator('.squiggly-error').first().waitFor();
  await expect.poll(() => passed.count()).toBe(1);
  await editor.screenshot('rule-kept');
  await editor.runCommand('File: Revert File');
});

test('the preview comes back after a reload, and follows the rule until it is gone', async () => {
  await editor.reload();
  [preview, viewer] = [await editor.webview('preview'), await editor.webview('viewer')];
  await expect.poll(() => isLit('fail', '$25')).toBe(true);

  await editor.runCommand('File: Reveal Active File in Explorer View');
  const row = page.locator('.explorer-folders-view .monaco-list-row', { hasText: 'check-fee' });
  await row.click();
  await page.keyboard.press('F2');
  await page.locator('.explorer-folders-view input').fill('renamed.yaml');
  await page.keyboard.press('Enter');
  await page.locator('.tab', { hasText: 'Preview of renamed.yaml' }).waitFor();
  await retypeSaved(ruleFile('renamed'), 'at_most', 'at_most: $35');
  await editor.runCommand('File: Save All');
  await expect.poll(() => page.locator('.tab.dirty').count()).toBe(0);
  await preview.locator('.badge.tone-pass').waitFor();

  rmSync(ruleFile('renamed'));
  await preview.getByText('renamed.yaml was moved or deleted').waitFor();
  expect(await preview.locator('.badge').count()).toBe(0);
});
