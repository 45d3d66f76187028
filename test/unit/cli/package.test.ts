import { execFileSync, execSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fixture, ROOT, scratchFolder } from '../../support/files';

test('the files that npm packs read a scan and check it, far from any node_modules', () => {
  // Packed from a copy with no scripts, which would rebuild dist under the other tests.
  const { scripts, ...manifest } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  expect(scripts.prepare, 'an install from git must build').toBe(scripts.build);
  const source = scratchFolder({ 'package.json': JSON.stringify(manifest) });
  for (const part of ['.npmignore', 'dist', 'media'])
    cpSync(join(ROOT, part), join(source, part), { recursive: true });
  const [{ files }] = JSON.parse(execSync('npm pack --dry-run --json', { cwd: source }).toString());
  const installed = join(scratchFolder(), 'Program Files é');
  for (const { path } of files) cpSync(join(source, path), join(installed, path));

  const args = [
    'check',
    fixture('awkward-pdfs', 'one-page-scanned.pdf'),
    '--rules',
    'us-residential',
    '--only',
    'entry-notice',
    '--json',
  ];
  const output = execFileSync(
    process.execPath,
    [join(installed, manifest.bin.clauselight), ...args],
    {
      cwd: scratchFolder(),
      env: { ...process.env, CLAUSELIGHT_CACHE: scratchFolder() },
      encoding: 'utf8',
    },
  );
  expect(JSON.parse(output)).toMatchObject([
    { verdict: 'pass', evidence: [{ ocr: true, page: 2 }] },
  ]);
});
