import type { Box } from '../../page-content';
import type { Picture } from '../../pdfium/render';

export const WHITE = 255;
/** In a picture with even levels, anything darker is ink. */
export const INK_LEVEL = 150;

export function blankPicture(width: number, height: number): Picture {
  return { width, height, channels: 1, data: new Uint8Array(width * height).fill(WHITE) };
}

/** The rows of a grey picture within the box, as views of its data. */
export function rowsIn({ width, height, data }: Picture, box: Box): Uint8Array[] {
  const left = Math.max(0, Math.round(box.left));
  const right = Math.min(width, Math.round(box.right));
  const bottom = Math.min(height, Math.round(box.bottom));
  const rows: Uint8Array[] = [];
  for (let y = Math.max(0, Math.round(box.top)); y < bottom && left < right; y++) {
    rows.push(data.subarray(y * width + left, y * width + right));
  }
  return rows;
}

export function erase(picture: Picture, box: Box): void {
  for (const row of rowsIn(picture, box)) row.fill(WHITE);
}

/** A copy that is white outside the boxes. */
export function keepOnly(picture: Picture, boxes: Box[]): Picture {
  const copy = blankPicture(picture.width, picture.height);
  for (const row of boxes.flatMap((box) => rowsIn(picture, box))) {
    copy.data.set(row, row.byteOffset - picture.data.byteOffset);
  }
  return copy;
}

/** The share of the box's pixels that are ink. */
export function inkShare(picture: Picture, box: Box): number {
  let ink = 0;
  let all = 0;
  for (const row of rowsIn(picture, box)) {
    all += row.length;
    for (const level of row) if (level < INK_LEVEL) ink++;
  }
  return all && ink / all;
}
