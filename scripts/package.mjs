import { createVSIX } from '@vscode/vsce';
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { ROOT } from './programs.mjs';

const MAX_BYTES = 20 * 1024 * 1024;

const packagePath = resolve(process.argv[2] ?? 'clauselight.vsix');
await createVSIX({
  cwd: ROOT,
  packagePath,
  dependencies: false,
  allowMissingRepository: true,
  skipLicense: true,
  // The extension's page cannot follow a relative link, so vsce refuses one here or in CHANGELOG.md.
  readmePath: 'media/extension-page.md',
});
if (statSync(packagePath).size > MAX_BYTES) {
  console.error(`${packagePath} is larger than 20 MiB.`);
  process.exitCode = 1;
}
