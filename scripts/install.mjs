// Installs the packages where they are missing or out of date. It needs none of them itself.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram, ROOT, run } from './programs.mjs';

const stamp = join(ROOT, 'node_modules', '.installed-lockfile');
const wanted = createHash('sha256')
  .update(readFileSync(join(ROOT, 'package-lock.json')))
  .digest('hex');

if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== wanted) {
  console.error('Installing packages…');
  // An older Node may do the installing, so its warnings about engines are noise.
  const args = ['ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'];
  if (!run(findProgram('npm'), args, { stdio: ['ignore', process.stderr, process.stderr] })) {
    process.exit(1);
  }
  writeFileSync(stamp, wanted);
}
