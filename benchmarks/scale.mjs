// Checks 100 and then 1,000 generated leases offline, each time from an empty cache. Then it kills
// the larger run halfway, resumes it, and compares the results.
// Usage: npm run benchmark:scale [-- --count 1000 --command check|review]
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { PROGRAMS } from './speed/process.mjs';

const MAX_TIME_RATIO = 12;
const MAX_MEMORY_RATIO = 2;
const POLL_MILLISECONDS = 100;

const { values } = parseArgs({
  options: {
    count: { type: 'string', default: '1000' },
    command: { type: 'string', default: 'check' },
  },
});
const large = Number(values.count);
const small = Math.round(large / 10);
const scratch = mkdtempSync(join(tmpdir(), 'clauselight-scale-'));

function generate(count) {
  const folder = join(scratch, `leases-${count}`);
  const args = [PROGRAMS.ours, 'bench', '--generate', folder, '--count', String(count)];
  execFileSync(process.execPath, args, { stdio: 'ignore' });
  return folder;
}

/** Starts the command in a workspace of its own, which also holds its cache. */
function start(leases, name) {
  const cwd = join(scratch, name);
  mkdirSync(cwd, { recursive: true });
  const reportUsage = join(import.meta.dirname, 'speed', 'report-usage.cjs');
  const args = [
    values.command,
    leases,
    '--rules',
    'us-residential',
    '--model',
    'offline',
    '--json',
  ];
  return spawn(process.execPath, ['--require', reportUsage, PROGRAMS.ours, ...args], {
    cwd,
    env: { ...process.env, CLAUSELIGHT_CACHE: join(cwd, 'cache') },
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
}

async function measure(leases, name) {
  const started = performance.now();
  const child = start(leases, name);
  const [[status], stdout, stderr, report] = await Promise.all([
    once(child, 'close'),
    ...child.stdio.slice(1).map((stream) => text(stream)),
  ]);
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0 && status !== 1) throw new Error(`The run failed.\n${stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(report);
  const rows = JSON.parse(stdout);
  return {
    seconds,
    cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
    megabytes: maxRSS / 1024,
    results: rows.map((row) => ({ ...row, resumed: undefined })),
  };
}

/** Kills the process outright once it has reached half of the documents, and says how many. */
async function killHalfway(leases, name) {
  const child = start(leases, name);
  child.stdio.slice(1).forEach((stream) => stream.resume());
  const journal = join(scratch, name, '.clauselight', 'results');
  mkdirSync(journal, { recursive: true });
  const reached = () => readdirSync(journal).length;
  const timer = setInterval(
    () => reached() >= large / 2 && child.kill('SIGKILL'),
    POLL_MILLISECONDS,
  );
  await once(child, 'close');
  clearInterval(timer);
  if (!child.killed || reached() === large) throw new Error('The run ended before it was killed.');
  return reached();
}

function show(label, { seconds, cpuSeconds, megabytes, results }) {
  const time = `${seconds.toFixed(1)} s, ${cpuSeconds.toFixed(1)} s of CPU`;
  console.log(`${label}: ${results.length} results, ${time}, ${megabytes.toFixed(0)} MB at peak`);
}

function judge(isMet, finding) {
  console.log(`${isMet ? 'met   ' : 'MISSED'} ${finding}`);
  if (!isMet) process.exitCode = 1;
}

try {
  console.log(`${values.command}, on ${availableParallelism()} cores of ${cpus()[0]?.model}`);
  const [fewLeases, manyLeases] = [generate(small), generate(large)];
  const few = await measure(fewLeases, 'few');
  show(`${small} leases`, few);
  const many = await measure(manyLeases, 'many');
  show(`${large} leases`, many);
  const reached = await killHalfway(manyLeases, 'killed');
  const resumed = await measure(manyLeases, 'killed');
  show(`resumed after a kill at lease ${reached}`, resumed);

  const time = many.seconds / few.seconds;
  const memory = many.megabytes / few.megabytes;
  judge(time <= MAX_TIME_RATIO, `${time.toFixed(1)} times the time (at most ${MAX_TIME_RATIO})`);
  judge(
    memory <= MAX_MEMORY_RATIO,
    `${memory.toFixed(2)} times the memory (at most ${MAX_MEMORY_RATIO})`,
  );
  judge(isDeepStrictEqual(resumed.results, many.results), 'the resumed run gives the same results');
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
