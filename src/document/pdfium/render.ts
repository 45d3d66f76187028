import type { Rect } from '../document';
import { withMemory, type PdfiumModule } from './module';
import { withPage, type PdfiumDocument } from './open';

const POINTS_PER_INCH = 72;
/** A larger picture is rendered at a lower resolution. A3 at 300 dpi has 17 million. */
const MAX_PIXELS = 20_000_000;

const FPDF_ANNOT = 0x01;
const FPDF_REVERSE_BYTE_ORDER = 0x10;
const WHITE = 0xff;
const FORMATS = {
  grey: { channels: 1, bitmapFormat: 1, flags: 0 },
  rgba: { channels: 4, bitmapFormat: 4, flags: FPDF_REVERSE_BYTE_ORDER },
} as const;

/** Rows of pixels from the top, with no padding. `encode` of fast-png takes it as it is. */
export interface RenderedImage {
  width: number;
  height: number;
  channels: 1 | 4;
  data: Uint8Array;
}

interface RenderOptions {
  dpi: number;
  colour: keyof typeof FORMATS;
  /** Whether annotations and form fields are drawn. They are, unless this is `false`. */
  annotations?: boolean;
}

export function wholePage(page: number): Rect {
  return { page, x: 0, y: 0, width: 1, height: 1 };
}

/** A region of a page as displayed, on white. */
export function renderRegion(
  pdf: PdfiumDocument,
  region: Rect,
  options: RenderOptions,
): RenderedImage {
  return withPage(pdf, region.page, (page) => renderOpenPage(pdf.module, page, region, options));
}

/** As `renderRegion`, for an `FPDF_PAGE` that is already loaded. */
export function renderOpenPage(
  module: PdfiumModule,
  page: number,
  region: Rect,
  { dpi, colour, annotations = true }: RenderOptions,
): RenderedImage {
  const { channels, bitmapFormat, flags } = FORMATS[colour];
  const across = module.FPDF_GetPageWidthF(page);
  const down = module.FPDF_GetPageHeightF(page);
  const area = across * region.width * down * region.height;
  const scale = Math.min(dpi / POINTS_PER_INCH, Math.sqrt(MAX_PIXELS / area));
  const pageWidth = Math.round(across * scale);
  const pageHeight = Math.round(down * scale);
  const left = Math.round(region.x * pageWidth);
  const top = Math.round(region.y * pageHeight);
  const width = Math.max(1, Math.round(region.width * pageWidth));
  const height = Math.max(1, Math.round(region.height * pageHeight));
  const size = width * height * channels;

  return withMemory(module, size, (pixels) => {
    module.pdfium.HEAPU8.fill(WHITE, pixels, pixels + size);
    const bitmap = module.FPDFBitmap_CreateEx(
      width,
      height,
      bitmapFormat,
      pixels,
      width * channels,
    );
    if (!bitmap) throw new Error(`PDFium cannot draw ${width} by ${height} pixels.`);
    const allFlags = flags | (annotations ? FPDF_ANNOT : 0);
    module.FPDF_RenderPageBitmap(bitmap, page, -left, -top, pageWidth, pageHeight, 0, allFlags);
    module.FPDFBitmap_Destroy(bitmap);
    return { width, height, channels, data: module.pdfium.HEAPU8.slice(pixels, pixels + size) };
  });
}
