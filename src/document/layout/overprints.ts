import type { TextRun } from '../page-content';

/** A copy lies within this share of the font's size. The narrowest letters stand further apart. */
export const OVERPRINT_OFFSET = 0.14;
const RUNS_LOOKED_BACK = 8;

/** Some programs make bold by painting each stretch several times. Only the first copy is kept. */
export function eraseOverprints(runs: TextRun[]): void {
  runs.forEach((run, at) => {
    if (run.concealed || run.angle !== 0) return;
    for (let back = Math.max(0, at - RUNS_LOOKED_BACK); back < at; back++) {
      const earlier = runs[back];
      if (earlier && mayRepeat(run, earlier)) eraseCopies(run, earlier);
    }
  });
}

function mayRepeat({ boxes, size, font }: TextRun, earlier: TextRun): boolean {
  const reach = OVERPRINT_OFFSET * size;
  return (
    Math.abs((boxes[1] ?? 0) - (earlier.boxes[1] ?? 0)) < reach &&
    (boxes[0] ?? 0) < (earlier.boxes.at(-2) ?? 0) - reach &&
    (earlier.boxes[0] ?? 0) < (boxes.at(-2) ?? 0) - reach &&
    font.id === earlier.font.id &&
    size === earlier.size &&
    !earlier.concealed
  );
}

/** Both runs go from left to right, so one pass over each finds the pairs. */
function eraseCopies({ glyphs, boxes, size }: TextRun, earlier: TextRun): void {
  const reach = OVERPRINT_OFFSET * size;
  const leftOf = (glyph: number): number => earlier.boxes[4 * glyph] ?? Infinity;
  let first = 0;
  glyphs.forEach((text, at) => {
    const left = boxes[4 * at] ?? 0;
    while (leftOf(first) < left - reach) first++;
    for (let other = first; leftOf(other) < left + reach; other++) {
      if (text !== ' ' && text !== '_' && earlier.glyphs[other] === text) glyphs[at] = '';
    }
  });
}
