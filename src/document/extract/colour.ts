/** Red, green and blue, each from 0 to 1. */
export type Colour = readonly [number, number, number];

export const BLACK: Colour = [0, 0, 0];
export const WHITE: Colour = [1, 1, 1];

const DARK = 0.22;

/** How something is painted. */
export interface Ink {
  /** Unknown for a pattern, a gradient or a picture. */
  colour: Colour | undefined;
  /** Unknown where it varies, as under a soft mask. */
  alpha: number | undefined;
  /** It only darkens what is under it, as a highlighter does. */
  multiplies: boolean;
}

export function parseColour(hex: string): Colour {
  const value = parseInt(hex.slice(1), 16);
  return [(value >> 16) / 255, ((value >> 8) & 255) / 255, (value & 255) / 255];
}

/** The colour that results, or `undefined` where it cannot be known. */
export function paintOver(under: Colour | undefined, ink: Ink): Colour | undefined {
  const { colour, alpha, multiplies } = ink;
  if (alpha === 0) return under;
  if (alpha === 1 && !multiplies) return colour;
  if (!under || !colour || alpha === undefined) return undefined;
  const mix = (channel: 0 | 1 | 2): number =>
    under[channel] * (1 - alpha) + colour[channel] * (multiplies ? under[channel] : 1) * alpha;
  return [mix(0), mix(1), mix(2)];
}

/** From 0, the same, to 1. */
export function contrast(a: Colour, b: Colour): number {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));
}

export function lightnessOnPaper(ink: Ink): number {
  const [red, green, blue] = paintOver(WHITE, ink) ?? BLACK;
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

export function isBlack(colour: Colour | undefined): boolean {
  return colour !== undefined && contrast(colour, BLACK) < DARK;
}
