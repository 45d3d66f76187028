import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runInHost } from '../support/editor/host-suite';
import { ROOT, scratchFolder } from '../support/files';

test('the extension-host suite passes', async () => {
  const workspace = scratchFolder();
  cpSync(join(ROOT, 'media/samples'), workspace, { recursive: true });
  const { status, log } = await runInHost(join(ROOT, 'test/host/suite.ts'), { workspace });
  expect(status, log).toBe(0);
});
