import type { RenderedImage } from '../../pdfium/render';
import { quantile } from '../../statistics';
import { blankPicture, WHITE } from './pixels';

/** In pixels: wider than a stroke of a letter, and lower than a line. */
const TILE = 24;

/** Paper that varies by more is not grainy, but speckled with black. */
const MAX_GRAIN = 100;
/** A ground this much darker than the page is a dark band, which may carry white text. */
const DARK_BAND = 0.6;
/** A prime, so that the sampled pixels do not line up in columns. */
const SAMPLE_STEP = 997;

interface Tiles {
  across: number;
  down: number;
  lightest: Uint8Array;
  darkest: Uint8Array;
}

/**
 * Makes paper white and ink black, tile by tile. One threshold for the whole page would lose faint
 * lines beside bold ones, and text on a tint or in a shadow.
 */
export function evenLevels(picture: RenderedImage, minContrast: number): RenderedImage {
  const { width, height, data } = picture;
  const tiles = measureTiles(picture);
  const pagePaper = quantile(tiles.lightest, 0.75);
  const ranges = tiles.lightest.map((lightest, tile) => lightest - (tiles.darkest[tile] ?? 0));
  const unevenness = quantile(ranges, 0.1);
  const grain = unevenness <= MAX_GRAIN ? unevenness : 0;
  const result = blankPicture(width, height);

  for (let row = 0; row < tiles.down; row++) {
    for (let column = 0; column < tiles.across; column++) {
      const ground = leastAround(tiles, tiles.lightest, column, row, 1);
      const paper = (ground < pagePaper * DARK_BAND ? pagePaper : ground) - grain / 2;
      const ink = leastAround(tiles, tiles.darkest, column, row, 0);
      if (paper - ink < Math.max(minContrast, grain)) continue;
      const gain = WHITE / (paper - ink);
      const right = Math.min(width, (column + 1) * TILE);
      for (let y = row * TILE; y < Math.min(height, (row + 1) * TILE); y++) {
        for (let at = y * width + column * TILE; at < y * width + right; at++) {
          result.data[at] = Math.min(WHITE, ((data[at] ?? WHITE) - ink) * gain);
        }
      }
    }
  }
  return result;
}

/** Whether the page is light print on a dark ground, as from microfilm. */
export function isNegative({ data }: RenderedImage): boolean {
  const levels = Array.from(
    { length: data.length / SAMPLE_STEP },
    (_, index) => data[index * SAMPLE_STEP] ?? WHITE,
  );
  return quantile(levels, 0.75) < WHITE / 3;
}

export function inverted(picture: RenderedImage): RenderedImage {
  return { ...picture, data: picture.data.map((level) => WHITE - level) };
}

function measureTiles({ width, height, data }: RenderedImage): Tiles {
  const across = Math.ceil(width / TILE);
  const down = Math.ceil(height / TILE);
  const lightest = new Uint8Array(across * down);
  const darkest = new Uint8Array(across * down).fill(WHITE);
  for (let y = 0; y < height; y++) {
    for (let column = 0; column < across; column++) {
      const tile = Math.floor(y / TILE) * across + column;
      const end = y * width + Math.min(width, (column + 1) * TILE);
      let light = lightest[tile] ?? 0;
      let dark = darkest[tile] ?? WHITE;
      for (let at = y * width + column * TILE; at < end; at++) {
        const level = data[at] ?? WHITE;
        if (level > light) light = level;
        if (level < dark) dark = level;
      }
      lightest[tile] = light;
      darkest[tile] = dark;
    }
  }
  return { across, down, lightest, darkest };
}

/** The least value in a tile, those beside it, and those up to `rows` above and below them. */
function leastAround(
  { across, down }: Tiles,
  values: Uint8Array,
  column: number,
  row: number,
  rows: number,
): number {
  let least = WHITE;
  for (let y = Math.max(0, row - rows); y <= Math.min(down - 1, row + rows); y++) {
    for (let x = Math.max(0, column - 1); x <= Math.min(across - 1, column + 1); x++) {
      least = Math.min(least, values[y * across + x] ?? WHITE);
    }
  }
  return least;
}
