import { BoxIndex } from '../../box-index';
import { boxOfPoints, holdsCentreOf, touches } from '../../boxes';
import type { PageContent } from '../../page-content';
import type { PictureReading, ScannedWord } from '../ocr/reading';
import { glyphsIn, isVisible } from './candidates';
import { inPoints, levelPage, turnBox, turnRun } from './frames';
import { pixelsPerPoint } from './page-picture';
import { runsOf } from './runs';

/** Text that is this much larger than a scanned word lies over it, as a watermark does. */
const OVERLAID_SIZE = 2;

/** Form values and the like are in the picture, and the page already has them. */
export function withoutKnownText(reading: PictureReading, page: PageContent): PictureReading {
  const square = page.runs.filter((run) => isVisible(run) && run.angle % 90 === 0);
  const known = new BoxIndex(square, (run) => boxOfPoints(run.boxes));
  const isKnown = (word: ScannedWord): boolean => {
    const box = turnBox(inPoints(word.box, reading, page), reading.angle, page);
    const largest = (word.lineHeight / pixelsPerPoint(page)) * OVERLAID_SIZE;
    return known
      .touching(box)
      .some((run) => run.size < largest && holdsCentreOf(boxOfPoints(run.boxes), box));
  };
  return { ...reading, lines: reading.lines.map((line) => line.filter((word) => !isKnown(word))) };
}

/** A page that is mostly scan is laid out as if it were turned upright. */
export function addReading(page: PageContent, reading: PictureReading): void {
  const runs = runsOf(reading, page);
  const tilt = glyphsIn(runs) > glyphsIn(page.runs.filter(isVisible)) ? reading.angle : 0;
  const rest = reading.angle - tilt;
  levelPage(page, tilt);
  const scanned = reading.tickBoxes
    .map(({ box, ticked }) => ({ box: turnBox(inPoints(box, reading, page), rest, page), ticked }))
    .filter(({ box }) => !page.tickBoxes.some((other) => touches(other.box, box)));
  page.runs.unshift(...runs.map((run) => turnRun(run, rest, page)));
  page.tickBoxes.push(...scanned);
  if (rest === 0) page.rules.push(...reading.rules.map((rule) => inPoints(rule, reading, page)));
}
