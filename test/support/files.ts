import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '../..');

export const fixture = (...parts) => join(ROOT, 'test/fixtures', ...parts);

/** A new folder, removed after the test run, that holds `files` (relative path to content). */
export function scratchFolder(files = {}) {
  const folder = mkdtempSync(join(process.env.CLAUSELIGHT_TEST_SCRATCH, 'case-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
