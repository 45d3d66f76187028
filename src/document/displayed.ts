import { boxAround, boxOfPoints, toRect } from './boxes';
import type { Rect } from './document';
import type { PrintedWord } from './layout/word';
import type { Box, PageContent } from './page-content';

/** Where a box of one of the page's runs is displayed, once the page's tilt is put back. */
export function asDisplayed(box: Box, { tilt, width, height }: PageContent): Box {
  if (!tilt) return box;
  const [cos, sin] = [Math.cos((tilt * Math.PI) / 180), Math.sin((tilt * Math.PI) / 180)];
  const corners = [box.left - width / 2, box.right - width / 2].flatMap((x) =>
    [box.top - height / 2, box.bottom - height / 2].flatMap((y) => [
      width / 2 + x * cos - y * sin,
      height / 2 + x * sin + y * cos,
    ]),
  );
  return boxOfPoints(corners);
}

export function rectOfWords(words: PrintedWord[], page: PageContent): Rect {
  const boxes = words.map(({ run, from, to }) => boxOfPoints(run.boxes, 4 * from, 4 * to));
  return toRect(asDisplayed(boxAround(boxes), page), page);
}
