import { boxOfPoints, glyphBox, holdsCentreOf } from '../boxes';
import type { Concealments } from '../concealments';
import { placeInRun, type PaintedRun } from './painting';

const STRIKING = new Set('-–—Xx/');
const COVERING = new Set('█■');
const FEWEST_GLYPHS = 3;
/** As a share of the font's size. */
const SAME_BASELINE = 0.2;
/** A row of dashes that runs on far past the words is a line to write on. */
const LEAST_GLYPHS_UNDER_EACH = 0.4;

/** Adds to `unseen` the words that have a row of dashes, X's or blocks typed over them, and that row. */
export function markOvertyped(runs: PaintedRun[], unseen: Map<PaintedRun, Concealments>): void {
  runs.forEach((over, at) => {
    const { glyphs, boxes, size, concealed } = over.run;
    const [mark = ''] = glyphs;
    if (concealed || !(STRIKING.has(mark) || COVERING.has(mark))) return;
    const end = glyphs.findIndex((glyph) => glyph !== mark);
    const length = end < 0 ? glyphs.length : end;
    if (length < FEWEST_GLYPHS || unseen.has(over)) return;

    const box = boxOfPoints(boxes, 0, 4 * length);
    const isOnItsLine = ({ baseline }: PaintedRun): boolean =>
      Math.abs(placeInRun(over, baseline.x, baseline.y)[1]) < SAME_BASELINE * size;
    const under = runs
      .slice(0, at)
      .filter(isOnItsLine)
      .flatMap((painted) =>
        painted.run.glyphs.flatMap((text, glyph) =>
          holdsCentreOf(box, glyphBox(painted.run, glyph)) ? { painted, glyph, text } : [],
        ),
      );
    const letters = under.filter(({ text }) => text !== mark && !/^[\s_.]$/.test(text));
    if (letters.length < LEAST_GLYPHS_UNDER_EACH * length) return;
    for (const { painted, glyph } of under) {
      const reasons = unseen.get(painted) ?? [];
      reasons[glyph] ??= COVERING.has(mark) ? 'under-shape' : 'struck';
      unseen.set(painted, reasons);
    }
    unseen.set(
      over,
      Array.from({ length }, () => 'overtyping'),
    );
  });
}
