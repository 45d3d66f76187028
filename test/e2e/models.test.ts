import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startEditor } from '../support/editor/editor';
import { fixture, scratchFolder } from '../support/files';
import { httpError, submitAnswer, useTool } from '../support/scripted-api';
import { startScriptedChat } from '../support/scripted-chat';
import { SAMPLE, textUnder, withoutSpaces } from './lit-words';

const DEPOSIT = 'The Tenant shall pay a Deposit of £2,250.00 on signing this Agreement';
const INTEREST = 'No interest is paid on the Deposit';
const LIST = submitAnswer('Two things:', [], {
  points: [
    { text: 'It is £2,250.00, due on signing.', quotes: [DEPOSIT] },
    { text: 'It earns no interest.', quotes: [INTEREST] },
  ],
  caveat: 'No rate of interest was found.',
});

let ollama, provider, editor, viewer, panel;

beforeAll(async () => {
  ollama = await startScriptedChat(() => LIST);
  provider = await startScriptedChat((_request, { turn }) =>
    turn === 1 ? useTool('find_phrase', { phrase: 'no interest' }) : submitAnswer('No', [INTEREST]),
  );
  const extensions = scratchFolder();
  const installed = process.env.CLAUSELIGHT_TEST_EXTENSIONS;
  const ours = readdirSync(installed).find((name) => name.startsWith('clauselight'));
  cpSync(join(installed, ours), join(extensions, ours), { recursive: true });
  cpSync(fixture('model-provider'), join(extensions, 'model-provider'), { recursive: true });
  editor = await startEditor({
    extensions,
    files: { 'lease.pdf': SAMPLE },
    atStart: 'lease.pdf',
    settings: { 'clauselight.servers': { ollama: ollama.url, lmstudio: '', llamacpp: '' } },
    env: { SCRIPTED_MODEL: provider.url, CLAUSELIGHT_CACHE: scratchFolder() },
  });
  viewer = await editor.webview('viewer');
  await viewer.getByRole('button', { name: 'Ask' }).click();
  panel = await editor.webview('panel');
});

afterAll(async () => {
  await editor?.close();
  ollama.close();
  provider.close();
});

const latest = () => panel.locator('article.exchange').last();
const dialog = () => editor.page.locator('.monaco-dialog-box').innerText();

async function ask(question) {
  await panel.getByRole('textbox', { name: 'Question' }).fill(question);
  await panel.getByRole('button', { name: 'Ask', exact: true }).click();
}

test('a local model is asked about one result, after its estimate, and its points cite their quotes', async () => {
  await ask('Explain how the deposit works.');
  await latest().getByRole('button', { name: 'ask a model' }).click();
  const list = editor.page.locator('.quick-input-list');
  await list.getByText('Text stays on this machine').waitFor();
  expect(await list.innerText()).not.toContain('cloud');
  await editor.screenshot('models-pick');
  await editor.pick('tiny');
  expect(await dialog()).toMatch(/1 conversation with ollama:tiny: free.*stays on this machine/s);
  expect(ollama.requests).toEqual([]);
  await editor.screenshot('models-estimate');
  await editor.page
    .locator('.monaco-dialog-box')
    .getByRole('button', { name: 'Ask', exact: true })
    .click();

  await latest().locator('.points li', { hasText: 'no interest' }).getByRole('button').click();
  await expect
    .poll(() => textUnder(viewer, '.mark[aria-current="true"] .lit'))
    .toBe(withoutSpaces(INTEREST));
  await editor.screenshot('models-points');
  await panel.getByRole('button', { name: 'offline', exact: true }).waitFor();
});

test("the editor's own model is used with no key, once the user agrees", async () => {
  await panel.getByRole('button', { name: 'offline', exact: true }).click();
  await editor.pick('Scripted One');
  await panel.getByRole('button', { name: 'editor:scripted/one' }).waitFor();
  await ask('Does the deposit earn interest?');
  expect(await dialog()).toContain('"scripted"');
  await editor.screenshot('models-consent');
  await editor.answerDialog('Send to This Provider');
  await latest().locator('.cost', { hasText: 'editor:scripted/one' }).waitFor();
  await editor.screenshot('models-editor');
  expect(await latest().locator('.answer').innerText()).toBe('No');
  expect(JSON.stringify(provider.requests[1].messages.at(-1))).toContain('It stands in 1 place');
});

test('a used-up quota is an error that says so', async () => {
  provider.script = () => httpError(429);
  await ask('Is the deposit protected?');
  await latest().getByText('its quota may be used up').waitFor();
  await editor.screenshot('models-quota');
});
