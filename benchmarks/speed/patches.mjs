import { build } from 'esbuild';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { pdfjsCore } from '../../scripts/build/pdfjs-core.mjs';
import { measureProcess, median, ms, ROOT } from './process.mjs';

/** The calls of `speedUpParser`. */
const PATCHES = ['inflateWithZlib', 'joinGlyphOperators'];

/** Parses the file with all our patches of pdf.js, and then without each in turn. */
export async function comparePatches(file, runs) {
  const scripts = await Promise.all([undefined, ...PATCHES].map(bundleWithout));
  const samples = Array.from({ length: runs }, () =>
    scripts.map((script) => measureProcess(script, [file], '').cpuMilliseconds),
  );
  const times = scripts.map((_, at) => median(samples.map((sample) => sample[at])));
  const rows = ['With all', ...PATCHES.map((patch) => `Without ${patch}`)].map((name, at) => [
    name,
    { 'CPU time': ms(times[at]), ratio: (times[at] / times[0]).toFixed(2) },
  ]);
  console.log(`\nPatches of pdf.js on ${basename(file)}, median of ${runs}`);
  console.table(Object.fromEntries(rows));
}

async function bundleWithout(patch) {
  const leaveOut = {
    name: 'leave-out',
    setup: (bundler) =>
      bundler.onLoad({ filter: /faster-parser\.ts$/ }, async ({ path }) => {
        const source = await readFile(path, 'utf8');
        if (patch && !source.includes(`  ${patch}();`)) throw new Error(`No patch ${patch}.`);
        return { contents: source.replace(`  ${patch}();`, ''), loader: 'ts' };
      }),
  };
  const outfile = join(ROOT, `.vscode-test/benchmark-without-${patch ?? 'none'}.mjs`);
  await build({
    entryPoints: [join(import.meta.dirname, 'parse.ts')],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    plugins: [pdfjsCore, leaveOut],
  });
  return outfile;
}
