import type { Rect } from '../document';
import { withMemory, type PdfiumModule } from './module';

/** PDFium maps whole pixels, so the page is taken to be this many across and down. */
const PIXELS = 100_000;
const DOUBLE = 8;
const FLOAT = 4;

export type PdfPoint = [x: number, y: number];

/** A displayed rect's top left, top right, bottom left and bottom right, in the page's own space. */
export function cornersOf(module: PdfiumModule, page: number, rect: Rect): PdfPoint[] {
  const toPage = (x: number, y: number): PdfPoint =>
    withMemory(module, 2 * DOUBLE, (out) => {
      const [across, down] = [Math.round(x * PIXELS), Math.round(y * PIXELS)];
      module.FPDF_DeviceToPage(page, 0, 0, PIXELS, PIXELS, 0, across, down, out, out + DOUBLE);
      return [
        module.pdfium.getValue(out, 'double'),
        module.pdfium.getValue(out + DOUBLE, 'double'),
      ];
    });
  const { x, y, width, height } = rect;
  return [toPage(x, y), toPage(x + width, y), toPage(x, y + height), toPage(x + width, y + height)];
}

/** The box round the points, in the order of an `FS_RECTF`. */
export function boundsOf(
  points: PdfPoint[],
): [left: number, top: number, right: number, bottom: number] {
  const xs = points.map(([x]) => x);
  const ys = points.map(([, y]) => y);
  return [Math.min(...xs), Math.max(...ys), Math.max(...xs), Math.min(...ys)];
}

/** Lends `use` a structure of floats, such as an `FS_RECTF` or an `FS_QUADPOINTSF`. */
export function withFloats<T>(
  module: PdfiumModule,
  values: number[],
  use: (pointer: number) => T,
): T {
  return withMemory(module, values.length * FLOAT, (pointer) => {
    values.forEach((value, at) => module.pdfium.setValue(pointer + at * FLOAT, value, 'float'));
    return use(pointer);
  });
}
