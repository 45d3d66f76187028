import { build } from 'esbuild';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const SOURCE = 'media/vocabulary.yaml';

/** Parses and stems the bundled vocabulary now, so that no search has to load a YAML parser. */
export async function compileVocabulary() {
  const outfile = resolve('dist/vocabulary-file.mjs');
  await build({
    entryPoints: ['src/search/vocabulary-file.ts'],
    outfile,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
  });
  const { parseVocabulary } = await import(pathToFileURL(outfile));
  await rm(outfile);
  const entries = parseVocabulary(SOURCE, await readFile(SOURCE, 'utf8'));
  await mkdir('dist/search', { recursive: true });
  await writeFile('dist/search/vocabulary.json', JSON.stringify(entries));
}
