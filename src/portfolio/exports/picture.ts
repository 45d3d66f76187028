import { encode } from 'fast-png';
import type { Rect } from '../../document/document';
import type { PdfiumDocument } from '../../document/pdfium/open';
import { renderRegion, type RenderedImage } from '../../document/pdfium/render';
import { unionOf } from '../../document/places';
import type { HighlightColour } from './colours';

const DPI = 120;
/** How much of the page shows above and below the quote, as a fraction of its height. */
const CONTEXT = 0.034;
/** Eight greys, each plain and lit, fit four bits a pixel. That keeps a long report small. */
const GREYS = 8;
const BITS = 4;
const WHITE = 255;

export interface PassagePicture {
  page: number;
  png: Uint8Array;
  width: number;
  height: number;
}

/** A strip of each page that the quote is on, with its lines lit. */
export function picturesOf(
  pdf: PdfiumDocument,
  rects: Rect[],
  ink: HighlightColour,
): PassagePicture[] {
  return [...Map.groupBy(rects, ({ page }) => page)].map(([page, lines]) => {
    const bounds = lines.reduce(unionOf);
    const y = Math.max(0, bounds.y - CONTEXT);
    const bottom = Math.min(1, bounds.y + bounds.height + CONTEXT);
    const strip = { page, x: 0, y, width: 1, height: bottom - y };
    const picture = renderRegion(pdf, strip, { dpi: DPI, colour: 'grey' });
    const { width } = picture;
    const shades = withoutCutLines(shade(picture, strip, lines), width);
    const height = shades.length / width;
    const data = pack(shades, width, height);
    const png = encode({ width, height, data, channels: 1, depth: BITS, palette: paletteOf(ink) });
    return { page, png, width, height };
  });
}

/** Each pixel's place in the palette. */
function shade({ width, height, data }: RenderedImage, strip: Rect, lines: Rect[]): Uint8Array {
  const shades = data.map((grey) => Math.round((grey / WHITE) * (GREYS - 1)));
  const toPixel = (fraction: number, size: number): number =>
    Math.min(size, Math.max(0, Math.round(fraction * size)));
  for (const line of lines) {
    const left = toPixel(line.x, width);
    const right = toPixel(line.x + line.width, width);
    const top = toPixel((line.y - strip.y) / strip.height, height);
    const bottom = toPixel((line.y + line.height - strip.y) / strip.height, height);
    for (let row = top; row < bottom; row++) {
      const lit = shades.subarray(row * width + left, row * width + right);
      lit.set(lit.map((value) => value | GREYS));
    }
  }
  return shades;
}

/** Drops the lines of print that the strip's edges cut through, where blank paper parts them. */
function withoutCutLines(shades: Uint8Array, width: number): Uint8Array {
  const rows = Array.from({ length: shades.length / width }, (_, row) =>
    shades.subarray(row * width, (row + 1) * width),
  );
  const isBlank = (row: Uint8Array): boolean => row.every((value) => value === GREYS - 1);
  const isLit = (row: Uint8Array): boolean => row.some((value) => value >= GREYS);
  const first = rows.findIndex(isBlank);
  const last = rows.findLastIndex(isBlank);
  const top = first >= 0 && first < rows.findIndex(isLit) ? first : 0;
  const bottom = last > rows.findLastIndex(isLit) ? last + 1 : rows.length;
  return shades.subarray(top * width, bottom * width);
}

function paletteOf(ink: HighlightColour): number[][] {
  const ramp = (lightest: HighlightColour): number[][] =>
    Array.from({ length: GREYS }, (_, level) =>
      lightest.map((channel) => Math.round((channel * level) / (GREYS - 1))),
    );
  return [...ramp([WHITE, WHITE, WHITE]), ...ramp(ink)];
}

/** Two pixels to a byte, with each row starting on a byte of its own. */
function pack(shades: Uint8Array, width: number, height: number): Uint8Array {
  const stride = Math.ceil(width / 2);
  return new Uint8Array(stride * height).map((_, at) => {
    const column = (at % stride) * 2;
    const first = Math.floor(at / stride) * width + column;
    const second = column + 1 < width ? (shades[first + 1] ?? 0) : 0;
    return ((shades[first] ?? 0) << BITS) | second;
  });
}
