// PDF=lease.pdf npm run benchmark:stall. BUILD names another checkout to measure.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runInHost } from '../../test/support/editor/host-suite';
import { ROOT, scratchFolder } from '../../test/support/files';

const { PDF = join(ROOT, 'media/samples/flat-tenancy.pdf'), BUILD: root } = process.env;

test("the extension host's longest stall", async () => {
  const workspace = scratchFolder();
  cpSync(PDF, join(workspace, 'lease.pdf'));
  const env = { CLAUSELIGHT_CACHE: scratchFolder() };
  const source = join(import.meta.dirname, 'session.ts');
  const { status, log } = await runInHost(source, { workspace, env, root });
  expect(status, log).toBe(0);
  console.table(JSON.parse(readFileSync(join(workspace, 'stalls.json'), 'utf8')));
});
