import type { Box } from '../../page-content';
import type { RenderedImage } from '../../pdfium/render';

export const WHITE = 255;
/** In a picture with even levels, anything darker is ink. */
export const INK_LEVEL = 150;

export function blankPicture(width: number, height: number): RenderedImage {
  return { width, height, channels: 1, data: new Uint8Array(width * height).fill(WHITE) };
}

/** The rows of a grey picture within the box, as views of its data. */
export function rowsIn({ width, height, data }: RenderedImage, box: Box): Uint8Array[] {
  const left = Math.max(0, Math.round(box.left));
  const right = Math.min(width, Math.round(box.right));
  const bottom = Math.min(height, Math.round(box.bottom));
  const rows: Uint8Array[] = [];
  for (let y = Math.max(0, Math.round(box.top)); y < bottom && left < right; y++) {
    rows.push(data.subarray(y * width + left, y * width + right));
  }
  return rows;
}

export function erase(picture: RenderedImage, box: Box): void {
  for (const row of rowsIn(picture, box)) row.fill(WHITE);
}

/** A copy that is white outside the boxes. */
export function keepOnly(picture: RenderedImage, boxes: Box[]): RenderedImage {
  const copy = blankPicture(picture.width, picture.height);
  for (const row of boxes.flatMap((box) => rowsIn(picture, box))) {
    copy.data.set(row, row.byteOffset - picture.data.byteOffset);
  }
  return copy;
}

/** The share of the box's pixels that are ink. */
export function inkShare(picture: RenderedImage, box: Box): number {
  let ink = 0;
  let all = 0;
  for (const row of rowsIn(picture, box)) {
    all += row.length;
    for (const level of row) if (level < INK_LEVEL) ink++;
  }
  return all && ink / all;
}

/** The part of a picture that is not white, with a margin, and where that part starts. */
export function cropToInk(
  picture: RenderedImage,
  margin: number,
): { part: RenderedImage; left: number; top: number } {
  const { width, height, data } = picture;
  const white = Buffer.alloc(width, WHITE);
  const ink = { left: width, top: height, right: 0, bottom: 0 };
  for (let y = 0; y < height; y++) {
    const row = data.subarray(y * width, (y + 1) * width);
    if (white.equals(row)) continue;
    ink.left = Math.min(
      ink.left,
      row.findIndex((level) => level < WHITE),
    );
    ink.right = Math.max(ink.right, row.findLastIndex((level) => level < WHITE) + 1);
    ink.top = Math.min(ink.top, y);
    ink.bottom = y + 1;
  }
  const rows = rowsIn(picture, ink);
  const part = blankPicture((rows[0]?.length ?? 0) + 2 * margin, rows.length + 2 * margin);
  rows.forEach((row, y) => part.data.set(row, (y + margin) * part.width + margin));
  return { part, left: ink.left - margin, top: ink.top - margin };
}
