import type { Concealment, TextRun } from './page-content';

/** Why each glyph of a run is not read, where it is not. */
export type Concealments = (Concealment | undefined)[];

const LEAST_CONTRAST = 0.08;
/** Letters as large as a watermark's show even when they are very faint. */
const LARGE_LETTERS = { size: 30, leastContrast: 0.015 };

/** By how much, from 0 to 1, the run's letters must differ from their background to be seen. */
export function leastContrastOf({ size }: TextRun): number {
  return size >= LARGE_LETTERS.size ? LARGE_LETTERS.leastContrast : LEAST_CONTRAST;
}

export function splitByConcealment(run: TextRun, reasons: Concealments | undefined): TextRun[] {
  if (!reasons) return [run];
  const parts: TextRun[] = [];
  let from = 0;
  for (let to = 1; to <= run.glyphs.length; to++) {
    const concealed = reasons[from];
    if (to < run.glyphs.length && reasons[to] === concealed) continue;
    parts.push({
      ...run,
      glyphs: run.glyphs.slice(from, to),
      codes: run.codes.slice(from, to),
      boxes: run.boxes.slice(4 * from, 4 * to),
      ...(concealed && { concealed }),
    });
    from = to;
  }
  return parts;
}
