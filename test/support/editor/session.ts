import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { serve } from '../../../scripts/code-server.mjs';
import { ensureChromium, ensureCodeServer } from '../../../scripts/tools.mjs';
import { scratchFolder } from '../files';

const QUIET_SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.colorTheme': 'Default Light Modern',
  'workbench.tips.enabled': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.reduceMotion': 'on',
  // A webview that has just loaded takes the focus, which would close the palette.
  'workbench.quickOpen.closeOnFocusLost': false,
  'chat.disableAIFeatures': true,
  'extensions.ignoreRecommendations': true,
  'json.schemaDownload.enable': false,
  // No test may reach a model server that it did not start.
  'clauselight.servers': { ollama: '', lmstudio: '', llamacpp: '' },
  'git.enabled': false,
  'files.autoSave': 'off',
  'telemetry.telemetryLevel': 'off',
};

/** VS Code ignores these in a user's settings. The walkthrough would open over a test's first file. */
const MACHINE_SETTINGS = { 'workbench.welcomePage.walkthroughs.openOnInstall': false };

/** The other built-in extensions cost a quarter of each start, and no test uses them. */
const BUILT_INS = ['json', 'yaml', 'markdown-basics', 'theme-defaults', 'theme-seti'];

function builtInFlags(codeServer) {
  const all = join(codeServer, '../../share/code-server/lib/vscode/extensions');
  if (!existsSync(all)) return [];
  const folder = scratchFolder();
  for (const name of BUILT_INS) cpSync(join(all, name), join(folder, name), { recursive: true });
  return ['--builtin-extensions-dir', folder];
}

/** A code-server with a profile of its own, and a blank page in a browser that sees only loopback. */
export async function startSession({
  extensions,
  settings = {},
  env = {},
  viewport,
  trust = true,
}) {
  const profile = scratchFolder({
    'Machine/settings.json': JSON.stringify(MACHINE_SETTINGS),
    'User/settings.json': JSON.stringify({ ...QUIET_SETTINGS, ...settings }),
  });
  const codeServer = ensureCodeServer().path;
  const flags = [
    '--auth',
    'none',
    ...(trust ? ['--disable-workspace-trust'] : []),
    ...builtInFlags(codeServer),
  ];
  const folders = { profile, extensions: extensions ?? join(profile, 'extensions') };
  const [server, browser] = await Promise.all([
    serve(codeServer, folders, { flags, env }),
    chromium.launch({
      executablePath: ensureChromium().path,
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      ],
    }),
  ]);
  const context = await browser.newContext({
    viewport: viewport ?? { width: 1440, height: 900 },
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  context.setDefaultTimeout(60_000);
  const close = async () => {
    await browser.close();
    server.stop();
  };
  return { url: server.url, page: await context.newPage(), profile, close };
}
