import { sharedWidth, widthOf } from '../../boxes';
import type { Box } from '../../page-content';
import type { RenderedImage } from '../../pdfium/render';
import type { SeenWord } from '../ocr/tesseract';
import { quantile } from '../../statistics';
import { inkStreaks } from './marks';
import { erase, INK_LEVEL, WHITE } from './pixels';

/** In pixels, on a page 3,000 long. */
const MIN_LENGTH = 40;
const MAX_THICKNESS = 6;
const REACH = 12;
/** Along a strike, this share is crossed by strokes of letters. Few cross an underline or a rule. */
const MIN_CROSSED_SHARE = 0.1;
/** Two "t"s that touch have a bar with fewer strokes through it. */
const MIN_CROSSINGS = 4;
/** In line heights above the baseline: clear of an underline, and of the tops of small letters. */
const BAND = { low: 0.12, high: 0.48 };
const MIN_WORD_SHARE = 0.7;

/** How far the ink at a point goes on, up and down. */
interface PixelColumn {
  up: number;
  down: number;
}

/** Finds the thin, level lines that run through print, and erases them so that OCR can read it. */
export function liftStrikes(picture: RenderedImage): Box[] {
  const { width, height, data } = picture;
  const strikes: Box[] = [];
  for (let y = 0; y < height; y++) {
    for (const [left, right] of inkStreaks(data.subarray(y * width, (y + 1) * width))) {
      if (right - left < MIN_LENGTH) continue;
      const columns = Array.from({ length: right - left }, (_, x) =>
        columnAt(picture, left + x, y),
      );
      const thickness = quantile(columns.map(lengthOf), 0.3);
      if (thickness > MAX_THICKNESS || !isCrossed(columns, thickness)) continue;
      strikes.push({ left, right, top: y, bottom: y + thickness });
      columns.forEach((column, x) => {
        if (lengthOf(column) > thickness + 1) return;
        const [top, bottom] = [y - column.up - 1, y + column.down + 2];
        erase(picture, { left: left + x, right: left + x + 1, top, bottom });
      });
    }
  }
  return strikes;
}

export function isStruck({ box, baseline, lineHeight }: SeenWord, strikes: Box[]): boolean {
  const covered = strikes
    .filter(({ top, bottom }) => {
      const above = (baseline - (top + bottom) / 2) / lineHeight;
      return BAND.low <= above && above <= BAND.high;
    })
    .reduce((sum, strike) => sum + Math.max(0, sharedWidth(strike, box)), 0);
  return covered >= widthOf(box) * MIN_WORD_SHARE;
}

const lengthOf = ({ up, down }: PixelColumn): number => up + 1 + down;

function columnAt({ width, data }: RenderedImage, x: number, y: number): PixelColumn {
  const reach = (step: number): number => {
    let length = 0;
    while (length < REACH && (data[(y + step * (length + 1)) * width + x] ?? WHITE) < INK_LEVEL) {
      length++;
    }
    return length;
  };
  return { up: reach(-1), down: reach(1) };
}

function isCrossed(columns: PixelColumn[], thickness: number): boolean {
  const crossed = columns.map(({ up, down }) => Math.min(up, down) > thickness);
  const crossings = crossed.filter((here, x) => here && !crossed[x - 1]).length;
  const share = crossed.filter(Boolean).length / crossed.length;
  return crossings >= MIN_CROSSINGS && share >= MIN_CROSSED_SHARE;
}
