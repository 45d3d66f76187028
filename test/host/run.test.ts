import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startSession } from '../support/editor/session';
import { ROOT, scratchFolder } from '../support/files';

test('the extension-host suite passes', async () => {
  // The suite must lie inside the extension, to share its instance of the vscode API.
  const extension = scratchFolder();
  for (const part of ['package.json', 'dist', 'media']) {
    cpSync(join(ROOT, part), join(extension, part), { recursive: true });
  }
  const suite = join(extension, 'suite.cjs');
  await build({
    entryPoints: [join(ROOT, 'test/host/suite.ts')],
    outfile: suite,
    bundle: true,
    platform: 'node',
    external: ['vscode'],
  });
  const workspace = scratchFolder();
  cpSync(join(ROOT, 'media/samples'), workspace, { recursive: true });

  const runSuite = process.env.CLAUSELIGHT_TEST_DESKTOP ? runOnDesktop : runInCodeServer;
  const { status, log } = await runSuite({ extension, suite, workspace });
  expect(status, log).toBe(0);
});

async function runOnDesktop({ extension, suite, workspace }) {
  const status = await runTests({
    vscodeExecutablePath: process.env.CLAUSELIGHT_TEST_DESKTOP,
    extensionDevelopmentPath: extension,
    extensionTestsPath: suite,
    launchArgs: [workspace, '--disable-extensions', `--user-data-dir=${scratchFolder()}`],
  });
  return { status };
}

async function runInCodeServer({ extension, suite, workspace }) {
  const { url, page, close } = await startSession({});
  onTestFinished(close);
  const lines = [];
  const exit = Promise.withResolvers();
  await page.exposeFunction('codeAutomationLog', (_level, parts) => lines.push(parts.join(' ')));
  await page.exposeFunction('codeAutomationExit', exit.resolve);

  const remote = (path) => `vscode-remote://${new URL(url).host}${path}`;
  const payload = JSON.stringify([
    ['extensionDevelopmentPath', remote(extension)],
    ['extensionTestsPath', remote(suite)],
  ]);
  await page.goto(`${url}/?${new URLSearchParams({ folder: workspace, payload })}`);
  return { status: await exit.promise, log: lines.join('\n') };
}
