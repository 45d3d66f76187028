import { mkdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { vi } from 'vitest';
import { ROOT, scratchFolder } from '../files';
import { promptsOf } from './prompts';
import { startSession } from './session';

const PATIENCE = { timeout: 60_000, interval: 200 };

export const openEditors = new Set();

/**
 * Real VS Code with the packaged extension, on `workspace` or on a new folder that holds `files`.
 * Other options: user `settings`, the server's `env`, the `viewport`, `trust: false`, and a file to
 * open `atStart`.
 */
export async function startEditor({
  files = {},
  workspace = scratchFolder(files),
  atStart,
  ...options
} = {}) {
  const extensions = process.env.CLAUSELIGHT_TEST_EXTENSIONS;
  const { url, page, profile, close } = await startSession({ extensions, ...options });
  const { pick, enter, quickOpen } = promptsOf(page);
  const ready = () => page.locator('.activitybar a[aria-label^="Clauselight"]').waitFor();

  const treeRow = (text) => page.locator('.customview-tree .monaco-list-row', { hasText: text });

  const query = new URLSearchParams({ folder: workspace });
  const file = atStart && `vscode-remote://${new URL(url).host}${join(workspace, atStart)}`;
  if (file) query.set('payload', JSON.stringify([['openFile', file]]));
  await page.goto(`${url}/?${query}`);
  await ready();

  const editor = {
    page,
    workspace,
    profile,
    close,
    pick,
    enter,
    /** Runs a command from the palette, by its title: "Clauselight: Pick Model". */
    runCommand: (title) => quickOpen(`>${title}`, title),
    /** Opens a workspace file by its name, or by the end of its path. */
    async openFile(path) {
      const name = basename(path);
      const label = path === name ? name : name + dirname(path);
      await quickOpen(path, label);
      await page.locator('.tab.active', { hasText: name }).first().waitFor();
      // A page takes the keyboard as it loads.
      if (name.endsWith('.pdf')) await vi.waitUntil(() => activeGroupShowsViewer(page), PATIENCE);
    },
    treeRow,
    /** Goes down to a row of the tree that has the keyboard, and presses Enter. */
    async openRowByKeys(text) {
      const row = treeRow(text).first().and(page.locator('.monaco-list:focus *'));
      const position = Number(await row.getAttribute('data-index'));
      for (const key of ['Home', ...Array(position).fill('ArrowDown'), 'Enter']) {
        await page.keyboard.press(key);
      }
    },
    /** Presses a button of a modal dialog. */
    answerDialog: (button) =>
      page.locator('.monaco-dialog-box').getByRole('button', { name: button }).click(),
    /** All the visible webviews of this name, from left to right. */
    webviews: (name) => findWebviews(page, name),
    /** The visible webview that `loadPage` gave this name. */
    webview: (name) =>
      vi
        .waitUntil(async () => (await findWebviews(page, name))[0], PATIENCE)
        .catch(async (error) => {
          // A failure in `beforeAll` gets no screenshot otherwise.
          await editor.screenshot(`failed-no-${name}`);
          throw error;
        }),
    /** By the command, which first saves the window's state. The browser's own reload may not. */
    async reload() {
      await Promise.all([page.waitForEvent('load'), editor.runCommand('Developer: Reload Window')]);
      await ready();
    },
    /** Saves `test-results/NAME.png`. */
    async screenshot(name) {
      mkdirSync(join(ROOT, 'test-results'), { recursive: true });
      await page.screenshot({ path: join(ROOT, 'test-results', `${name}.png`) });
    },
  };
  openEditors.add(editor);
  page.on('close', () => openEditors.delete(editor));
  return editor;
}

async function activeGroupShowsViewer(page) {
  const { x } = await page.locator('.editor-group-container.active').boundingBox();
  const places = await placesOfWebviews(page, 'viewer');
  return places.some(({ left }) => Math.abs(left - x) < 2);
}

async function findWebviews(page, name) {
  return (await placesOfWebviews(page, name)).map(({ frame }) => frame);
}

async function placesOfWebviews(page, name) {
  const found = [];
  for (const frame of page.frames().filter((each) => each.parentFrame()?.parentFrame())) {
    const box = await boxIfShowing(frame, name).catch(() => undefined);
    if (box) found.push({ frame, left: box.x });
  }
  return found.sort((a, b) => a.left - b.left);
}

async function boxIfShowing(frame, name) {
  if ((await frame.locator(`body[data-page="${name}"]`).count()) === 0) return false;
  const [inner, outer] = await Promise.all([
    frame.frameElement(),
    frame.parentFrame().frameElement(),
  ]);
  return (
    (await inner.getAttribute('id')) === 'active-frame' &&
    (await outer.isVisible()) &&
    outer.boundingBox()
  );
}
