import type { Rect } from '../../document/document';
import { withMemory, type PdfiumModule } from '../../document/pdfium/module';

/** In the page's own coordinates, whatever its rotation and crop. */
export interface Box {
  left: number;
  bottom: number;
  right: number;
  top: number;
}

/** PDFium converts whole device pixels only, so the device is made very fine. */
const DEVICE = 100_000;

export function boxOf(module: PdfiumModule, page: number, rect: Rect): Box {
  const toPage = (x: number, y: number): [number, number] =>
    withMemory(module, 16, (out) => {
      const [across, down] = [Math.round(x * DEVICE), Math.round(y * DEVICE)];
      module.FPDF_DeviceToPage(page, 0, 0, DEVICE, DEVICE, 0, across, down, out, out + 8);
      return [module.pdfium.getValue(out, 'double'), module.pdfium.getValue(out + 8, 'double')];
    });
  return boxThrough(
    ...toPage(rect.x, rect.y),
    ...toPage(rect.x + rect.width, rect.y + rect.height),
  );
}

export function rectOf(module: PdfiumModule, page: number, number: number, box: Box): Rect {
  const toDevice = (x: number, y: number): [number, number] =>
    withMemory(module, 8, (out) => {
      module.FPDF_PageToDevice(page, 0, 0, DEVICE, DEVICE, 0, x, y, out, out + 4);
      const read = (pointer: number): number => module.pdfium.getValue(pointer, 'i32') / DEVICE;
      return [read(out), read(out + 4)];
    });
  const shown = boxThrough(...toDevice(box.left, box.top), ...toDevice(box.right, box.bottom));
  const [width, height] = [shown.right - shown.left, shown.top - shown.bottom];
  return { page: number, x: shown.left, y: shown.bottom, width, height };
}

export function boxThrough(x1 = 0, y1 = 0, x2 = 0, y2 = 0): Box {
  return {
    left: Math.min(x1, x2),
    bottom: Math.min(y1, y2),
    right: Math.max(x1, x2),
    top: Math.max(y1, y2),
  };
}

/** The box whose four floats `fill` writes, corner after corner. */
export function readBox(module: PdfiumModule, fill: (pointer: number) => unknown): Box {
  return withMemory(module, 16, (pointer) => {
    fill(pointer);
    return boxThrough(...[0, 4, 8, 12].map((at) => module.pdfium.getValue(pointer + at, 'float')));
  });
}
