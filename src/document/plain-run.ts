import { heightOf, widthOf } from './boxes';
import type { Box, Font, TextRun } from './page-content';

const PLAIN_FONT: Font = { id: 'plain', name: '', bold: false, hasUnicodeMap: true };

/** Text that the file does not paint as glyphs, spread evenly over its box. */
export function plainRun(text: string, box: Box): TextRun {
  const glyphs = Array.from(text);
  const step = widthOf(box) / glyphs.length;
  return {
    font: PLAIN_FONT,
    glyphs,
    codes: glyphs.map((glyph) => glyph.codePointAt(0) ?? 0),
    boxes: glyphs.flatMap((_, at) => {
      const left = box.left + at * step;
      return [left, box.top, left + step, box.bottom];
    }),
    size: heightOf(box),
    angle: 0,
    lightness: 0,
  };
}
