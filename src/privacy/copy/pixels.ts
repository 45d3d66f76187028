import type { Rect } from '../../document/document';
import type { RenderedImage } from '../../document/pdfium/render';

/** In pixels. Those at a rect's edge blend with what lies outside it. */
const EDGE = 3;
const VISIBLE_CONTRAST = 48;

/** Clears every pixel that the rect touches, in a picture of its whole page. */
export function blacken({ data, width, height, channels }: RenderedImage, rect: Rect): void {
  const within = (pixel: number, size: number): number => Math.min(size, Math.max(0, pixel));
  const left = within(Math.floor(rect.x * width), width);
  const right = within(Math.ceil((rect.x + rect.width) * width), width);
  const top = within(Math.floor(rect.y * height), height);
  const bottom = within(Math.ceil((rect.y + rect.height) * height), height);
  for (let row = top; row < bottom; row++)
    data.fill(0, (row * width + left) * channels, (row * width + right) * channels);
}

/** Whether a grey picture shows nothing, away from its edges. */
export function isFlat({ data, width, height }: RenderedImage): boolean {
  let [darkest, lightest] = [255, 0];
  for (let row = EDGE; row < height - EDGE; row++) {
    for (const grey of data.subarray(row * width + EDGE, (row + 1) * width - EDGE)) {
      [darkest, lightest] = [Math.min(darkest, grey), Math.max(lightest, grey)];
    }
  }
  return lightest - darkest < VISIBLE_CONTRAST;
}
