// Prints Clauselight's figures beside the baseline's, from the same run. See docs/benchmarks.md.
import { Command, InvalidArgumentError } from 'commander';
import { readdirSync, statSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { compareRetrieval } from './retrieval/index.mjs';
import { compareSpeed } from './speed/index.mjs';

const program = new Command('npm run benchmark:baseline --')
  .argument('[pdfs...]', 'PDFs, or folders of them, to measure speed and memory on')
  .option('--questions <files...>', 'JSON Lines files of questions, to measure retrieval on')
  .option('--runs <n>', 'how many times to time each PDF', parseRuns, 3)
  .option('--no-latency', 'leave out the time of answers and verdicts')
  .parse();
const { questions = [], ...options } = program.opts();
if (program.args.length + questions.length === 0) program.help({ error: true });

try {
  console.log(
    `Node ${process.versions.node}, ${availableParallelism()} cores: ${cpus()[0]?.model}`,
  );
  compareSpeed(program.args.flatMap(pdfsAt), options);
  questions.forEach(compareRetrieval);
} catch (error) {
  program.error(error.message, { exitCode: 2 });
}

function pdfsAt(path) {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path, { recursive: true }).filter((name) => /\.pdf$/i.test(name));
  if (names.length === 0) throw new Error(`${path}: this folder holds no PDF files.`);
  return names.sort().map((name) => join(path, name));
}

function parseRuns(value) {
  if (!/^[1-9]\d*$/.test(value)) throw new InvalidArgumentError('Give a whole number above 0.');
  return Number(value);
}
