import { init } from '@embedpdf/pdfium';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/files';

export const SAMPLE = readFileSync(join(ROOT, 'media/samples/flat-tenancy.pdf'));

const wasmBinary = readFileSync(join(ROOT, 'node_modules/@embedpdf/pdfium/dist/pdfium.wasm'));
const library = await init({ wasmBinary });
library.PDFiumExt_Init();
const memory = library.pdfium;

export const withoutSpaces = (text) => text.replace(/\s/g, '');

/**
 * The characters, without spaces, that lie under the elements of `selector` on the screen. PDFium
 * says where each character is printed, so this owes nothing to our own reading of the file.
 */
export async function textUnder(viewer, selector, bytes = SAMPLE) {
  const rects = await viewer.locator(selector).evaluateAll((elements) =>
    elements.flatMap((element) => {
      const page = element.closest('.page');
      const picture = page.querySelector('canvas')?.getBoundingClientRect();
      if (!picture) return [];
      const { left, right, top, bottom } = element.getBoundingClientRect();
      return {
        page: Number(page.dataset.page),
        left: (left - picture.left) / picture.width,
        right: (right - picture.left) / picture.width,
        top: (top - picture.top) / picture.height,
        bottom: (bottom - picture.top) / picture.height,
      };
    }),
  );
  const covers = (rect, { x, y }) =>
    x > rect.left && x < rect.right && y > rect.top && y < rect.bottom;
  const characters = rects.flatMap((rect) =>
    charactersOn(bytes, rect.page).filter((character) => covers(rect, character)),
  );
  return withoutSpaces(characters.map(({ text }) => text).join(''));
}

/** Each character's centre, in fractions of an upright page. */
function charactersOn(bytes, number) {
  const file = memory.wasmExports.malloc(bytes.length);
  const box = memory.wasmExports.malloc(32);
  memory.HEAPU8.set(bytes, file);
  const document = library.FPDF_LoadMemDocument(file, bytes.length, '');
  const page = library.FPDF_LoadPage(document, number - 1);
  const text = library.FPDFText_LoadPage(page);
  const characters = Array.from({ length: library.FPDFText_CountChars(text) }, (_, index) => {
    library.FPDFText_GetCharBox(text, index, box, box + 8, box + 16, box + 24);
    const [left, right, bottom, top] = [0, 8, 16, 24].map((at) =>
      memory.getValue(box + at, 'double'),
    );
    return {
      text: String.fromCodePoint(library.FPDFText_GetUnicode(text, index)),
      x: (left + right) / 2 / library.FPDF_GetPageWidthF(page),
      y: 1 - (top + bottom) / 2 / library.FPDF_GetPageHeightF(page),
    };
  });
  library.FPDFText_ClosePage(text);
  library.FPDF_ClosePage(page);
  library.FPDF_CloseDocument(document);
  memory.wasmExports.free(file);
  memory.wasmExports.free(box);
  return characters;
}

/** Whether the element is inside the part of the pages that is scrolled into view. */
export function isInView(locator) {
  return locator.first().evaluate((element) => {
    const view = element.closest('.scroller').getBoundingClientRect();
    const { top, bottom, left } = element.getBoundingClientRect();
    return top >= view.top && bottom <= view.bottom && left >= view.left && left < view.right;
  });
}
