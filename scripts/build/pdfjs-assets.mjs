import { cp } from 'node:fs/promises';

const PDFJS = 'node_modules/pdfjs-dist';

const ASSETS = {
  [`${PDFJS}/cmaps`]: 'dist/pdfjs/cmaps',
  [`${PDFJS}/standard_fonts`]: 'dist/pdfjs/standard_fonts',
  [`${PDFJS}/wasm`]: 'dist/pdfjs/wasm',
  [`${PDFJS}/legacy/build/pdf.worker.min.mjs`]: 'dist/pdfjs/pdf.worker.mjs',
  'node_modules/@vscode/codicons/dist/codicon.css': 'dist/codicons/codicon.css',
  'node_modules/@vscode/codicons/dist/codicon.ttf': 'dist/codicons/codicon.ttf',
};

/** Copies what pdf.js and the webviews load at run time. Returns the packages copied from. */
export async function copyPdfjsAssets() {
  await Promise.all(Object.entries(ASSETS).map(([from, to]) => cp(from, to, { recursive: true })));
  return ['pdfjs-dist', '@vscode/codicons'];
}
