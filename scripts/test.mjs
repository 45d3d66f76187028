// Runs every suite that this machine can, and says what it skipped. Arguments go to Vitest.
import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import { runNode } from './programs.mjs';
import { ensureChromium, ensureCodeServer, hasDisplay } from './tools.mjs';

const DESKTOP_VERSION = '1.114.0';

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
const passed = runNode(
  'node_modules/vitest/vitest.mjs',
  ['run', ...projects, ...process.argv.slice(2)],
  {
    env: { ...process.env, CLAUSELIGHT_TEST_DESKTOP: desktop },
  },
);

const skipped = suites.filter(({ skip }) => skip);
for (const { title, skip } of skipped) console.error(`Skipped ${title}: ${skip}.`);
const mustRunAll = process.env.CI === 'true' && skipped.length > 0;
if (mustRunAll) console.error('Under CI=true a skipped suite is a failure.');
process.exitCode = passed && !mustRunAll ? 0 : 1;
