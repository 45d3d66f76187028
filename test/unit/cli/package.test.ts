import { execFileSync, execSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fixture, ROOT, scratchFolder } from '../../support/files';

test('the files that npm packs read a scan and check it, far from any node_modules', () => {
  const listing = execSync('npm pack --dry-run --json --ignore-scripts', {
    cwd: ROOT,
    encoding: 'utf8',
  });
  const installed = join(scratchFolder(), 'Program Files é');
  for (const { path } of JSON.parse(listing)[0].files)
    cpSync(join(ROOT, path), join(installed, path));

  const { bin } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
  const args = [
    'check',
    fixture('awkward-pdfs', 'one-page-scanned.pdf'),
    '--rules',
    'us-residential',
    '--only',
    'entry-notice',
    '--json',
  ];
  const output = execFileSync(process.execPath, [join(installed, bin.clauselight), ...args], {
    cwd: scratchFolder(),
    env: { ...process.env, CLAUSELIGHT_CACHE: scratchFolder() },
    encoding: 'utf8',
  });
  expect(JSON.parse(output)).toMatchObject([
    { verdict: 'pass', evidence: [{ ocr: true, page: 2 }] },
  ]);
});
