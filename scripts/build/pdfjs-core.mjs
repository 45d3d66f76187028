import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

const DECLARATIONS = 'src/document/extract/pdfjs-core.d.ts';
const PARSER = createRequire(import.meta.url).resolve('pdfjs-dist/legacy/build/pdf.worker.mjs');

// The parser fetches nothing, and its mere mention of `Response` would make Node load an HTTP client.
const PRELUDE = `
  class Response { bytes() {} }
  function onWarning(listener) { warn = listener; }`;

/**
 * Makes `pdfjs-core` of pdf.js's parser, exporting the parts that our declarations name. Its public
 * API would decode every image, copy every glyph and lose the identity of fonts. If a new version
 * of pdf.js renames one of these parts, the build fails.
 */
export const pdfjsCore = {
  name: 'pdfjs-core',
  setup(build) {
    build.onResolve({ filter: /^pdfjs-core$/ }, () => ({ path: PARSER }));
    build.onLoad({ filter: /pdf\.worker\.mjs$/ }, async () => {
      const declarations = await readFile(DECLARATIONS, 'utf8');
      const names = declarations.match(/(?<=export (?:class|const|function) )\w+/g);
      const contents = `${PRELUDE}
        ${await readFile(PARSER, 'utf8')}
        export { ${names.join(', ')} };`;
      return { contents };
    });
  },
};
