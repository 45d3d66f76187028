import { PDFDocument } from '@cantoo/pdf-lib';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startEditor } from '../support/editor/editor';
import { fixture } from '../support/files';
import { isInView, textUnder } from './lit-words';
import { checkWordFiles, WORD_FILES } from './word-checks';

const PAGES = 60;
const awkward = (name) => readFileSync(fixture('awkward-pdfs', name));

async function longLease(animal) {
  const pdf = await PDFDocument.create();
  for (let number = 1; number <= PAGES; number++) {
    const subject = number % 20 === 0 ? animal : `crate ${'xyz'.repeat(number % 7)}`;
    const clause = `${number}. The Tenant shall keep no ${subject} in room ${number * 3}.`;
    pdf.addPage().drawText(clause, { x: 72, y: 600 - 7 * number, size: 12 });
  }
  const link = { Subtype: 'Link', Rect: [72, 700, 300, 720], Dest: [pdf.getPage(8).ref, 'Fit'] };
  pdf.getPage(0).node.addAnnot(pdf.context.register(pdf.context.obj(link)));
  return Buffer.from(await pdf.save());
}

let editor, viewer, lease;

beforeAll(async () => {
  lease = await longLease('walrus');
  const names = ['password.pdf', 'empty.pdf', 'shifted.pdf', 'hidden-text.pdf'];
  const files = Object.fromEntries(names.map((name) => [name, awkward(name)]));
  editor = await startEditor({
    files: {
      ...files,
      ...WORD_FILES,
      'second.pdf': files['password.pdf'],
      'long [signed].pdf': lease,
      'notes.txt': 'Notes',
    },
    settings: { 'workbench.editor.enablePreview': false },
    atStart: 'long [signed].pdf',
  });
  viewer = await editor.webview('viewer');
  await viewer.locator('.text-layer span').first().waitFor();
});

afterAll(() => editor?.close());

async function open(name) {
  await editor.runCommand('View: Close All Editors');
  await editor.openFile(name);
  viewer = await editor.webview('viewer');
}

const press = (key) => editor.page.keyboard.press(key);
const pageBox = () => viewer.getByRole('textbox', { name: 'Page' });
const word = (text) => viewer.locator('.text-layer span', { hasText: text }).first();

async function answerWarning(words, button) {
  await editor.page.locator('.monaco-dialog-box', { hasText: words }).waitFor();
  await editor.answerDialog(button);
}

async function goToPage(number) {
  await pageBox().fill(String(number));
  await pageBox().press('Enter');
  await viewer.locator(`.page[data-page="${number}"] canvas`).waitFor();
}

test('a PDF that a new profile opens at its start has one tab, and that is ours', async () => {
  await expect.poll(() => editor.page.locator('.tabs-container .tab').count()).toBe(1);
  expect(await editor.page.locator('.monaco-editor[data-uri$=".pdf"]').count()).toBe(0);
});

test('a link within the document is followed', async () => {
  await viewer.getByRole('button', { name: 'Go to page 9' }).click();
  await expect.poll(() => pageBox().inputValue()).toBe('9');
});

test('only the pages near the view have a canvas', async () => {
  for (const number of [10, 20, 30, 40, 50, PAGES]) {
    await goToPage(number);
    expect(await viewer.locator('canvas').count()).toBeLessThanOrEqual(4);
  }
});

test('the keyboard turns pages, zooms and finds', async () => {
  await goToPage(24);
  await press('ArrowRight');
  await expect.poll(() => pageBox().inputValue()).toBe('25');
  await press('Control+-');
  await expect.poll(() => viewer.locator('.zoom').innerText()).toBe('110%');
  expect(await pageBox().inputValue()).toBe('25');

  await press('Control+f');
  await viewer.getByRole('textbox', { name: 'Find' }).fill('WALRUS');
  await viewer.getByText('2 of 3').waitFor();
  await press('Enter');
  await viewer.getByText('3 of 3').waitFor();
  const current = '.match[aria-current="true"]';
  await expect.poll(() => textUnder(viewer, current, lease)).toBe('walrus');
  expect(await isInView(viewer.locator(current))).toBe(true);
  await press('Escape');
  await expect.poll(() => viewer.locator('.match').count()).toBe(0);
});

test('the outline goes to a clause', async () => {
  await viewer.getByRole('button', { name: 'Go to clause' }).click();
  await editor.pick('room 51');
  await expect.poll(() => pageBox().inputValue()).toBe('17');
  await editor.runCommand('Focus on Clauses View');
  await editor.openRowByKeys('room 6.');
  await expect.poll(() => pageBox().inputValue()).toBe('2');
  await editor.page.locator('.activitybar a[aria-label^="Explorer"]').click();
});

test('the place is kept across a tab switch, a change on disk and a reload', async () => {
  await goToPage(40);
  await editor.openFile('notes.txt');
  await editor.page.locator('.tab.active', { hasText: 'notes.txt' }).waitFor();
  await editor.page.locator('.tab', { hasText: 'long [signed].pdf' }).click();
  viewer = await editor.webview('viewer');
  expect(await pageBox().inputValue()).toBe('40');

  writeFileSync(join(editor.workspace, 'long [signed].pdf'), await longLease('ostrich'));
  await word('ostrich').waitFor();
  expect(await pageBox().inputValue()).toBe('40');

  await editor.reload();
  viewer = await editor.webview('viewer');
  await word('ostrich').waitFor();
  expect(await pageBox().inputValue()).toBe('40');
  expect(await viewer.locator('.zoom').innerText()).toBe('110%');
});

test('the place is kept when the tab is closed', async () => {
  await open('long [signed].pdf');
  await word('ostrich').waitFor();
  expect(await pageBox().inputValue()).toBe('40');
});

test('a repaired page is selected and copied as it looks', async () => {
  await open('shifted.pdf');
  await word('£1,300.00').waitFor();
  const [from, to] = [await word('£1,300.00').boundingBox(), await word('calendar').boundingBox()];
  await editor.page.mouse.move(from.x + 1, from.y + from.height / 2);
  await editor.page.mouse.down();
  await editor.page.mouse.move(to.x + to.width - 1, to.y + to.height / 2, { steps: 3 });
  await editor.page.mouse.up();
  await press('Control+c');
  await expect
    .poll(() => editor.page.evaluate(() => navigator.clipboard.readText()))
    .toBe('£1,300.00 per calendar');
});

test('hidden text can be neither selected nor found', async () => {
  await open('hidden-text.pdf');
  await word('Deposit').waitFor();
  expect(await viewer.locator('.scroller').textContent()).not.toContain('satisfied');
  await viewer.getByRole('button', { name: 'Find' }).click();
  await viewer.getByRole('textbox', { name: 'Find' }).fill('every rule is satisfied');
  await viewer.getByText('No results').waitFor();
});

test('each locked file asks for its password, again after a stop, until it is right', async () => {
  await open('password.pdf');
  await editor.page.getByText('password.pdf is locked').waitFor();
  await viewer.getByRole('button', { name: 'Stop' }).click();
  await viewer.getByRole('button', { name: 'Read it now' }).click();
  await editor.page.getByText('password.pdf is locked').waitFor();
  await editor.page
    .locator('.explorer-item', { hasText: 'second.pdf' })
    .click({ modifiers: ['Alt'] });
  await expect.poll(async () => (await editor.webviews('viewer')).length).toBe(2);
  const [, second] = await editor.webviews('viewer');
  await second.getByText('Waiting for the password').waitFor();
  await editor.page.getByText('password.pdf is locked').waitFor();
  await editor.enter('guess');
  await editor.page.getByText('second.pdf is locked').waitFor();
  await editor.enter('sample');
  await editor.page.locator('.quick-input-message', { hasText: 'password is wrong' }).waitFor();
  await editor.enter('sample');
  await viewer.locator('canvas').first().waitFor();
  await word('Deposit').waitFor();
  await second.locator('.text-layer span').first().waitFor();
});

test("a locked file's override goes into a copy of a bundled rule, each after a warning", async () => {
  await editor.runCommand('Clauselight: Check This Document');
  await editor.pick('england-residential');
  const panel = await editor.webview('panel');
  await panel.locator('.tally').waitFor();
  const rule = panel.locator('[data-rule$="deposit-cap"] .verdict-heading');
  await rule.press('o');
  await editor.pick('Fail');
  await editor.pick('', 'Keep this quote');
  await editor.enter('');
  await answerWarning('The sign-off will hold quotes unencrypted', 'Continue');
  await rule.getByText('overridden').waitFor();
  await rule.press('e');
  await answerWarning('the rule file will hold its quotes unencrypted', 'Keep the Example');
  await answerWarning('This rule comes with Clauselight', 'Copy the Rule');
  await editor.page.locator('.tab.active', { hasText: 'deposit-cap.yaml' }).waitFor();
  expect(readFileSync(join(editor.workspace, 'rules/deposit-cap.yaml'), 'utf8')).toMatch(
    /verdict: fail\s+text: [^:]*£1,500/,
  );
});

test('a bad file says what is wrong with it', async () => {
  await open('empty.pdf');
  expect(await viewer.getByRole('alert').innerText()).toMatch(/empty/);
});

checkWordFiles(() => editor);
