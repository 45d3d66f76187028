import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { installExtension } from '../../../scripts/code-server.mjs';
import { runNode } from '../../../scripts/programs.mjs';
import { ensureCodeServer } from '../../../scripts/tools.mjs';

/** Packages the extension and installs it once, outside the checkout, for every editor test. */
export default function setup() {
  const folder = mkdtempSync(join(tmpdir(), 'clauselight-vsix-'));
  const vsix = join(folder, 'clauselight.vsix');
  if (!runNode('scripts/package.mjs', [vsix], { stdio: ['ignore', 'ignore', 'inherit'] })) {
    throw new Error('The extension could not be packaged.');
  }
  const extensions = join(folder, 'extensions');
  installExtension(ensureCodeServer().path, { profile: join(folder, 'profile'), extensions }, vsix);
  process.env.CLAUSELIGHT_TEST_EXTENSIONS = extensions;
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
