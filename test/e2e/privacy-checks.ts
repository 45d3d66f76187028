import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { runCli } from '../support/cli';
import { startEditor } from '../support/editor/editor';
import { fixture } from '../support/files';

let editor;
const row = (text) => editor.page.locator('.customview-tree .monaco-list-row', { hasText: text });

beforeAll(async () => {
  const lease = readFileSync(fixture('awkward-pdfs', 'painted-over-shifted.pdf'));
  const files = { 'lease.pdf': lease, 'lease-redacted.pdf': 'an earlier copy' };
  editor = await startEditor({ files, settings: { 'files.simpleDialog.enable': true } });
  await editor.openFile('lease.pdf');
});
afterAll(() => editor?.close());

test('an audit lists what a black box covers, and marks it on the page', async () => {
  const viewer = await editor.webview('viewer');
  await editor.runCommand('Clauselight: Audit This Document');
  await row('email address').click();
  await viewer.locator('.mark.tone-finding[aria-current=true] .lit').first().waitFor();
  expect(await row('email address').innerText()).toContain('imogen.exampleton@example.org');
  await editor.screenshot('audit');
});

test('a redaction takes what is ticked, added and drawn, and writes a copy', async () => {
  const viewer = await editor.webview('viewer');
  await editor.runCommand('Clauselight: Redact This Document');
  await row('Black box').first().waitFor();
  for (const phrase of ['sub-let', 'base rate']) {
    await editor.runCommand('Clauselight: Redact a Name or Phrase');
    await editor.page.getByText('Remove a name or phrase').waitFor();
    await editor.enter(phrase);
    await row(phrase).first().waitFor();
  }
  await row('base rate').getByRole('checkbox').click();

  await editor.runCommand('Clauselight: Redact a Rectangle');
  const title = await viewer.locator('.text-layer span', { hasText: 'Care' }).first().boundingBox();
  await viewer.getByText(/drag/i).first().waitFor();
  const { mouse } = editor.page;
  await mouse.move(title.x - 4, title.y - 4);
  await mouse.down();
  await mouse.move(title.x + 500, title.y + title.height + 2, { steps: 4 });
  await mouse.up();
  await row('rectangle').waitFor();
  await editor.screenshot('redaction');

  await editor.runCommand('Clauselight: Audit This Document');
  // The redaction's rows, which have tick boxes, outlast its heading.
  await row('email address')
    .filter({ hasNot: editor.page.getByRole('checkbox') })
    .hover();
  await row('email address').getByRole('button').click();
  await row('email address').waitFor({ state: 'hidden' });
  await editor.page.getByRole('button', { name: 'Undo' }).click();
  await row('email address').waitFor();
  await editor.runCommand('Clauselight: Redact This Document');
  await editor.page.getByText('regions will be removed').waitFor();

  await editor.runCommand('Clauselight: Save the Redacted Copy');
  await editor.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
  const copy = join(editor.workspace, 'lease-redacted.pdf');
  await editor.page
    .getByText(/already exists/)
    .first()
    .waitFor();
  await editor.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
  await editor.page.getByText('Saved lease-redacted.pdf').first().waitFor();
  await editor.screenshot('redacted');
  const { stdout } = await runCli(['text', copy]);
  expect(stdout).toContain('base rate');
  expect(stdout).not.toMatch(/sub-let|Care of/);
});
