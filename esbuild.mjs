import { build } from 'esbuild';
import { readdir, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { compileLexicon } from './scripts/build/lexicon.mjs';
import { copyOcrAssets } from './scripts/build/ocr-assets.mjs';
import { copyPdfjsAssets } from './scripts/build/pdfjs-assets.mjs';
import { pdfjsCore } from './scripts/build/pdfjs-core.mjs';
import { renderNotices } from './scripts/build/notices.mjs';
import { compileVocabulary } from './scripts/build/vocabulary.mjs';

const sources = (await readdir('src', { recursive: true })).map((file) => join('src', file));

/** Each `NAME.worker.ts` becomes `dist/workers/NAME.js`. */
const workers = sources
  .filter((file) => file.endsWith('.worker.ts'))
  .map((file) => ({ in: file, out: `workers/${basename(file, '.worker.ts')}` }));

/** Each `src/webview/NAME/main.tsx` becomes `dist/webview/NAME.js`. */
const webviews = sources
  .filter((file) => /webview[\\/][^\\/]+[\\/]main\.tsx?$/.test(file))
  .map((file) => ({ in: file, out: `webview/${basename(dirname(file))}` }));

const everywhere = {
  bundle: true,
  outdir: 'dist',
  metafile: true,
  minifyWhitespace: true,
  minifySyntax: true,
  legalComments: 'none',
  sourcemap: process.argv.includes('--sourcemap'),
  logLevel: 'warning',
};
const onNode = {
  ...everywhere,
  platform: 'node',
  target: 'node22',
  mainFields: ['module', 'main'],
  plugins: [pdfjsCore],
};

await rm('dist', { recursive: true, force: true });
const bundles = await Promise.all([
  // Split into chunks, so that a command loads only the libraries that it uses.
  build({
    ...onNode,
    entryPoints: [{ in: 'src/cli/launch.ts', out: 'cli' }, ...workers],
    format: 'esm',
    splitting: true,
    chunkNames: 'chunks/[name]-[hash]',
    define: { __filename: 'import.meta.filename' },
    banner: {
      js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
    },
  }),
  build({
    ...onNode,
    entryPoints: [{ in: 'src/vscode/extension.ts', out: 'extension' }],
    format: 'cjs',
    outExtension: { '.js': '.cjs' },
    external: ['vscode'],
    // VS Code reports any use of `navigator`, which zod looks for.
    define: { 'import.meta.url': 'bundleUrl', navigator: 'undefined' },
    banner: { js: "const bundleUrl = require('node:url').pathToFileURL(__filename).href;" },
  }),
  build({ ...everywhere, entryPoints: webviews, format: 'esm', target: 'chrome130' }),
]);
await compileVocabulary();
const copiedPackages = await Promise.all([copyPdfjsAssets(), copyOcrAssets(), compileLexicon()]);
await writeFile(
  'dist/THIRD-PARTY-NOTICES.txt',
  await renderNotices(bundles, copiedPackages.flat()),
);
