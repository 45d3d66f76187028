import { quantile } from '../../statistics';
import type { InkBounds } from './typefaces';

/** In ems, as are the rest. In most fonts, capitals rise above this and small letters do not. */
const USUAL_CAPITAL_LINE = 0.59;
const SPECK = 0.26;
const BULLET = 0.38;
const BAR_THICKNESS = 0.14;
const DASH_WIDTH = { en: 0.38, em: 0.78 };
/** A dash fills nearly all of its advance, and a hyphen less. */
const DASH_FILL = 0.78;
/** A comma reaches this far below the baseline, and a full stop does not. */
const TAIL = -0.06;

const SAME_IN_BOTH_CASES = /^[copsuvwxz]$/i;

/** The text of a glyph that its bounds alone give away. OCR is weakest on these. */
export function textByShape(
  { left, right, top, bottom }: InkBounds,
  advance: number,
): string | undefined {
  const width = right - left;
  const height = top - bottom;
  if (height < BAR_THICKNESS && width > height * 1.7) {
    if (top < 0.02) return '_';
    if (bottom < 0.12 || top > 0.5) return undefined;
    if (width < Math.max(DASH_WIDTH.en, advance * DASH_FILL)) return '-';
    return width < DASH_WIDTH.em ? '–' : '—';
  }
  if (width < SPECK && top < SPECK) return bottom < TAIL ? ',' : '.';
  const isHalfWayUp = bottom > 0.08 && top < USUAL_CAPITAL_LINE;
  return isHalfWayUp && height < BULLET && Math.abs(width - height) < height / 8 ? '•' : undefined;
}

/** The height that parts a font's small letters from its capitals, by glyphs that OCR cannot mistake. */
export function capitalLineOf(glyphs: { text: string; ink: InkBounds }[]): number {
  const heightOf = (pattern: RegExp): number =>
    quantile(
      glyphs.filter(({ text }) => pattern.test(text)).map(({ ink }) => ink.top),
      0.5,
    );
  const small = heightOf(/^[aemnr]$/);
  const tall = heightOf(/^[ABDEFHLMNRTbdh2-9]$/);
  return small > 0 && tall > small * 1.1 ? (small + tall) / 2 : USUAL_CAPITAL_LINE;
}

/** What OCR read, put right where the glyph's bounds rule it out. */
export function fitToShape(
  text: string,
  { left, right, top, bottom }: InkBounds,
  capitalLine: number,
): string {
  if (SAME_IN_BOTH_CASES.test(text)) {
    return top > capitalLine ? text.toUpperCase() : text.toLowerCase();
  }
  if (text === 't' && right - left > (top - bottom) * 0.85) return '+';
  if (text === ':' || text === ';') return bottom < TAIL ? ';' : ':';
  return text === '|' && bottom > TAIL ? 'I' : text;
}
