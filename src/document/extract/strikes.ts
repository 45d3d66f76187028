import { BoxIndex } from '../box-index';
import { boxOfPoints, centreOf, glyphBox, grow, middleOf } from '../boxes';
import type { Concealments } from '../concealments';
import { crossedOut } from './crosses';
import type { DrawnLine } from './lines-drawn';
import { placeInRun, type PaintedRun } from './painting';

/** As shares of the font's size above the baseline. An underline is lower, a table's rule higher. */
const LOWEST_STRIKE = 0.13;
const HIGHEST_STRIKE = 0.52;
const THICKEST_STRIKE = 0.35;
const STEEPEST_SLOPE = 0.1;
/** A slash from corner to corner of some words. It is less steep than a tick, and rises by one line. */
const SLASH = { slope: 0.5, rise: 1.7 };
/** In points: a diagonal leans by more than this both ways, and may stop this short of its text. */
const DIAGONAL = { lean: 10, shortfall: 100 };
/** A form's line may run through what was typed on it, but it then runs on far past the words. */
const LEAST_SHARE_WHEN_OVER = 0.2;
const LEAST_SHARE_WHEN_UNDER = 0.9;

interface Crossing {
  painted: PaintedRun;
  glyphs: number[];
  /** From the first of the glyphs to the last, in points. */
  length: number;
}

/** Adds the glyphs that a line strikes out to `unseen`. */
export function markStruck(
  runs: PaintedRun[],
  lines: DrawnLine[],
  unseen: Map<PaintedRun, Concealments>,
): void {
  if (lines.length === 0) return;
  const shown = runs.filter(({ run }) => !run.concealed);
  const index = new BoxIndex(shown, ({ run }) => boxOfPoints(run.boxes));
  for (const line of lines) {
    const crossings = index.touching(line.box).flatMap((painted) => crossingOf(line, painted));
    const struck = isMeantToStrike(line, crossings) ? crossings : [];
    const around = isDiagonal(line) ? index.touching(grow(line.box, DIAGONAL.shortfall)) : [];
    for (const { painted, glyphs } of [...struck, ...crossedOut(line, around)]) {
      const reasons = unseen.get(painted) ?? [];
      for (const glyph of glyphs) reasons[glyph] ??= 'struck';
      unseen.set(painted, reasons);
    }
  }
}

function isDiagonal({ ends: [x0, y0, x1, y1], isSide }: DrawnLine): boolean {
  return !isSide && Math.min(Math.abs(x1 - x0), Math.abs(y1 - y0)) > DIAGONAL.lean;
}

function crossingOf({ ends, thickness, paint }: DrawnLine, painted: PaintedRun): Crossing[] {
  const { size, glyphs: texts } = painted.run;
  const [from, fromHeight] = placeInRun(painted, ends[0], ends[1]);
  const [to, toHeight] = placeInRun(painted, ends[2], ends[3]);
  const slope = (toHeight - fromHeight) / (to - from);
  const isSlash =
    Math.abs(toHeight - fromHeight) <= SLASH.rise * size &&
    isThroughLetters((fromHeight + toHeight) / 2 / size);
  const steepest = isSlash ? SLASH.slope : STEEPEST_SLOPE;
  if (!(Math.abs(slope) <= steepest) || thickness > THICKEST_STRIKE * size) return [];
  if (Math.max(fromHeight, toHeight) < LOWEST_STRIKE * size) return [];
  // A filled-in field is painted on top of the form's own lines.
  if (paint && painted.annotation && !paint.annotation) return [];

  const glyphs: number[] = [];
  const places: number[] = [];
  texts.forEach((_, glyph) => {
    const box = glyphBox(painted.run, glyph);
    const [along] = placeInRun(painted, centreOf(box), middleOf(box));
    const height = (fromHeight + slope * (along - from)) / size;
    const isSpanned = along >= Math.min(from, to) && along <= Math.max(from, to);
    if (!isSpanned || !(isSlash || isThroughLetters(height))) return;
    glyphs.push(glyph);
    places.push(along);
  });
  if (glyphs.length === 0) return [];
  // The spaces between the cells of a row are not text.
  const steps = places.map((along, at) => Math.min(along - (places[at - 1] ?? -Infinity), size));
  return [{ painted, glyphs, length: steps.reduce((sum, step) => sum + step) }];
}

function isThroughLetters(height: number): boolean {
  return height >= LOWEST_STRIKE && height <= HIGHEST_STRIKE;
}

function isMeantToStrike({ ends, paint }: DrawnLine, crossings: Crossing[]): boolean {
  if (!paint) return true;
  const crossed = crossings.reduce((sum, { length }) => sum + length, 0);
  const isOver = crossings.every(({ painted }) => painted.order <= paint.order);
  // Behind text, a thin picture or a band of pattern is shading.
  if (!isOver && paint.ink.colour === undefined) return false;
  const least = isOver ? LEAST_SHARE_WHEN_OVER : LEAST_SHARE_WHEN_UNDER;
  return crossed >= least * Math.hypot(ends[2] - ends[0], ends[3] - ends[1]);
}
