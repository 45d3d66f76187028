import { boxOfPoints, centreOf, heightOf, middleOf, widthOf } from '../../boxes';
import type { Box, PageContent, TextRun } from '../../page-content';
import type { PictureReading } from '../ocr/reading';
import { turnPoint } from '../picture/turn';
import type { SightedWord } from './layer';
import { pixelsPerPoint } from './page-picture';

/** From pixels of the upright picture to points of the upright page. They share their centre. */
export function inPoints(box: Box, reading: PictureReading, page: PageContent): Box {
  const scale = pixelsPerPoint(page);
  const across = (x: number): number => (x - reading.width / 2) / scale + page.width / 2;
  const down = (y: number): number => (y - reading.height / 2) / scale + page.height / 2;
  return {
    left: across(box.left),
    top: down(box.top),
    right: across(box.right),
    bottom: down(box.bottom),
  };
}

/** Carries a small box clockwise about the page's centre. It keeps its size, and stays square. */
export function turnBox(box: Box, angle: number, { width, height }: PageContent): Box {
  const [x, y] = turnPoint(centreOf(box) - width / 2, middleOf(box) - height / 2, angle);
  const isSideways = Math.round(angle / 90) % 2 !== 0;
  const across = isSideways ? heightOf(box) : widthOf(box);
  const down = isSideways ? widthOf(box) : heightOf(box);
  const left = x + (width - across) / 2;
  const top = y + (height - down) / 2;
  return { left, top, right: left + across, bottom: top + down };
}

export function turnRun(run: TextRun, angle: number, page: PageContent): TextRun {
  if (angle === 0) return run;
  const boxes = run.glyphs.flatMap((_, index) => {
    const box = turnBox(boxOfPoints(run.boxes, index * 4, index * 4 + 4), angle, page);
    return [box.left, box.top, box.right, box.bottom];
  });
  const quarters = Math.round((run.angle + angle) / 90);
  const isSquare = Math.abs(run.angle + angle - quarters * 90) < 15;
  const turned = isSquare ? quarters * 90 : Math.round(run.angle + angle);
  return { ...run, boxes, angle: (turned + 720) % 360 };
}

/** Turns what is on a page that is tilted by this many degrees upright. */
export function levelPage(page: PageContent, tilt: number): void {
  if (tilt === 0) return;
  page.tilt = tilt;
  page.runs = page.runs.map((run) => turnRun(run, -tilt, page));
  page.rules = page.rules.map((rule) => turnBox(rule, -tilt, page));
  page.tickBoxes = page.tickBoxes.map(({ box, ticked }) => ({
    box: turnBox(box, -tilt, page),
    ticked,
  }));
}

/** The words of a reading, on the page as displayed. */
export function sightedWords(reading: PictureReading, page: PageContent): SightedWord[] {
  return reading.lines.flat().map(({ text, confidence, box }) => ({
    text,
    confidence,
    box: turnBox(inPoints(box, reading, page), reading.angle, page),
  }));
}
