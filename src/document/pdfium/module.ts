import type { WrappedPdfiumModule } from '@embedpdf/pdfium';
import { readFile } from 'node:fs/promises';
import { installedPath } from '../../runtime/installation';

/** PDFium's C functions, and under `pdfium` the parts of Emscripten that its types leave out. */
export type PdfiumModule = Omit<WrappedPdfiumModule, 'pdfium'> & {
  pdfium: {
    /** Replaced whenever memory grows: never keep it across a call. */
    HEAPU8: Uint8Array;
    wasmExports: { malloc(size: number): number; free(pointer: number): void };
    getValue(pointer: number, type: 'i32' | 'float' | 'double'): number;
    setValue(pointer: number, value: number, type: 'i32' | 'float' | 'double'): void;
    UTF8ToString(pointer: number): string;
    UTF16ToString(pointer: number): string;
    stringToUTF16(text: string, pointer: number, maxBytes: number): void;
  };
};

let loading: Promise<PdfiumModule> | undefined;

/** This thread's PDFium. Its calls block, so use it in a worker thread. */
export function loadPdfium(): Promise<PdfiumModule> {
  return (loading ??= start());
}

async function start(): Promise<PdfiumModule> {
  const [{ init }, wasmBinary] = await Promise.all([
    import('@embedpdf/pdfium'),
    readFile(installedPath('dist', 'pdfium', 'pdfium.wasm')),
  ]);
  const silent = (): void => undefined;
  const untyped: unknown = await init({ wasmBinary, print: silent, printErr: silent });
  const module = untyped as PdfiumModule;
  module.PDFiumExt_Init();
  return module;
}

/** A pointer to `size` zeroed bytes of PDFium's memory, for the caller to free. */
export function allocate({ pdfium }: PdfiumModule, size: number): number {
  const pointer = pdfium.wasmExports.malloc(Math.max(size, 1)) >>> 0;
  if (!pointer) throw new Error('PDFium ran out of memory.');
  pdfium.HEAPU8.fill(0, pointer, pointer + size);
  return pointer;
}

/** Lends `size` zeroed bytes of PDFium's memory to `use`. */
export function withMemory<T>(module: PdfiumModule, size: number, use: (pointer: number) => T): T {
  const pointer = allocate(module, size);
  try {
    return use(pointer);
  } finally {
    module.pdfium.wasmExports.free(pointer);
  }
}
