// Reading a lease with shifted fonts, beside OCR of all its pages. Each is a fresh command line
// with an empty cache.
import { buildSync } from 'esbuild';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { measureProcess, PROGRAMS, ROOT, withEmptyCache } from './speed/process.mjs';

/** Repair may take at most this share of the time of OCR. */
const TARGET = 1 / 5;
const SCAN_DPI = 300;

const tenancy = (name) => join(ROOT, 'test/fixtures/tenancy', name);
const shifted = tenancy('tenancy-shifted.pdf');
const spans = readFileSync(tenancy('evidence.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .flatMap((line) => JSON.parse(line).evidence);

/** The same pages as pictures, which leave nothing but OCR to read them by. */
async function scanOf(file) {
  const outfile = join(ROOT, '.vscode-test/benchmark-scan.mjs');
  const entryPoints = [join(ROOT, 'test/support/damaged-pdfs.ts')];
  buildSync({
    entryPoints,
    outfile,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
  });
  const { scanned } = await import(pathToFileURL(outfile).href);
  return scanned(readFileSync(file), { dpi: SCAN_DPI });
}

/** `search` is timed, because `verify` exits with 1 where it refuses a quote. */
function measure(file, cache) {
  const { milliseconds, cpuMilliseconds } = measureProcess(
    PROGRAMS.ours,
    ['search', file, 'rent', '--json'],
    cache,
  );
  const { stdout } = spawnSync(
    process.execPath,
    [PROGRAMS.ours, 'verify', file, ...spans, '--json'],
    {
      env: { ...process.env, CLAUSELIGHT_CACHE: cache },
      encoding: 'utf8',
    },
  );
  const verified = JSON.parse(stdout).filter((result) => result.verified).length;
  return { milliseconds, cpuMilliseconds, verified };
}

const scan = await scanOf(shifted);
const repair = withEmptyCache((cache) => measure(shifted, cache));
const ocr = withEmptyCache((cache) => {
  const file = join(cache, 'scan.pdf');
  writeFileSync(file, scan);
  return measure(file, cache);
});

const rowOf = ({ milliseconds, cpuMilliseconds, verified }) => ({
  time: `${(milliseconds / 1000).toFixed(1)} s`,
  'CPU time': `${(cpuMilliseconds / 1000).toFixed(1)} s`,
  'spans verified': `${verified} of ${spans.length}`,
});
console.table({ 'Font repair': rowOf(repair), 'OCR of every page': rowOf(ocr) });
const share = repair.milliseconds / ocr.milliseconds;
console.log(
  `Repair takes ${share.toFixed(3)} of the time of OCR. The target is at most ${TARGET}.`,
);
if (share > TARGET || repair.verified < spans.length) process.exitCode = 1;
