// Reviews generated leases, and then opens the review in a new process as the grid does.
// Usage: npm run benchmark:reopen [-- --count 1000 --keep FOLDER]
import { buildSync } from 'esbuild';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';

const { values } = parseArgs({
  options: { count: { type: 'string', default: '1000' }, keep: { type: 'string' } },
});
const dist = join(import.meta.dirname, '..', '..', 'dist');
const cwd = resolve(values.keep ?? mkdtempSync(join(tmpdir(), 'clauselight-reopen-')));
const env = { ...process.env, CLAUSELIGHT_CACHE: join(cwd, '.cache') };
const probe = join(dist, 'reopen-benchmark.js');

function run(args, stdout = 'ignore') {
  const { status } = spawnSync(process.execPath, args, {
    cwd,
    env,
    stdio: ['ignore', stdout, 'inherit'],
  });
  if (status !== 0 && status !== 1) throw new Error(`${args.join(' ')} failed.`);
}

try {
  mkdirSync(cwd, { recursive: true });
  const cli = join(dist, 'cli.js');
  if (!existsSync(join(cwd, 'leases')))
    run([cli, 'bench', '--generate', 'leases', '--count', values.count]);
  run([cli, 'review', 'leases', '--rules', 'us-residential', '--model', 'offline']);
  const entryPoints = [join(import.meta.dirname, 'probe.ts')];
  buildSync({
    entryPoints,
    outfile: probe,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
  });
  run([probe], 'inherit');
} finally {
  rmSync(probe, { force: true });
  if (!values.keep) rmSync(cwd, { recursive: true, force: true });
}
