import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startEditor } from '../support/editor/editor';
import { fixture } from '../support/files';
import { isInView, textUnder, withoutSpaces } from './lit-words';
import { checkPrivacy, PRIVACY_FILES } from './privacy-checks';

const LEASE = readFileSync(fixture('awkward-pdfs', 'clean.pdf'));

const rule = (id, about, limit) => `
id: ${id}
title: The ${id} rule
requirement: The ${about} is within its limit.
guidance: Compare it with the limit.
severity: high
queries: [${about}]
test: { ${limit}, about: [${about}] }
`;

const FILES = {
  'lease.pdf': LEASE,
  'house/pack.yaml': `
title: House rules
applies_to: { jurisdiction: Ontario, tenancy: flats, signs: [Ontario], signs_against: [£] }
`,
  'house/a-rent.yaml': rule('rent', 'rent', 'at_most: £2000 a month'),
  'house/b-mooring.yaml': rule('mooring', 'mooring', 'at_most: £100'),
  'house/c-deposit.yaml': rule('deposit', 'deposit', 'at_most: £1000'),
  'house/d-broken.yaml': 'id: broken\ntitel: Broken\n',
};

let editor, viewer, panel;

beforeAll(async () => {
  editor = await startEditor({
    files: { ...FILES, ...PRIVACY_FILES },
    settings: { 'files.simpleDialog.enable': true },
  });
  await editor.openFile('lease.pdf');
  viewer = await editor.webview('viewer');
  await editor.runCommand('Clauselight: Check This Document');
  await editor.pick('House rules');
  panel = await editor.webview('panel');
  await panel.locator('.tally').waitFor();
});

afterAll(() => editor?.close());

const row = (id) => panel.locator(`[data-rule="${id}"]`);
const badges = () => panel.locator('.verdict .badge').allInnerTexts();

test('failures come first, under the scope, its warning and the broken rules', async () => {
  expect(await badges()).toEqual(['Fail', 'Unclear', 'Pass']);
  const pack = panel.getByRole('region', { name: 'Pack' });
  expect(await pack.locator('.muted').innerText()).toContain('Ontario');
  expect(await pack.locator('.notice.warning').count()).toBe(1);
  expect(await pack.getByRole('alert').innerText()).toContain('d-broken.yaml:2:1');
});

test('each quote is marked by colour and by symbol', async () => {
  await viewer.locator('.tone-fail .symbol .codicon-close').first().waitFor();
  await viewer.locator('.tone-pass .symbol .codicon-check').first().waitFor();
  const quote = await row('deposit').locator('mark').first().innerText();
  await expect
    .poll(() => textUnder(viewer, '.tone-fail[aria-current="true"] .lit', LEASE))
    .toBe(withoutSpaces(quote));
  expect(await isInView(viewer.locator('.tone-fail .lit'))).toBe(true);
});

test('the keys act on the verdict that is shown, also after a prompt', async () => {
  const focused = (id) => row(id).locator('.verdict-heading:focus');
  await focused('deposit').waitFor();
  await editor.page.keyboard.press('Shift+F4');
  await focused('rent').waitFor();
  await editor.page.keyboard.press('c');
  await editor.page.getByPlaceholder('A note').press('Escape');
  await focused('rent').waitFor();
  await editor.page.keyboard.press('F4');
  await focused('deposit').waitFor();
});

test('a click on a mark opens its verdict', async () => {
  await viewer.locator('.tone-pass .symbol').first().click();
  expect(await row('rent').locator('.cost').innerText()).toBe('offline · free');
});

test('an unclear verdict shows what was searched', async () => {
  await row('mooring').locator('.verdict-heading').click();
  await row('mooring').locator('.trace[open]').getByText('mooring').first().waitFor();
});

test('one rule runs again, as its file now has it', async () => {
  writeFileSync(
    join(editor.workspace, 'house/c-deposit.yaml'),
    rule('deposit', 'deposit', 'at_most: £1500'),
  );
  await row('deposit').locator('.verdict-heading').click();
  await row('deposit').getByRole('button', { name: 'Run again' }).click();
  await expect.poll(badges).toEqual(['Unclear', 'Pass', 'Pass']);
});

test('a verdict is confirmed by key, and another overridden with a selection', async () => {
  await row('rent').locator('.verdict-heading').press('c');
  await editor.page.getByPlaceholder('A note').waitFor();
  await editor.enter('Seen');
  await row('rent').locator('.verdict-heading').getByText('confirmed').waitFor();

  await viewer.locator('.text-layer span', { hasText: 'signing' }).first().dblclick();
  await row('mooring').locator('.verdict-heading').press('o');
  await editor.pick('Fail');
  await editor.page.getByText('Use the words selected on the page').click();
  await editor.page.getByPlaceholder('A note').waitFor();
  await editor.enter('');
  await expect.poll(badges).toEqual(['Fail', 'Pass', 'Pass']);
  await expect.poll(() => textUnder(viewer, '.tone-fail .lit', LEASE)).toBe('signing.');
});

test('verdicts survive a reload; where the rule changed, verdict and sign-off say so', async () => {
  const stricter = rule('rent', 'rent', 'at_most: £900 a month').replace(
    'its limit',
    'a lower limit',
  );
  writeFileSync(join(editor.workspace, 'house/a-rent.yaml'), stricter);
  await editor.reload();
  panel = await editor.webview('panel');
  await expect.poll(badges).toEqual(['Fail', 'Pass', 'Pass']);
  await row('rent').getByText('out of date').click();
  await row('rent').getByText('Stale, as the rule has changed').waitFor();
  expect(await row('deposit').getByText('out of date').count()).toBe(0);
});

test("an override is kept as its rule's example", async () => {
  await row('mooring').locator('.verdict-heading').click();
  await row('mooring').getByRole('button', { name: "Keep as the rule's example" }).click();
  await editor.page.locator('.tab.active', { hasText: 'b-mooring.yaml' }).waitFor();
  expect(readFileSync(join(editor.workspace, 'house/b-mooring.yaml'), 'utf8')).toMatch(
    /name: From lease\.pdf\s+verdict: fail/,
  );
});

checkPrivacy(() => editor);
