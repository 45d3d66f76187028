// The files in fixtures/stored-v1 are as version 1 of each format was released. Never rewrite them.
import { cpSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli, runCliJson } from '../../support/cli';
import { fixture, scratchFolder } from '../../support/files';

function storedWorkspace() {
  const lease = readFileSync(fixture('rule-leases', 'lease-01.pdf'));
  const cwd = scratchFolder({ 'leases/lease.pdf': lease, 'task/lease.pdf': lease });
  cpSync(fixture('stored-v1'), cwd, { recursive: true });
  renameSync(join(cwd, 'store'), join(cwd, '.clauselight'));
  return cwd;
}

test('a review exports whole with its sign-off, and says where a result is from an earlier version', async () => {
  const cwd = storedWorkspace();
  const { status } = await runCli(['export', 'leases', '--out', 'review.html'], { cwd });
  const report = readFileSync(join(cwd, 'review.html'), 'utf8');
  expect(status).toBe(0);
  for (const words of [
    '$1,640 a month',
    'Overridden to Fail',
    'No deposit is allowed here.',
    'another version',
  ]) {
    expect(report).toContain(words);
  }
  expect(report).not.toMatch(/stale|not run/i);
});

test('running that review again brings it up to date, and keeps the override', async () => {
  const { json } = await runCliJson(['review', 'leases'], { cwd: storedWorkspace() });
  expect(json).toMatchObject([
    { outcome: 'fail', engineOutcome: 'pass' },
    { outcome: 'supported' },
  ]);
  expect(JSON.stringify(json)).not.toContain('another version');
});

test('a run is still ranked', async () => {
  const { json } = await runCliJson(['leaderboard', 'task'], { cwd: storedWorkspace() });
  expect(json.ranking).toMatchObject([{ engine: 'offline', score: 1 }]);
});
