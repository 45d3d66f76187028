import { cp } from 'node:fs/promises';

const PDFIUM = 'node_modules/@embedpdf/pdfium';
const TESSERACT = 'node_modules/tesseract.js-core';

const ASSETS = {
  [`${PDFIUM}/dist/pdfium.wasm`]: 'dist/pdfium/pdfium.wasm',
  [`${PDFIUM}/LICENSE.pdfium`]: 'dist/pdfium/LICENSE.pdfium',
  // The loader finds its wasm beside itself, so it is copied and not bundled.
  [`${TESSERACT}/tesseract-core-simd-lstm.js`]: 'dist/tesseract/tesseract-core-simd-lstm.cjs',
  [`${TESSERACT}/tesseract-core-simd-lstm.wasm`]: 'dist/tesseract/tesseract-core-simd-lstm.wasm',
};

/** Copies PDFium and Tesseract. Returns the packages copied from. */
export async function copyOcrAssets() {
  await Promise.all(Object.entries(ASSETS).map(([from, to]) => cp(from, to)));
  return ['@embedpdf/pdfium', 'tesseract.js-core'];
}
