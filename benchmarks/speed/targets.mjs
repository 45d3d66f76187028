// Usage: node benchmarks/speed/targets.mjs [--long LEASE.pdf] [--scan SCAN.pdf] [--patches] [--runs N]
import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { comparePatches } from './patches.mjs';
import { measureProcess, median, ms, PROGRAMS, ROOT, withEmptyCache } from './process.mjs';

const QUESTION = 'How much is the security deposit?';
const SAMPLE = join(ROOT, 'media/samples/flat-tenancy.pdf');
const VOCABULARY_SIZES = [2000, 20_000];

const { values } = parseArgs({
  options: {
    long: { type: 'string' },
    scan: { type: 'string' },
    patches: { type: 'boolean' },
    runs: { type: 'string', default: '3' },
  },
});
const runs = Number(values.runs);

function search(file, cache, ...flags) {
  return measureProcess(PROGRAMS.ours, ['search', file, QUESTION, '--json', ...flags], cache);
}

function time(program, args, options) {
  const started = performance.now();
  execFileSync(program, args, { stdio: ['pipe', 'ignore', 'ignore'], ...options });
  return performance.now() - started;
}

/** The programs take turns, so that a busy machine slows them alike. Gives each figure's median. */
function medians(count, sample) {
  const samples = Array.from({ length: count }, () => withEmptyCache(sample));
  const of = (name) => [name, median(samples.map((each) => each[name]))];
  return Object.fromEntries(Object.keys(samples[0]).map(of));
}

function beside(ours, name, other) {
  return { ours: ms(ours), beside: `${name}, ${ms(other)}`, ratio: (ours / other).toFixed(2) };
}

function longRows(file) {
  const check = ['check', file, '--rules', 'us-residential', '--no-save', '--json'];
  const figures = medians(runs, (cache) => {
    const { milliseconds: first, megabytes } = search(file, cache);
    const pdftotext = time('pdftotext', [file, '-']);
    const cached = search(file, cache).milliseconds;
    const verdicts = measureProcess(PROGRAMS.ours, check, cache, [0, 1]).milliseconds;
    return { first, megabytes, pdftotext, cached, verdicts };
  });
  return {
    'First read and search': beside(figures.first, 'pdftotext', figures.pdftotext),
    'Its peak memory': { ours: `${Math.round(figures.megabytes)} MB` },
    'A pack’s verdicts, cached': beside(figures.verdicts, 'a cached search', figures.cached),
  };
}

/** Tesseract is given as many pages at once as we read, and drawing them counts for both. */
function scanRows(file) {
  const threads = String(Math.min(availableParallelism(), 4));
  const { ours, tesseract } = medians(1, (folder) => {
    const drawing = time('pdftoppm', ['-gray', '-scale-to', '3000', file, join(folder, 'page')]);
    const input = readdirSync(folder).join('\n');
    const env = { ...process.env, OMP_THREAD_LIMIT: '1' };
    const each = ['-P', threads, '-I{}', 'tesseract', '{}', '-'];
    const reading = time('xargs', each, { cwd: folder, input, env });
    return { ours: search(file, join(folder, 'cache')).milliseconds, tesseract: drawing + reading };
  });
  return { 'OCR and search': beside(ours, 'tesseract', tesseract) };
}

function vocabularyRows() {
  const [few, many] = VOCABULARY_SIZES.map(
    (size) =>
      medians(runs, (cache) => {
        const path = join(cache, 'vocabulary.yaml');
        const entry = (_, at) => `  term${at.toString(36)}: [word${at.toString(36)}]`;
        writeFileSync(
          path,
          ['version: 1', 'related:', ...Array.from({ length: size }, entry)].join('\n'),
        );
        search(SAMPLE, cache);
        return { taken: search(SAMPLE, cache, '--vocabulary', path).milliseconds };
      }).taken,
  );
  return { 'Search with a vocabulary of 20,000 keys': beside(many, '2,000 keys', few) };
}

console.table({
  ...(values.long && longRows(values.long)),
  ...(values.scan && scanRows(values.scan)),
  ...vocabularyRows(),
});
if (values.long && values.patches) await comparePatches(values.long, runs);
