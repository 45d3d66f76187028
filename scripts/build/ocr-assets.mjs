import { cp } from 'node:fs/promises';

const PDFIUM = 'node_modules/@embedpdf/pdfium';
const TESSERACT = 'node_modules/tesseract.js-core';
const ENGLISH = 'node_modules/@tesseract.js-data/eng';

const ASSETS = {
  [`${PDFIUM}/dist/pdfium.wasm`]: 'dist/pdfium/pdfium.wasm',
  [`${PDFIUM}/LICENSE.pdfium`]: 'dist/pdfium/LICENSE.pdfium',
  // The loader finds its wasm beside itself, so it is copied and not bundled.
  [`${TESSERACT}/tesseract-core-simd-lstm.js`]: 'dist/tesseract/tesseract-core-simd-lstm.cjs',
  [`${TESSERACT}/tesseract-core-simd-lstm.wasm`]: 'dist/tesseract/tesseract-core-simd-lstm.wasm',
  [`${ENGLISH}/4.0.0_best_int/eng.traineddata.gz`]: 'dist/tesseract/eng.traineddata.gz',
};

/** Copies PDFium, Tesseract and its English model. Returns the packages copied from. */
export async function copyOcrAssets() {
  await Promise.all(Object.entries(ASSETS).map(([from, to]) => cp(from, to)));
  return ['@embedpdf/pdfium', 'tesseract.js-core', '@tesseract.js-data/eng'];
}
