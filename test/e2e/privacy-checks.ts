import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli } from '../support/cli';
import { fixture } from '../support/files';

export const PRIVACY_FILES = {
  'covered.pdf': readFileSync(fixture('awkward-pdfs', 'painted-over-shifted.pdf')),
  'covered-redacted.pdf': 'an earlier copy',
};

/** They run in another file's session, as starting the editor takes longer than they do. */
export function checkPrivacy(getEditor) {
  const row = (text) => getEditor().treeRow(text);

  test('an audit lists what a black box covers, and marks it on the page', async () => {
    const editor = getEditor();
    await editor.openFile('covered.pdf');
    const viewer = await editor.webview('viewer');
    await editor.runCommand('Clauselight: Audit This Document');
    await editor.openRowByKeys('email address');
    await viewer.locator('.mark.tone-finding[aria-current=true] .lit').first().waitFor();
    expect(await row('email address').innerText()).toContain('imogen.exampleton@example.org');
    await editor.screenshot('audit');
  });

  test('a redaction takes what is ticked, added and drawn, and writes a copy', async () => {
    const editor = getEditor();
    const viewer = await editor.webview('viewer');
    await editor.runCommand('Clauselight: Redact This Document');
    await row('Black box').first().waitFor();
    for (const phrase of ['sub-let', 'base rate']) {
      await editor.runCommand('Clauselight: Redact a Name or Phrase');
      await editor.page.getByText('Remove a name or phrase').waitFor();
      await editor.enter(phrase);
      await row(phrase).first().waitFor();
    }
    await row('sub-let').first().click();
    await editor.openRowByKeys('base rate');
    await editor.page.keyboard.press('Tab');
    await editor.page.keyboard.press('Space');
    await row('base rate').getByRole('checkbox', { checked: false }).waitFor();

    await editor.runCommand('Clauselight: Redact a Rectangle');
    const title = await viewer
      .locator('.text-layer span', { hasText: 'Care' })
      .first()
      .boundingBox();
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
    const copy = join(editor.workspace, 'covered-redacted.pdf');
    await editor.page
      .getByText(/already exists/)
      .first()
      .waitFor();
    await editor.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    await editor.page.getByText('Saved covered-redacted.pdf').first().waitFor();
    await editor.screenshot('redacted');
    const { stdout } = await runCli(['text', copy]);
    expect(stdout).toContain('base rate');
    expect(stdout).not.toMatch(/sub-let|Care of/);
  });
}
