import { buildSync } from 'esbuild';
import { basename, join } from 'node:path';
import { measureProcess, median, ms, PROGRAMS, ROOT, withEmptyCache } from './process.mjs';

const QUESTIONS = [
  'How much is the security deposit?',
  'When does the term start?',
  'Who is the landlord?',
  'Can the tenant sublet?',
  'What is the interest rate on late payments?',
  'How much notice must the landlord give before entering?',
  'What happens if the building burns down?',
];

/** Prints a table for each file. A file that cannot be read is named, and the rest go on. */
export function compareSpeed(files, { runs, latency }) {
  const latencyScript = latency ? bundleLatencyScript() : undefined;
  for (const file of files) {
    console.log(`\n${basename(file)}, median of ${runs}`);
    try {
      const samples = Array.from({ length: runs }, () => sample(file, latencyScript));
      console.table({ ...processRows(samples), ...(latency ? latencyRows(samples) : {}) });
    } catch (error) {
      console.log(`Not measured. ${error.message}`);
    }
  }
}

/** The two programs take turns, so that a busy machine slows both alike. */
function sample(file, latencyScript) {
  const search = ['search', file, QUESTIONS[0], '--json'];
  const baselineLatencyScript = join(ROOT, 'benchmarks/baseline/latency.mjs');
  return withEmptyCache((cache) => {
    const latencyOf = (script) => measureProcess(script, [file, ...QUESTIONS], cache).json;
    return {
      first: measureProcess(PROGRAMS.ours, search, cache),
      again: measureProcess(PROGRAMS.ours, search, cache),
      baseline: measureProcess(PROGRAMS.baseline, search, cache),
      latency: latencyScript && latencyOf(latencyScript),
      baselineLatency: latencyScript && latencyOf(baselineLatencyScript),
    };
  });
}

function processRows(samples) {
  const of = (run, figure) => median(samples.map((each) => each[run][figure]));
  const beside = (figure, show) => ({
    ours: show(of('first', figure)),
    baseline: show(of('baseline', figure)),
    ratio: `${(of('first', figure) / of('baseline', figure)).toFixed(2)} of the baseline`,
  });
  const [first, again] = [of('first', 'milliseconds'), of('again', 'milliseconds')];
  return {
    'First read and search': beside('milliseconds', ms),
    'Its CPU time': beside('cpuMilliseconds', ms),
    'Its peak memory': beside('megabytes', (value) => `${Math.round(value)} MB`),
    'Again, from the cache': {
      ours: ms(again),
      baseline: 'no cache',
      ratio: `${(again / first).toFixed(3)} of the first read`,
    },
  };
}

function latencyRows(samples) {
  const of = (run, pick) => ms(median(samples.map((each) => pick(each[run]))));
  const beside = (pick) => ({
    ours: of('latency', pick),
    baseline: `${of('baselineLatency', pick)} (search only)`,
  });
  return {
    'First answer': beside(({ answers }) => answers[0]),
    'Later answers': beside(({ answers }) => median(answers.slice(1))),
    'Six verdicts': { ours: of('latency', ({ verdicts }) => verdicts), baseline: 'none' },
    'Six verdicts again': { ours: of('latency', (run) => run.verdictsAgain), baseline: 'none' },
  };
}

function bundleLatencyScript() {
  // Inside the project, where the script finds the workers, the packs and node_modules.
  const outfile = join(ROOT, '.vscode-test/benchmark-latency.mjs');
  const entryPoints = [join(import.meta.dirname, 'latency.ts')];
  buildSync({
    entryPoints,
    outfile,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
  });
  return outfile;
}
