import { expect, test } from 'vitest';
import { SAMPLE_DRAFT } from '../support/word';

export const WORD_FILES = { 'draft.docx': SAMPLE_DRAFT };

/** They run in another file's session, as starting the editor takes longer than they do. */
export function checkWordFiles(getEditor) {
  test('a Word file opens here only when asked, and its issues become a redline', async () => {
    const editor = getEditor();
    await editor.runCommand('View: Close All Editors');
    await editor.openFile('draft.docx');
    await editor.page.getByRole('button', { name: 'Open Anyway' }).waitFor();
    await editor.runCommand('View: Reopen Editor With...');
    const offer = editor.page.locator('.quick-input-widget .monaco-list-row', {
      hasText: 'Clauselight Word',
    });
    await expect.poll(() => offer.first().innerText()).not.toMatch(/Default|Active/);
    await offer.first().click();
    const draft = await editor.webview('word');
    await draft.getByRole('button', { name: 'Issues' }).click();
    await editor.pick('us-residential');

    const list = await editor.webview('issues');
    const current = () => draft.locator('.lit[aria-current=true]').allInnerTexts();
    await expect.poll(async () => (await current()).join('')).toContain('deposit of $4,950');
    const issue = (name) => list.getByRole('region', { name, exact: true });
    await issue('Return of the deposit').getByRole('checkbox').uncheck();
    await issue('Security deposit')
      .getByLabel('Wording to ask for')
      .fill('Tenant shall pay a security deposit of $2,000.');
    await list.getByRole('button', { name: 'Write the redline' }).click();
    await editor.page.getByText('It stands on the tracked changes').waitFor();
    await editor.enter('Robin Vale');
    const path = editor.page.locator('.quick-input-box input');
    await expect.poll(() => path.inputValue()).toMatch(/draft-redline\.docx$/);
    await editor.page.keyboard.press('Enter');

    const struck = async () =>
      (await editor.webview('word')).locator('del[title="Deleted by Robin Vale"]').allInnerTexts();
    await expect.poll(struck).toEqual(['$4,950']);
    await editor.screenshot('redline');
  });
}
