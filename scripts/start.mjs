// Answers questions about the sample lease, and then, at a terminal, opens it in VS Code.
import { randomBytes } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { installExtension, serve } from './code-server.mjs';
import { findProgram, ROOT, run, runNode } from './programs.mjs';
import { ensureCodeServer, hasDisplay, TOOLS_FOLDER } from './tools.mjs';

const SAMPLES = join(ROOT, 'media', 'samples');
const LEASE = 'flat-tenancy.pdf';
const QUESTIONS = ['How much is the deposit?', 'What is the rent in year 2?', 'Can I keep a pet?'];
const FIRST_SETTINGS = {
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.startupEditor': 'none',
  'chat.disableAIFeatures': true,
};

if (!runNode('esbuild.mjs')) process.exit(1);
console.log(`Asking about ${join('media', 'samples', LEASE)}\n`);
if (!runNode('dist/cli.js', ['ask', join(SAMPLES, LEASE), ...QUESTIONS, '--model', 'offline'])) {
  process.exit(1);
}

if (process.stdin.isTTY && process.stdout.isTTY) {
  // A copy, so that trying things out leaves the checkout as it is.
  const workspace = join(TOOLS_FOLDER, 'samples');
  cpSync(SAMPLES, workspace, { recursive: true, force: false });
  // The extension opens the lease when it sees this. A file named at start-up would open as text.
  writeFileSync(join(workspace, '.clauselight-sample'), '');
  const code = hasDisplay() && findProgram('code');
  if (code) run(code, [`--extensionDevelopmentPath=${ROOT}`, workspace]);
  else await openInBrowser(workspace);
}

function seedSettings(path, settings) {
  mkdirSync(dirname(path), { recursive: true });
  if (!existsSync(path)) writeFileSync(path, JSON.stringify(settings, null, 2));
}

async function openInBrowser(workspace) {
  const { path: codeServer, missing } = ensureCodeServer();
  if (missing) {
    console.log(`The editor was not opened: there is no "code" command, and ${missing}.`);
    return;
  }
  console.log('Packaging the extension and starting VS Code…');
  const folders = {
    profile: join(TOOLS_FOLDER, 'profile'),
    extensions: join(TOOLS_FOLDER, 'extensions'),
  };
  const vsix = join(folders.profile, 'clauselight.vsix');
  seedSettings(join(folders.profile, 'User', 'settings.json'), FIRST_SETTINGS);
  if (!runNode('scripts/package.mjs', [vsix], { stdio: ['ignore', 'ignore', 'inherit'] }))
    process.exit(1);
  installExtension(codeServer, folders, vsix);

  const password = randomBytes(9).toString('base64url');
  const env = { PASSWORD: password, HASHED_PASSWORD: undefined };
  const { url } = await serve(codeServer, folders, { flags: ['--auth', 'password'], env });
  const address = `${url}/?${new URLSearchParams({ folder: workspace })}`;
  console.log(`\nOpen ${address}\nThe password is ${password}\nPress Ctrl+C to stop.`);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(0));
  const opener = hasDisplay() && findProgram(process.platform === 'darwin' ? 'open' : 'xdg-open');
  if (opener) run(opener, [address], { stdio: 'ignore' });
}
