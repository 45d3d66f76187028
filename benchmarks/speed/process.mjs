import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '../..');

export const PROGRAMS = {
  ours: join(ROOT, 'dist/cli.js'),
  baseline: join(ROOT, 'benchmarks/baseline/cli.mjs'),
};

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const ms = (value) => `${Math.round(value).toLocaleString('en')} ms`;

const REPORT_USAGE = join(import.meta.dirname, 'report-usage.cjs');

/** Runs a whole Node process that prints JSON, and measures it. Throws its message if it fails. */
export function measureProcess(script, args, cache, statuses = [0]) {
  const started = performance.now();
  const { status, output } = spawnSync(
    process.execPath,
    ['--require', REPORT_USAGE, script, ...args],
    {
      env: { ...process.env, CLAUSELIGHT_CACHE: cache },
      stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
      encoding: 'utf8',
      maxBuffer: Infinity,
    },
  );
  const milliseconds = performance.now() - started;
  const [, stdout, stderr, report] = output;
  if (!statuses.includes(status))
    throw new Error(/^.*(?:error|exception).*/im.exec(stderr)?.[0] ?? stderr.trim());
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(report);
  return {
    json: JSON.parse(stdout),
    milliseconds,
    cpuMilliseconds: (userCPUTime + systemCPUTime) / 1000,
    megabytes: maxRSS / 1024,
  };
}

/** Calls `work` with an empty cache folder, which is removed afterwards. */
export function withEmptyCache(work) {
  const cache = mkdtempSync(join(tmpdir(), 'clauselight-benchmark-'));
  try {
    return work(cache);
  } finally {
    rmSync(cache, { recursive: true, force: true });
  }
}
