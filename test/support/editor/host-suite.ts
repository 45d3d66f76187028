import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { ROOT, scratchFolder } from '../files';
import { startSession } from './session';

/** Calls the `run` of `source` in an extension host that has the build in `root`. */
export async function runInHost(source, { workspace, env = {}, root = ROOT }) {
  // The suite must lie inside the extension, to share its instance of the vscode API.
  const extension = scratchFolder();
  for (const part of ['package.json', 'dist', 'media']) {
    cpSync(join(root, part), join(extension, part), { recursive: true });
  }
  const suite = join(extension, 'suite.cjs');
  await build({
    entryPoints: [source],
    outfile: suite,
    bundle: true,
    platform: 'node',
    external: ['vscode'],
  });
  const runSuite = process.env.CLAUSELIGHT_TEST_DESKTOP ? runOnDesktop : runInCodeServer;
  return runSuite({ extension, suite, workspace, env });
}

async function runOnDesktop({ extension, suite, workspace, env }) {
  const status = await runTests({
    vscodeExecutablePath: process.env.CLAUSELIGHT_TEST_DESKTOP,
    extensionDevelopmentPath: extension,
    extensionTestsPath: suite,
    extensionTestsEnv: env,
    launchArgs: [workspace, '--disable-extensions', `--user-data-dir=${scratchFolder()}`],
  });
  return { status };
}

async function runInCodeServer({ extension, suite, workspace, env }) {
  const { url, page, close } = await startSession({ env });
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
