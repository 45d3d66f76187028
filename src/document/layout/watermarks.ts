import { boxAround, boxOfPoints, grow, holdsCentreOf, toRect, touches } from '../boxes';
import type { Furniture } from '../document';
import type { PageContent, TextRun } from '../page-content';
import { quarterTurn } from './word';

/** A scan may be skewed by this many degrees. */
const STEEPEST_SKEW = 8;
/** As multiples of the size of the body text. */
const LARGE = 2.2;
const PALE = 0.55;
const LARGER = 1.25;
const LONGEST_WATERMARK = 60;
const FEWEST_RUNS_CROSSED = 2;

/** Parts the runs into watermarks, which are slanted, or large and across the text, and the rest. */
export function separateWatermarks(
  runs: TextRun[],
  page: PageContent,
  bodySize: number,
): { text: TextRun[]; watermarks: Furniture[] } {
  const isSlanted = ({ angle }: TextRun): boolean => {
    const slant = Math.abs(angle - quarterTurn(angle));
    return Math.min(slant, 360 - slant) > STEEPEST_SKEW;
  };
  const isAcrossText = (run: TextRun): boolean => {
    if (run.size < LARGE * bodySize || run.glyphs.length > LONGEST_WATERMARK) return false;
    const box = boxOfPoints(run.boxes);
    const isCrossed = (other: TextRun): boolean =>
      other.size < LARGE * bodySize && touches(grow(box, -run.size / 4), boxOfPoints(other.boxes));
    const crossed = runs.filter(isCrossed).length;
    if (run.lightness < PALE)
      return crossed >= FEWEST_RUNS_CROSSED && run.size > 2 * LARGE * bodySize;
    const middleOfPage = grow(
      { left: 0, top: 0, right: page.width, bottom: page.height },
      -page.width / 4,
    );
    return crossed > 0 || (run.lightness < 1 && holdsCentreOf(middleOfPage, box));
  };
  const marks = new Set([
    ...runs.filter((run) => isSlanted(run) || isAcrossText(run)),
    ...tiles(runs),
  ]);
  const text = [...marks]
    .map(({ glyphs }) => glyphs.join(''))
    .join(' ')
    .trim();
  const rect = toRect(boxAround([...marks].map(({ boxes }) => boxOfPoints(boxes))), page);
  return {
    text: runs.filter((run) => !marks.has(run)),
    watermarks: text ? [{ kind: 'watermark', text, rect }] : [],
  };
}

/** A smaller watermark is pale and stands all over the page, so some of it lies under the text. */
function tiles(runs: TextRun[]): TextRun[] {
  const pale = runs.filter(({ lightness }) => lightness >= PALE && lightness < 1);
  const isUnderText = ({ boxes, size }: TextRun): boolean => {
    const core = grow(boxOfPoints(boxes), -size / 4);
    return runs.some(
      (other) =>
        other.lightness < PALE &&
        LARGER * other.size <= size &&
        touches(core, boxOfPoints(other.boxes)),
    );
  };
  return [...Map.groupBy(pale, ({ glyphs }) => glyphs.join('').trim().split(' ')[0]).values()]
    .filter((copies) => copies.length > 1 && copies.some(isUnderText))
    .flat();
}
