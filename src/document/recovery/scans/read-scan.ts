import { messageOf } from '../../../runtime/errors';
import { BoxIndex } from '../../box-index';
import { boxOfPoints, grow, holdsCentreOf, touches } from '../../boxes';
import type { Box, PageContent, TextRun } from '../../page-content';
import {
  LEGIBLE_CONFIDENCE,
  legibleShare,
  MIN_LEGIBLE_SHARE,
  type PictureReading,
} from '../ocr/read-picture';
import { keepOnly } from '../picture/pixels';
import type { Tools } from '../tools';
import { isVisible, shareOf, type Candidate } from './candidates';
import { inPoints, sightedWords, turnBox, turnRun } from './frames';
import { inventedLines } from './layer';
import { isInLayer, layerLines } from './layer-words';
import { inPixels, pictureOfPage } from './page-picture';
import { runsOf } from './runs';
import { replaceLayer, useLayer } from './use-layer';

/** With images over this much of it, a page is a scan, whatever is stamped on it. */
const SCAN_SHARE = 0.6;
/** A picture on a page of text that gives fewer words is no picture of text. */
const MIN_WORDS_IN_PICTURE = 3;
/** A page is read in part where this share of its letters is not, and at least so many. */
const UNREAD_PART = { share: 0.15, letters: 40 };
/** A stamp on a scan has fewer glyphs. */
const MAX_STAMP_GLYPHS = 300;

/** Adds to a page the text that it shows and the file does not hold, or says why it cannot. */
export async function readScan(candidate: Candidate, tools: Tools): Promise<void> {
  const { page, areas, garbled } = candidate;
  page.runs = page.runs.filter((run) => !garbled.includes(run));
  try {
    const pdf = await tools.pdf();
    const needsText = garbled.length > 0 || page.problem !== undefined;
    const whole = pictureOfPage(pdf, page, needsText ? 'everything' : 'without-text');
    const picture = keepOnly(
      whole,
      areas.map((area) => grow(inPixels(area, page), 2)),
    );
    if (!needsText && (await useLayer(page, picture, tools.ocr))) {
      page.reading = 'scan-layer';
      return;
    }
    const covered = await readUnderBlackBoxes(page, tools);
    useReading(candidate, await tools.ocr.readPicture(picture), covered);
  } catch (error) {
    giveUp(page, `OCR failed on it (${messageOf(error).replace(/\.$/, '')})`);
  }
}

function useReading(
  { page, garbled }: Candidate,
  reading: PictureReading,
  covered: TextRun[],
): void {
  const textGlyphs = glyphsIn(page.runs.filter(isVisible));
  const isScan =
    textGlyphs === 0 ||
    (textGlyphs <= MAX_STAMP_GLYPHS && shareOf(page, page.images) >= SCAN_SHARE);
  const fresh = withoutKnownText(reading, page);
  const legible = fresh.lines.flat().filter((word) => word.confidence >= LEGIBLE_CONFIDENCE);
  const isLegible = legibleShare(reading) >= MIN_LEGIBLE_SHARE;
  page.runs.push(...covered);

  if (!isLegible || legible.length < (isScan || garbled.length > 0 ? 1 : MIN_WORDS_IN_PICTURE)) {
    if (garbled.length > 0) giveUp(page, 'it has text in a font that could not be read');
    else if (isScan && !isLegible) giveUp(page, 'it is a picture that OCR could not read');
    return;
  }
  const layer = layerLines(page.runs.filter((run) => isInLayer(run, page)));
  replaceLayer(page, inventedLines(layer, sightedWords(reading, page)).flat());
  addReading(page, fresh, textGlyphs);
  page.reading = 'ocr';
  const isPartly =
    reading.unreadLetters >= Math.max(UNREAD_PART.letters, reading.letters * UNREAD_PART.share);
  if (isPartly)
    page.problem = 'OCR could not read a part of it, which may be handwritten or blurred';
  else delete page.problem;
}

function giveUp(page: PageContent, problem: string): void {
  page.problem ??= problem;
  if (!page.runs.some(isVisible)) page.reading = 'unread';
}

function glyphsIn(runs: TextRun[]): number {
  return runs.reduce((sum, run) => sum + run.glyphs.length, 0);
}

/** Form values and the like are in the picture, and are already known. */
function withoutKnownText(reading: PictureReading, page: PageContent): PictureReading {
  const square = page.runs.filter((run) => isVisible(run) && run.angle % 90 === 0);
  const known = new BoxIndex(square, (run) => boxOfPoints(run.boxes));
  const isKnown = (pixels: Box, height: number): boolean => {
    const box = turnBox(inPoints(pixels, reading, page), reading.angle, page);
    return known
      .touching(box)
      .some((run) => run.size < height && holdsCentreOf(boxOfPoints(run.boxes), box));
  };
  const lines = reading.lines.map((line) =>
    line.filter((word) => !isKnown(word.box, word.lineHeight * 0.6)),
  );
  return { ...reading, lines };
}

/** A page that is mostly scan is laid out as if it were turned upright. */
function addReading(page: PageContent, reading: PictureReading, textGlyphs: number): void {
  const runs = runsOf(reading, page);
  const tilt = glyphsIn(runs) > textGlyphs ? reading.angle : 0;
  const rest = reading.angle - tilt;
  const drawn = page.tickBoxes.map(({ box, ticked }) => ({
    box: turnBox(box, -tilt, page),
    ticked,
  }));
  const scanned = reading.tickBoxes
    .map(({ box, ticked }) => ({ box: turnBox(inPoints(box, reading, page), rest, page), ticked }))
    .filter(({ box }) => !drawn.some((other) => touches(other.box, box)));
  page.runs = [
    ...runs.map((run) => turnRun(run, rest, page)),
    ...page.runs.map((run) => turnRun(run, -tilt, page)),
  ];
  page.rules = page.rules.map((rule) => turnBox(rule, -tilt, page));
  page.tickBoxes = [...drawn, ...scanned];
  if (tilt !== 0) page.tilt = tilt;
}

/** The words of a scan that a black box only covers, and that anyone could uncover. */
async function readUnderBlackBoxes(page: PageContent, tools: Tools): Promise<TextRun[]> {
  const boxes = page.blackBoxes.filter((box) =>
    page.images.some((image) => holdsCentreOf(image, box)),
  );
  if (boxes.length === 0) return [];
  const images = pictureOfPage(await tools.pdf(), page, 'images-only');
  const reading = await tools.ocr.readPicture(
    keepOnly(
      images,
      boxes.map((box) => inPixels(box, page)),
    ),
  );
  if (legibleShare(reading) < MIN_LEGIBLE_SHARE) return [];
  return runsOf(reading, page).map((run) => ({
    ...turnRun(run, reading.angle, page),
    concealed: 'under-shape',
  }));
}
