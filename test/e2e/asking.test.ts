import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startEditor } from '../support/editor/editor';
import { fixture, scratchFolder } from '../support/files';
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
      'short.pdf': SHORT_LEASE,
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

async function ask(question) {
  await panel.getByRole('textbox', { name: 'Question' }).fill(question);
  await panel.getByRole('button', { name: 'Ask', exact: true }).click();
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
    await latest().getByRole('button', { name: 'pick a model' }).waitFor();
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
  await panel.getByRole('tab', { name: 'Ask' }).click();
});

test('a quote is lit across pages, without the footer and header between them', async () => {
  const quote = 'less any agreed deductions, within fourteen (14) days after the Tenancy ends';
  api.script = () => submitAnswer('Within 14 days', [quote]);
  await editor.runCommand('View: Close All Editors');
  await editor.openFile('short.pdf');
  viewer = await editor.webview('viewer');
  await panel.getByRole('heading', { name: 'Ask about this document' }).waitFor();
  await ask('When is the deposit returned?');
  await expect.poll(() => textUnder(viewer, CURRENT, SHORT_LEASE)).toBe(withoutSpaces(quote));
  expect(await viewer.locator('.page:has(.lit)').count()).toBe(2);
});

test('the history survives a reload, and lights its quotes again', async () => {
  await editor.reload();
  await editor.runCommand('View: Close All Editors');
  await editor.openFile('lease.pdf');
  [viewer, panel] = [await editor.webview('viewer'), await editor.webview('panel')];
  await expect.poll(() => panel.locator('article.exchange').count()).toBe(4);
  await latest().locator('.quote').last().click();
  await expectLit(INTEREST);
});

test('clearing the cache offers to clear the history of open and closed documents', async () => {
  const histories = () =>
    readdirSync(editor.profile, { recursive: true }).filter((path) =>
      /clauselight.history.\w+\.json$/.test(path),
    );
  await editor.runCommand('Clauselight: Clear Cache');
  await editor.answerDialog('Clear Cache Only');
  await editor.page.getByText('The cache is empty').first().waitFor();
  expect(histories()).toHaveLength(2);

  await editor.runCommand('Clauselight: Clear Cache');
  await editor.answerDialog('Clear Both');
  await expect.poll(histories).toEqual([]);
  await expect.poll(() => panel.locator('article.exchange').count()).toBe(0);
});
