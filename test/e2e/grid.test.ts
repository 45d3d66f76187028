import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startEditor } from '../support/editor/editor';
import { ROOT } from '../support/files';
import { makePdf } from '../support/pdf';
import {
  startScriptedApi,
  submitAnswer,
  submitVerdict,
  TEST_KEY,
  TEST_MODEL,
} from '../support/scripted-api';

const lease = (tenant, ...clauses) =>
  makePdf([
    'RESIDENTIAL LEASE',
    `This Lease is made between Alder Homes LLC ("Landlord") and ${tenant} ("Tenant").`,
    '1. Rent. Tenant shall pay rent of $1,000 per month.',
    ...clauses,
  ]);
const deposit = (months) => `2. Deposit. The security deposit is ${months} rent.`;
const EXPIRY = 'When does the term end?';
const DEPOSIT = 'Security deposit';

let api;
let editor;
let grid;

beforeAll(async () => {
  api = await startScriptedApi((_request, { prompt }) =>
    prompt.includes('<rule>') ? submitVerdict('unclear', []) : submitAnswer('N/A', []),
  );
  editor = await startEditor({
    files: {
      'leases/lease-01.pdf': await lease('Ada Birch', deposit("one month's")),
      'leases/lease-02.pdf': await lease('Ben Cedar', deposit("three months'")),
      'leases/lease-04.pdf': await lease('Cy Damson', deposit("two months'")),
    },
    settings: { 'clauselight.reviewer': 'Ann', 'clauselight.baseUrl': api.url },
  });
});

afterAll(async () => {
  await editor?.close();
  api?.close();
});

const header = (title) => grid.getByRole('columnheader', { name: title, exact: true });
const names = () => grid.getByRole('rowheader').allInnerTexts();
const button = (name) => grid.getByRole('button', { name });
const prompt = (text) => editor.page.locator('.quick-input-widget', { hasText: text }).waitFor();

/** Only the cells in view are drawn, so its column is brought there. */
async function cell(name, title) {
  await header(title).evaluate((element) => element.scrollIntoView({ inline: 'nearest' }));
  const column = await header(title).getAttribute('aria-colindex');
  return grid.getByRole('row').filter({ hasText: name }).locator(`[aria-colindex="${column}"]`);
}
const cellText = (name, title) => async () => (await cell(name, title)).innerText();

async function dragAcross({ x, y, width, height }) {
  const { mouse } = editor.page;
  await mouse.move(x + 4, y + height / 2);
  await mouse.down();
  await mouse.move(x + width - 4, y + height / 2, { steps: 4 });
  await mouse.up();
}

test('a folder is reviewed against a pack, and a typed question becomes a column', async () => {
  await editor.runCommand('Clauselight: Review a Folder');
  await editor.pick('leases');
  grid = await editor.webview('grid');
  await button('Choose rules or questions').click();
  await editor.pick('US residential');
  await expect.poll(cellText('lease-02.pdf', DEPOSIT)).toContain('Fail');
  await expect.poll(cellText('lease-04.pdf', DEPOSIT)).toContain('Pass');

  await grid.getByLabel('Add a column').fill('What is the monthly rent?');
  await editor.page.keyboard.press('Enter');
  await expect
    .poll(() => header('What is the monthly rent?').getAttribute('aria-selected'))
    .toBe('true');
  await expect.poll(cellText('lease-01.pdf', 'What is the monthly rent?')).toContain('$');
});

test('rows sort and filter', async () => {
  await header(DEPOSIT).click();
  await expect.poll(names).toEqual(['lease-02.pdf', 'lease-01.pdf', 'lease-04.pdf']);
  await grid.getByLabel('Filter by name').fill('04.pdf');
  await expect.poll(names).toEqual(['lease-04.pdf']);
  await grid.getByLabel('Filter by name').fill('');
  await editor.page.keyboard.press('Enter');
  await grid.locator('[role=grid]:focus').waitFor();
});

test("a document that is open in the grid's own group moves beside it, and the cell stays in view", async () => {
  await editor.openFile('lease-04.pdf');
  await editor.webview('viewer');
  await editor.page.locator('.tab', { hasText: 'Review: leases' }).click();
  grid = await editor.webview('grid');
  await (await cell('lease-04.pdf', 'What is the monthly rent?')).click();
  await (await editor.webview('viewer')).locator('.mark[data-layer=grid] .lit').first().waitFor();
  grid = await editor.webview('grid');
  const selected = grid.getByRole('gridcell', { selected: true });
  const overhang = () =>
    selected.evaluate((each) => each.getBoundingClientRect().right - innerWidth);
  await expect.poll(overhang).toBeLessThanOrEqual(1);
  // The header has all seven.
  expect(await grid.getByRole('row').last().getByRole('gridcell').count()).toBeLessThan(7);
});

test('a click lights the quote, and an override takes a quote selected on the page', async () => {
  await (await cell('lease-04.pdf', DEPOSIT)).click();
  const viewer = await editor.webview('viewer');
  const firstLine = viewer.locator('.mark.tone-pass[data-layer=grid] .lit').first();
  await firstLine.waitFor();

  await grid.getByRole('grid').press('o');
  await prompt('needs a quote');
  await editor.pick('Fail');
  await prompt('Use the words selected on the page');
  await editor.page.keyboard.press('Enter');
  await prompt('Nothing is selected');
  await viewer.locator('.text-layer span').first().waitFor();
  await dragAcross(await firstLine.boundingBox());
  await editor.pick('', 'Use the words selected on the page');
  await prompt('The note is kept');
  await editor.enter('Too much for <b>this</b> client.');

  await expect.poll(cellText('lease-04.pdf', DEPOSIT)).toMatch(/Fail\s+Overridden/);
  const details = grid.getByRole('region', { name: 'The selected cell' });
  await expect.poll(() => details.innerText()).toContain('Too much for <b>this</b> client.');
  expect(await details.locator('mark').innerText()).toContain('security deposit is two');
  await viewer.locator('.mark.tone-fail[data-layer=grid] .lit').waitFor();
});

test('the keyboard alone confirms the next cell', async () => {
  await grid.locator('[role=grid]:focus').waitFor();
  await editor.page.keyboard.press('ArrowDown');
  await editor.page.keyboard.press('c');
  await prompt('Confirm “Pass” in lease-01.pdf');
  await editor.page.keyboard.press('Enter');
  await expect.poll(cellText('lease-01.pdf', DEPOSIT)).toMatch(/Pass\s+Confirmed/);
});

test('editing the rule runs its column again, and makes its sign-offs stale', async () => {
  await grid.getByRole('grid').press('e');
  await editor.page.locator('.tab', { hasText: 'deposit-cap.yaml' }).waitFor();
  const file = join(editor.workspace, 'packs/us-residential/deposit-cap.yaml');
  writeFileSync(file, readFileSync(file, 'utf8').replace(/\b(2|two) months/g, '3 months'));
  await expect.poll(cellText('lease-04.pdf', DEPOSIT)).toMatch(/Pass\s+Stale sign-off/);
  await expect.poll(cellText('lease-02.pdf', DEPOSIT)).toContain('Pass');
});

test('the grid survives a reload, takes in a new file, and exports', async () => {
  await editor.reload();
  grid = await editor.webview('grid');
  await expect.poll(cellText('lease-04.pdf', DEPOSIT)).toContain('Stale sign-off');
  expect(await header(DEPOSIT).getAttribute('aria-sort')).toBe('ascending');
  writeFileSync(join(editor.workspace, 'leases/lease-06.pdf'), await lease('Di Elm'));
  await expect.poll(cellText('lease-06.pdf', DEPOSIT)).toContain('Unclear');

  await button('Export').click();
  await editor.pick('CSV');
  await prompt('leases');
  await editor.page.keyboard.press('Enter');
  const file = join(editor.workspace, 'leases review.csv');
  await expect.poll(() => existsSync(file)).toBe(true);
  expect(readFileSync(file, 'utf8')).toContain(
    'Stale, as the rule has changed. It was: Overridden',
  );
});

test('an amendment that arrives folds under its lease, and a click opens it at the lit quote', async () => {
  const folder = join(editor.workspace, 'leases/office');
  const add = (name) =>
    copyFileSync(join(ROOT, 'media/samples/amended-lease', name), join(folder, name));
  mkdirSync(folder);
  add('office-lease.pdf');
  await grid.getByLabel('Add a column').fill(EXPIRY);
  await editor.page.keyboard.press('Enter');
  await grid.getByLabel('Filter by name').fill('office');
  await expect.poll(cellText('office-lease.pdf', EXPIRY)).toContain('2026');
  await (await cell('office-lease.pdf', EXPIRY)).click();
  await button('Confirm').click();
  await prompt('The note is kept');
  await editor.enter('Seen.');
  await expect.poll(cellText('office-lease.pdf', EXPIRY)).toContain('Confirmed');

  add('first-amendment.pdf');
  await expect.poll(cellText('office-lease.pdf', EXPIRY)).toMatch(/2031[^]*Stale sign-off/);
  await grid.getByText('1 later file').click();
  const line = grid.locator('.line.later');
  await line.getByRole('gridcell').filter({ hasText: 'page 1' }).last().click();
  await editor.page.locator('.tab.active', { hasText: 'first-amendment.pdf' }).waitFor();
  await (await editor.webview('viewer')).locator('.mark[data-layer=grid] .lit').first().waitFor();

  rmSync(folder, { recursive: true });
  await grid.getByRole('grid').press('m');
  await editor.pick('Remove this column');
  await grid.getByLabel('Filter by name').fill('');
  await expect.poll(names).toHaveLength(4);
});

test('a model runs only after its estimate is accepted', async () => {
  await button('Engine: offline').click();
  await editor.pick(TEST_MODEL);
  await expect.poll(cellText('lease-02.pdf', DEPOSIT)).toContain('Out of date');
  await button('Run 28 cells').click();
  const dialog = editor.page.locator('.monaco-dialog-box');
  expect(await dialog.innerText()).toContain(`28 conversations with ${TEST_MODEL}: about $`);
  expect(api.requests).toHaveLength(0);

  await dialog.getByRole('button', { name: 'Run', exact: true }).click();
  await editor.answerDialog('Send to This Address');
  await prompt('API key');
  await editor.enter(TEST_KEY);
  await expect.poll(cellText('lease-02.pdf', DEPOSIT)).toContain('Unclear');
  const opened = () => api.requests.filter(({ messages }) => messages.length === 1);
  await expect.poll(opened).toHaveLength(28);
});
