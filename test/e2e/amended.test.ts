import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { encodePlace, versionOf } from '../../src/service/quote-link';
import { startEditor } from '../support/editor/editor';
import { fixture, ROOT } from '../support/files';

const SAMPLE = join(ROOT, 'media/samples/amended-lease');
const filesIn = (folder, as) =>
  Object.fromEntries(
    readdirSync(folder).map((name) => [`${as}/${name}`, readFileSync(join(folder, name))]),
  );

let editor, panel, amendmentPage;
const activeTab = (name) => editor.page.locator('.tab.active', { hasText: name }).first().waitFor();
const term = (text) => panel.locator('.verdict-heading', { hasText: text });

beforeAll(async () => {
  editor = await startEditor({
    files: { ...filesIn(SAMPLE, 'leases'), ...filesIn(fixture('drafts'), 'drafts') },
    settings: { 'extensions.confirmedUriHandlerExtensionIds': ['clauselight.clauselight'] },
  });
});
afterAll(() => editor?.close());

/** Keeps the next request for this address waiting, as a busy machine would. */
async function holdBack(address) {
  const [asked, released] = [Promise.withResolvers(), Promise.withResolvers()];
  let isFirst = true;
  // Not `{ times: 1 }`: a route that is used up lets go of the request that it holds.
  await editor.page.context().route(address, async (route) => {
    if (isFirst) {
      isFirst = false;
      asked.resolve();
      await released.promise;
    }
    await route.continue();
  });
  return { asked: asked.promise, release: released.resolve };
}

test('a panel that is opened while the first page installs its service worker is not left blank', async () => {
  const worker = await holdBack(/pre\/service-worker\.js/);
  const panelPage = await holdBack(/pre\/index\.html.*webviewView/);
  const opened = editor.openFile('leases/office-lease.pdf');
  await worker.asked;
  await editor.page.locator('.activitybar a[aria-label^="Clauselight"]').click();
  await panelPage.asked;
  worker.release();
  await opened;
  panelPage.release();
  panel = await editor.webview('panel');
  await panel.getByRole('tab', { name: 'Abstract' }).click();
});

test('superseded words are marked, and lead to the words that replaced them', async () => {
  amendmentPage = await holdBack(/pre\/index\.html/);
  await panel.getByRole('button', { name: 'Read together' }).click();
  const viewer = await editor.webview('viewer');
  await viewer
    .getByRole('button', { name: /Superseded by the First Amendment/ })
    .first()
    .click();
  await activeTab('first-amendment.pdf');
});

test('the abstract gives a value as amended, with its history', async () => {
  await term('$51,700').click();
  await panel.getByText('$39,200 (lease), topped up to $51,700 (First Amendment)').click();
  await panel.locator('.history .citation').first().click();
  await activeTab('office-lease.pdf');
  await editor.screenshot('abstract');
});

test('the timeline shows a deadline with its arithmetic', async () => {
  await panel.getByRole('tab', { name: 'Dates' }).click();
  await term('Last day to give notice to renew').click();
  expect(await panel.locator('.calculations').innerText()).toContain(
    'July 31, 2031 − 9 months = October 31, 2030',
  );
  await activeTab('first-amendment.pdf');
});

test('an agent’s citation opens its quote, lit, and a tab that loads late stays behind it', async () => {
  const path = join(editor.workspace, 'leases/second-amendment.pdf');
  const version = versionOf(createHash('sha256').update(readFileSync(path)).digest('hex'));
  await editor.runCommand('Developer: Open URL');
  await editor.page.getByText('URL to open').first().waitFor();
  await editor.enter(
    `code-oss://clauselight.clauselight/quote/${encodePlace({ path, version, start: 0, end: 16 })}`,
  );
  await activeTab('second-amendment.pdf');
  amendmentPage.release();
  const drawn = () =>
    Promise.all(editor.page.frames().map((frame) => frame.locator('.scroller').count()));
  await expect.poll(async () => (await drawn()).filter(Boolean)).toHaveLength(3);
  const cited = async () =>
    (await editor.webview('viewer')).getByRole('button', { name: 'Cited by the agent' }).count();
  await expect.poll(cited).toBe(1);
});

test('two drafts stand side by side, with what was not tracked first', async () => {
  await editor.runCommand('Clauselight: Compare Two Drafts');
  await editor.page.getByPlaceholder('Pick the later draft').waitFor();
  await editor.pick('draft-2.docx');
  await editor.page.getByPlaceholder('Pick the draft that came before').waitFor();
  await editor.pick('draft-1.docx');
  await editor.treeRow('1,650 → 1,725').waitFor();
  expect(await editor.treeRow(/tracked/i).allInnerTexts()).toEqual([
    expect.stringMatching(/Not tracked\s*3/),
    expect.stringMatching(/Tracked\s*2/),
  ]);
  await Promise.all([activeTab('draft-1.docx'), activeTab('draft-2.docx')]);
  await editor.openRowByKeys('twenty-one');
  await expect.poll(async () => (await editor.webviews('word')).length).toBe(2);
  const [, later] = await editor.webviews('word');
  await later.locator('.lit[aria-current=true]', { hasText: 'twenty-one' }).waitFor();
  await editor.screenshot('compare');
});

test('a folder’s deadlines are listed, and Enter opens one', async () => {
  await editor.runCommand('Clauselight: Close the Comparison');
  await editor.runCommand('Clauselight: Show a Folder');
  await editor.page.getByPlaceholder('A folder of').waitFor();
  await editor.pick('leases');
  await editor.page.locator('.pane-header', { hasText: 'Deadlines' }).getByText('leases').waitFor();
  await editor.openRowByKeys('The rent changes');
  await activeTab('first-amendment.pdf');
  // It has covered a Word file, which takes the keyboard as it goes.
  await editor.page.locator('.customview-tree .monaco-list:focus').waitFor();
  await editor.screenshot('deadlines');
});

test('the walkthrough opens under its own title', async () => {
  await editor.runCommand('Clauselight: Get Started');
  await editor.page.getByRole('button', { name: 'Open Sample Lease', exact: true }).waitFor();
  expect(await editor.page.locator('.tab', { hasText: 'VS Code' }).count()).toBe(0);
});
