import type { Box } from '../../page-content';
import type { RenderedImage } from '../../pdfium/render';
import { centreOf, middleOf } from '../../boxes';
import { blankPicture, cropToInk, WHITE } from './pixels';

const MAX_SKEW_DEGREES = 10;
const SKEW_STEP_DEGREES = 0.1;
/** Less skew than this does not trouble OCR, and is not worth the blur of turning. */
const MIN_SKEW_DEGREES = 0.15;
/** How much better another direction must look to be tried before upright. */
const UPRIGHT_PREFERENCE = 1.2;
/** A direction that scores this share of the best is tried if the best reads badly. */
const CLOSE_SECOND = 0.85;
const BASELINE_PIXELS = 2;
/** Among fewer letters, chance lines up as many as the print does. */
const MIN_LETTERS = 20;
const MAX_SAMPLED_LETTERS = 3000;

/** In pixels: more than the diagonal of any picture. */
const DEEPEST = 4500;

const feetAtDepth = new Uint16Array(2 * DEEPEST);

const radians = (degrees: number): number => (degrees * Math.PI) / 180;

/**
 * The directions in which the text may run, in degrees clockwise, likeliest first. In the right
 * one, the feet of the letters line up most sharply.
 */
export function likelyAngles(letters: Box[]): number[] {
  if (letters.length < MIN_LETTERS) return [0];
  const step = Math.ceil(letters.length / MAX_SAMPLED_LETTERS);
  const sample = letters.filter((_, index) => index % step === 0);
  const ranked = [0, 90, 180, 270]
    .map((quarter) => {
      const { angle, sharpness } = sharpestAngle(sample, quarter);
      return { quarter, angle, score: sharpness * (quarter === 0 ? UPRIGHT_PREFERENCE : 1) };
    })
    .sort((a, b) => b.score - a.score);
  // A table or typewritten text also lines up in columns, so upright is never ruled out.
  const best = ranked[0]?.score ?? 0;
  return ranked
    .filter(({ quarter, score }) => quarter === 0 || score >= best * CLOSE_SECOND)
    .map(({ angle }) => angle);
}

function sharpestAngle(letters: Box[], quarter: number): { angle: number; sharpness: number } {
  const feet = Float32Array.from(letters.flatMap((letter) => footOf(letter, quarter)));
  let best = { angle: quarter, sharpness: sharpnessAt(feet, quarter) };
  for (let skew = MIN_SKEW_DEGREES; skew <= MAX_SKEW_DEGREES; skew += SKEW_STEP_DEGREES) {
    for (const angle of [quarter + skew, quarter - skew]) {
      const sharpness = sharpnessAt(feet, angle);
      if (sharpness > best.sharpness) best = { angle, sharpness };
    }
  }
  return best;
}

function footOf(letter: Box, quarter: number): [number, number] {
  const [x, y] = [centreOf(letter), middleOf(letter)];
  if (quarter === 0) return [x, letter.bottom];
  if (quarter === 180) return [x, letter.top];
  return [quarter === 90 ? letter.left : letter.right, y];
}

/** How many pairs of feet stand on one line. */
function sharpnessAt(feet: Float32Array, angle: number): number {
  const sin = Math.sin(radians(angle));
  const cos = Math.cos(radians(angle));
  feetAtDepth.fill(0);
  let pairs = 0;
  for (let at = 0; at < feet.length; at += 2) {
    const depth = Math.round((feet[at + 1] ?? 0) * cos - (feet[at] ?? 0) * sin) + DEEPEST;
    for (let near = -BASELINE_PIXELS; near <= BASELINE_PIXELS; near++) {
      pairs += feetAtDepth[depth + near] ?? 0;
    }
    feetAtDepth[depth] = (feetAtDepth[depth] ?? 0) + 1;
  }
  return pairs;
}

/** Turns a point clockwise about the origin. */
export function turnPoint(x: number, y: number, angle: number): [number, number] {
  const sin = Math.sin(radians(angle));
  const cos = Math.cos(radians(angle));
  return [x * cos - y * sin, x * sin + y * cos];
}

interface Size {
  width: number;
  height: number;
}

/** The size of a picture whose text runs at `angle`, once it is upright. */
function uprightSize({ width, height }: Size, angle: number): Size {
  const sin = Math.abs(Math.sin(radians(angle)));
  const cos = Math.abs(Math.cos(radians(angle)));
  return {
    width: Math.round(width * cos + height * sin),
    height: Math.round(width * sin + height * cos),
  };
}

export function turnUpright(picture: RenderedImage, angle: number): RenderedImage {
  if (angle === 0) return picture;
  const { width, height } = uprightSize(picture, angle);
  const upright = blankPicture(width, height);
  const { part, left, top } = cropToInk(picture, 1);
  const [stepX, stepY] = turnPoint(1, 0, angle);
  for (let y = 0; y < height; y++) {
    const [across, down] = turnPoint((1 - width) / 2, y + (1 - height) / 2, angle);
    const startX = (picture.width - 1) / 2 + across - left;
    const startY = (picture.height - 1) / 2 + down - top;
    for (let x = 0; x < width; x++) {
      upright.data[y * width + x] = levelAt(part, startX + x * stepX, startY + x * stepY);
    }
  }
  return upright;
}

/** Interpolated between the four pixels around the point. */
function levelAt({ width, height, data }: RenderedImage, x: number, y: number): number {
  if (x < 0 || y < 0 || x >= width - 1 || y >= height - 1) return WHITE;
  const column = Math.floor(x);
  const row = Math.floor(y);
  const at = row * width + column;
  const upper = blend(data[at] ?? WHITE, data[at + 1] ?? WHITE, x - column);
  const lower = blend(data[at + width] ?? WHITE, data[at + width + 1] ?? WHITE, x - column);
  return Math.round(blend(upper, lower, y - row));
}

function blend(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}
