import { readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { startEditor } from '../support/editor/editor';
import { fixture, scratchFolder } from '../support/files';
import { makePdf } from '../support/pdf';
import {
  httpError,
  stall,
  startScriptedApi,
  submitAnswer,
  TEST_KEY,
  TEST_MODEL,
} from '../support/scripted-api';
import { isInView, SAMPLE, textUnder, withoutSpaces } from './lit-words';

const DEPOSIT = 'The Tenant shall pay a Deposit of £2,250.00 on signing this Agreement';
const INTEREST = 'No interest is paid on the Deposit';
const SHORT_LEASE = readFileSync(fixture('awkward-pdfs', 'clean.pdf'));
const CURRENT = '.mark[aria-current="true"] .lit';
const PARTIES = 'between Alder Holdings LLC ("Landlord") and Birch Labs Inc. ("Tenant").';
const OFFICE = [
  'OFFICE LEASE',
  'This Lease is dated March 1, 2020, and is made',
  PARTIES,
  '1. Premises. Landlord leases to Tenant Suite 4 at 12 Elm Street, Dayton, Ohio.',
  '2. Parking. Tenant has no parking spaces.',
];
const PARKING = 'Tenant may use four parking spaces.';
const AMENDMENT = [
  'FIRST AMENDMENT TO LEASE',
  'This First Amendment is dated June 1, 2022, and is made',
  PARTIES,
  'It amends the Office Lease dated March 1, 2020, of Suite 4 at 12 Elm Street.',
  `1. Parking. ${PARKING}`,
];

let api, decoy, editor, viewer, panel;

beforeAll(async () => {
  api = await startScriptedApi(() =>
    submitAnswer('£2,250.00, with no interest', [DEPOSIT, INTEREST]),
  );
  decoy = await startScriptedApi(() => httpError(500));
  const redirection = {
    'clauselight.baseUrl': decoy.url,
    'clauselight.model': 'from-the-workspace',
  };
  editor = await startEditor({
    files: {
      'lease.pdf': SAMPLE,
      'other/lease.pdf': SHORT_LEASE,
      'family/office.pdf': await makePdf(OFFICE),
      'family/scan_2.pdf': await makePdf(AMENDMENT),
      '.vscode/settings.json': JSON.stringify(redirection),
    },
    settings: { 'clauselight.baseUrl': api.url },
    env: { ...decoy.env, CLAUSELIGHT_CACHE: scratchFolder() },
  });
  await editor.openFile('lease.pdf');
  viewer = await editor.webview('viewer');
  await viewer.getByRole('button', { name: 'Ask' }).click();
  panel = await editor.webview('panel');
});

afterAll(async () => {
  await editor?.close();
  api.close();
  decoy.close();
});

const latest = () => panel.locator('article.exchange').last();

const histories = () =>
  readdirSync(editor.profile, { recursive: true }).filter((path) =>
    /clauselight.history.\w+\.json$/.test(path),
  );

async function ask(question) {
  await panel.getByRole('textbox', { name: 'Question' }).fill(question);
  await panel.getByRole('button', { name: 'Ask', exact: true }).click();
}

async function viewerShowing(word) {
  for (const each of await editor.webviews('viewer')) {
    if (await each.locator('.text-layer span', { hasText: word }).count()) return each;
  }
}

async function expectLit(quote) {
  await expect.poll(() => textUnder(viewer, CURRENT)).toBe(withoutSpaces(quote));
  await expect.poll(() => isInView(viewer.locator(CURRENT))).toBe(true);
}

describe('offline', () => {
  test('an answer has its quote lit, at any zoom', async () => {
    await ask('How much is the deposit?');
    expect(await latest().locator('.answer').innerText()).toContain('£2,250');
    expect(await latest().locator('.cost').innerText()).toBe('offline · free');
    expect(await latest().innerText()).toContain('found in the document');
    const quote = await latest().locator('mark').first().innerText();
    await expectLit(quote);

    const zoom = await viewer.locator('.zoom').innerText();
    await viewer.getByRole('button', { name: 'Zoom out' }).click({ clickCount: 2 });
    await expect.poll(() => viewer.locator('.zoom').innerText()).not.toBe(zoom);
    await expectLit(quote);
    await viewer.getByRole('button', { name: 'Fit the width' }).click();
  });

  test('a copy carries its citation', async () => {
    await latest().getByRole('button', { name: 'Copy with citation' }).click();
    await expect
      .poll(() => editor.page.evaluate(() => navigator.clipboard.readText()))
      .toMatch(/£2,250\.00.*\(lease\.pdf, .*page \d+\)/s);
  });

  test('passages are shown as search results', async () => {
    await ask('Can I keep a dog?');
    await latest().getByText('Search results, not an answer').waitFor();
    expect(await latest().locator('.answer').count()).toBe(0);
    await latest().getByRole('button', { name: 'ask a model' }).waitFor();
  });
});

describe('with a model', () => {
  test('nothing is sent until the user agrees', async () => {
    await panel.getByRole('button', { name: 'offline' }).click();
    await editor.pick(TEST_MODEL);
    await panel.getByRole('button', { name: TEST_MODEL }).waitFor();
    await ask('What is the deposit, and does it earn interest?');
    expect(await editor.page.locator('.monaco-dialog-box').innerText()).toContain(api.url);
    await editor.answerDialog('Cancel');
    await expect.poll(() => panel.getByRole('textbox').inputValue()).toContain('earn interest');
    expect(api.requests).toEqual([]);
  });

  test("a follow-up goes to the user's address, whatever the workspace says", async () => {
    await panel.getByRole('textbox').press('Enter');
    await editor.answerDialog('Send to This Address');
    await editor.enter(TEST_KEY);
    await latest().getByText('£2,250.00, with no interest').waitFor();
    expect(await latest().locator('.cost').innerText()).toMatch(/tokens · \$0\.0/);
    expect(JSON.stringify(api.requests[0])).toContain('Can I keep a dog?');
    expect(api.keys).toEqual([TEST_KEY]);
    expect(decoy.keys).toEqual([]);
  });

  test('a key or a click steps through the quotes', async () => {
    await expectLit(DEPOSIT);
    await latest().locator('.answer').click();
    await editor.page.keyboard.press('F4');
    await expectLit(INTEREST);
    await latest().locator('.quote').first().click();
    await expectLit(DEPOSIT);
  });

  test('asking again asks afresh', async () => {
    await latest().getByRole('button', { name: 'Ask again' }).click();
    await expect.poll(() => panel.locator('article.exchange').count()).toBe(4);
    expect(api.requests).toHaveLength(2);
  });

  test('a question about a selection can be stopped', async () => {
    api.script = stall;
    await viewer.locator('.text-layer span', { hasText: '£2,250.00' }).first().dblclick();
    await viewer.getByRole('button', { name: 'Ask about selection' }).click();
    expect(await panel.locator('.attachment').innerText()).toContain('£2,250.00');
    await ask('Is this lawful?');
    await expect.poll(() => api.requests.length).toBe(3);
    await panel.getByRole('button', { name: 'Stop' }).click();
    await expect.poll(() => panel.getByRole('textbox').inputValue()).toBe('Is this lawful?');
    await panel.locator('.unanswered', { hasText: /Is this lawful.*Stopped/s }).waitFor();
  });

  test('a failure is shown as one, with what to do', async () => {
    api.script = () => httpError(401);
    await ask('Is this lawful?');
    await latest().getByRole('alert').getByRole('button', { name: 'Set the key' }).waitFor();
  });
});

test('a check that is stopped has no verdicts, and is not called free', async () => {
  api.script = stall;
  const sent = api.requests.length;
  await editor.runCommand('Clauselight: Check This Document');
  await editor.pick('us-residential');
  await expect.poll(() => api.requests.length).toBeGreaterThan(sent);
  await panel.getByRole('button', { name: 'Stop' }).click();
  await expect.poll(() => panel.locator('.tally').innerText()).toBe('6 not run');
  await panel.getByText('Stopped before every rule was checked').waitFor();
  await panel.getByRole('tab', { name: 'Ask' }).click();
});

describe('with two leases of one name', () => {
  const heading = () => panel.locator('.document-name').innerText();
  const box = () => panel.getByRole('textbox', { name: 'Question' });

  test('a late answer stays with its own lease, and so does each draft', async () => {
    const quote = 'less any agreed deductions, within fourteen (14) days after the Tenancy ends';
    const late = Promise.withResolvers();
    const sent = api.requests.length;
    api.script = () => late.promise;
    await editor.runCommand('View: Keep Editor');
    await editor.openFile('other/lease.pdf');
    await expect.poll(heading).toMatch(/lease\.pdf\s+other/);
    await ask('When is the deposit returned?');
    await expect.poll(() => api.requests.length).toBeGreaterThan(sent);
    await box().fill('And the keys?');

    await editor.page.locator('.tab').first().click();
    await expect.poll(heading).not.toContain('other');
    expect(await box().inputValue()).toBe('');
    await box().fill('Is there a garden?');
    late.resolve(submitAnswer('Within 14 days', [quote]));
    await expect.poll(histories).toHaveLength(2);
    await box().pressSequentially(' Or a shed?', { delay: 30 });
    expect(await heading()).not.toContain('other');
    expect(await box().inputValue()).toBe('Is there a garden? Or a shed?');

    await editor.page.locator('.tab').last().click();
    await latest().getByText('Within 14 days').waitFor();
    expect(await box().inputValue()).toBe('And the keys?');
    viewer = await editor.webview('viewer');
    await expect.poll(() => textUnder(viewer, CURRENT, SHORT_LEASE)).toBe(withoutSpaces(quote));
    expect(await viewer.locator('.page:has(.lit)').count()).toBe(2);
  });

  test('after a reload, the panel and the keys belong to the active one', async () => {
    await editor.runCommand('View: Move Editor into Next Group');
    await editor.page.locator('.tab').first().click();
    await expect.poll(heading).not.toContain('other');
    await editor.reload();
    await expect.poll(async () => (await editor.webviews('viewer')).length).toBe(2);
    const [left, right] = await editor.webviews('viewer');
    await right.locator('.text-layer span').first().waitFor();
    [viewer, panel] = [left, await editor.webview('panel')];
    await expect.poll(() => panel.locator('article.exchange').count()).toBe(4);
    await editor.screenshot('two-leases');

    await left.locator('.scroller').press('Control+f');
    await left.getByRole('textbox', { name: 'Find' }).press('Escape');
    expect(await right.getByRole('textbox', { name: 'Find' }).count()).toBe(0);
    await latest().locator('.quote').last().click();
    await expectLit(INTEREST);
    await right.getByRole('button', { name: 'Ask' }).click();
    await expect.poll(heading).toContain('other');
  });

  test('a file that is renamed outside the editor keeps its history', async () => {
    await editor.page.locator('.tab').last().getByRole('button', { name: 'Close' }).click();
    await expect.poll(() => editor.page.locator('.tab').count()).toBe(1);
    renameSync(join(editor.workspace, 'other/lease.pdf'), join(editor.workspace, 'signed.pdf'));
    await editor.openFile('signed.pdf');
    await expect.poll(heading).toContain('signed.pdf');
    await latest().getByText('Within 14 days').waitFor();
  });
});

test('an amendment is sent only once it is chosen, and its quote opens it', async () => {
  api.script = () => submitAnswer('None', ['Tenant has no parking spaces.']);
  await editor.openFile('office.pdf');
  await panel.getByRole('button', { name: 'Read together' }).waitFor();
  await ask('How many parking spaces are there?');
  await latest().locator('.answer', { hasText: 'None' }).waitFor();
  expect(JSON.stringify(api.requests)).not.toContain(PARKING);

  api.script = () => submitAnswer('Four', [PARKING]);
  await panel.getByRole('button', { name: 'Read together' }).click();
  await latest().getByText('did not take in all of the later files').waitFor();
  await latest().getByRole('button', { name: 'Ask again' }).click();
  await latest().locator('.quote-file', { hasText: 'scan_2.pdf' }).waitFor();
  await editor.page.locator('.tab.active', { hasText: 'scan_2.pdf' }).waitFor();
  viewer = await vi.waitUntil(() => viewerShowing('FIRST'), { timeout: 60_000 });
  const amendment = readFileSync(join(editor.workspace, 'family/scan_2.pdf'));
  await expect.poll(() => textUnder(viewer, CURRENT, amendment)).toBe(withoutSpaces(PARKING));
  await panel.getByRole('heading', { name: 'office.pdf' }).waitFor();
  await editor.screenshot('family');
});

test('the log tells what was done, with no key and no words of a contract or a question', () => {
  const path = readdirSync(editor.profile, { recursive: true }).filter((each) =>
    each.endsWith('Clauselight.log'),
  );
  const log = path.map((each) => readFileSync(join(editor.profile, each), 'utf8')).join('');
  expect(log).toMatch(/ask took \d+ ms/);
  expect(log).not.toMatch(new RegExp(`${TEST_KEY}|deposit|parking`, 'i'));
});

test('clearing the cache offers to clear the history of open and closed documents', async () => {
  await editor.runCommand('Clauselight: Clear Cache');
  await editor.answerDialog('Clear Cache Only');
  await editor.page.getByText('The cache is empty').first().waitFor();
  expect(histories()).toHaveLength(3);

  await editor.runCommand('Clauselight: Clear Cache');
  await editor.answerDialog('Clear Both');
  await expect.poll(histories).toEqual([]);
  await expect.poll(() => panel.locator('article.exchange').count()).toBe(0);
});
