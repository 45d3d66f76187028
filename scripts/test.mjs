// Runs every suite that this machine can, and says what it skipped. Arguments go to Vitest.
import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runNode } from './programs.mjs';
import { ensureChromium, ensureCodeServer, hasDisplay } from './tools.mjs';

const DESKTOP_VERSION = '1.114.0';
const REPORT = join(ROOT, 'test-results', 'report.json');

const desktop = hasDisplay()
  ? await downloadAndUnzipVSCode(DESKTOP_VERSION).catch(() => undefined)
  : undefined;
const noBrowserEditor = ensureCodeServer().missing ?? ensureChromium().missing;

const suites = [
  { project: 'unit' },
  { project: 'host', title: 'the extension-host suite', skip: !desktop && noBrowserEditor },
  { project: 'editor', title: 'the tests of the packaged extension', skip: noBrowserEditor },
];
const projects = suites.filter(({ skip }) => !skip).map(({ project }) => `--project=${project}`);
const passed = runVitest(process.argv.slice(2)) || retryEditorFiles();

const skipped = suites.filter(({ skip }) => skip);
for (const { title, skip } of skipped) console.error(`Skipped ${title}: ${skip}.`);
const mustRunAll = process.env.CI === 'true' && skipped.length > 0;
if (mustRunAll) console.error('Under CI=true a skipped suite is a failure.');
process.exitCode = passed && !mustRunAll ? 0 : 1;

function runVitest(args) {
  rmSync(REPORT, { force: true });
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${REPORT}`];
  return runNode('node_modules/vitest/vitest.mjs', ['run', ...projects, ...reporters, ...args], {
    env: { ...process.env, CLAUSELIGHT_TEST_DESKTOP: desktop },
  });
}

/** A busy VS Code now and then drops a click, so its tests get one more go. Unit tests get none. */
function retryEditorFiles() {
  const { testResults } = existsSync(REPORT) ? JSON.parse(readFileSync(REPORT, 'utf8')) : {};
  const failed = (testResults ?? [])
    .filter(({ status }) => status === 'failed')
    .map(({ name }) => name);
  if (failed.length === 0 || !failed.every((file) => /test[\\/](?:e2e|host)[\\/]/.test(file)))
    return false;
  console.error(`Running once more: ${failed.join(', ')}`);
  return runVitest(failed);
}
