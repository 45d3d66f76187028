import type { Ink } from './typefaces';

/** In ems: small letters end below this, and capitals and digits above it. */
const CAPITAL_HEIGHT = 0.59;
const SPECK = 0.26;
const BAR_THICKNESS = 0.14;
const DASH_WIDTH = { en: 0.44, em: 0.78 };
/** A comma reaches this far below the baseline, and a full stop does not. */
const TAIL = -0.06;

const SAME_IN_BOTH_CASES = /^[copsuvwxz]$/i;

/** The text of a glyph that its bounds alone give away. OCR is weakest on these. */
export function textByShape({ left, right, top, bottom }: Ink): string | undefined {
  const width = right - left;
  const height = top - bottom;
  if (height < BAR_THICKNESS && width > height * 1.7) {
    if (top < 0.02) return '_';
    if (bottom < 0.12 || top > 0.5) return undefined;
    if (width < DASH_WIDTH.en) return '-';
    return width < DASH_WIDTH.em ? '–' : '—';
  }
  if (width < SPECK && top < SPECK) return bottom < TAIL ? ',' : '.';
  const isRound = Math.abs(width - height) < height / 8;
  return isRound && height < 0.42 && bottom > 0.1 && bottom < 0.3 && top < 0.62 ? '•' : undefined;
}

/** What OCR read, put right where the glyph's bounds rule it out. */
export function fitToShape(text: string, { top, bottom }: Ink): string {
  if (SAME_IN_BOTH_CASES.test(text)) {
    return top > CAPITAL_HEIGHT ? text.toUpperCase() : text.toLowerCase();
  }
  if (text === ':' || text === ';') return bottom < TAIL ? ';' : ':';
  return text === '|' && bottom > TAIL ? 'I' : text;
}
