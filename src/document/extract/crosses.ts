import { boxAround, boxOfPoints, glyphBox, grow, heightOf, touches, widthOf } from '../boxes';
import type { Box } from '../page-content';
import type { DrawnLine } from './lines-drawn';
import { placeInRun, type PaintedRun } from './painting';

/** As multiples of the font's size. */
const MIDDLE_OF_LETTERS = 0.3;
const WIDEST_GAP = 2;
const LEAST_RISE = 1.3;
const SHORTEST_LINE_OF_PROSE = 18;
/** A cross runs through this share of its paragraph's width. An arrow or a flourish does not. */
const LEAST_WIDTH_CROSSED = 0.5;
/** And text fills this share of the box around it, as the labels of a plan do not. */
const LEAST_FILLED = 0.25;

/** Glyphs of one run with no wide gap, such as that between two cells. */
interface Stretch {
  painted: PaintedRun;
  glyphs: number[];
  box: Box;
}

/** The lines of text that a diagonal crosses out as a whole, out of the runs that stand level with it. */
export function crossedOut(line: DrawnLine, runs: PaintedRun[]): Stretch[] {
  const level = runs.filter((painted) => risesPast(line, painted)).flatMap(stretchesOf);
  const crossed = level.filter(({ box }) => touches(box, line.box));
  const first = crossed[0]?.painted;
  if (!first) return [];
  const { size } = first.run;
  const isUpright = Math.abs(first.baseline.dx) > Math.abs(first.baseline.dy);
  const [along, across] = isUpright ? [widthOf, heightOf] : [heightOf, widthOf];
  const block = boxAround(crossed.map(({ box }) => box));
  const inked = crossed.reduce((sum, { box }) => sum + along(box) * across(box), 0);
  const isParagraph =
    along(block) >= SHORTEST_LINE_OF_PROSE * size &&
    across(block) >= 2 * size &&
    along(line.box) >= LEAST_WIDTH_CROSSED * along(block) &&
    inked >= LEAST_FILLED * along(line.box) * across(line.box);
  return isParagraph ? level.filter(({ box }) => touches(box, grow(block, size))) : [];
}

/** Whether the line was drawn after the run, from well above its letters to below them. */
function risesPast({ ends, paint }: DrawnLine, painted: PaintedRun): boolean {
  if (!paint || paint.order < painted.order) return false;
  const { size } = painted.run;
  const heights = [
    placeInRun(painted, ends[0], ends[1])[1] / size,
    placeInRun(painted, ends[2], ends[3])[1] / size,
  ];
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  return low <= MIDDLE_OF_LETTERS && high >= MIDDLE_OF_LETTERS && high - low >= LEAST_RISE;
}

function stretchesOf(painted: PaintedRun): Stretch[] {
  const { run } = painted;
  const groups: number[][] = [];
  run.glyphs.forEach((_, at) => {
    const reach = grow(glyphBox(run, at), WIDEST_GAP * run.size);
    if (at === 0 || !touches(reach, glyphBox(run, at - 1))) groups.push([]);
    groups.at(-1)?.push(at);
  });
  return groups.map((glyphs) => {
    const from = glyphs[0] ?? 0;
    return { painted, glyphs, box: boxOfPoints(run.boxes, 4 * from, 4 * (from + glyphs.length)) };
  });
}
