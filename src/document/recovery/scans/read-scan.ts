import { InputError } from '../../../runtime/errors';
import { logError } from '../../../runtime/log';
import { boxOfPoints, grow, holdsCentreOf } from '../../boxes';
import type { PageContent, TextRun } from '../../page-content';
import type { PdfiumDocument } from '../../pdfium/open';
import type { RenderedImage } from '../../pdfium/render';
import { isLegible, isMostlyLegible, type PictureReading } from '../ocr/reading';
import type { OcrThreads } from '../ocr/threads';
import { erase, keepOnly } from '../picture/pixels';
import type { Tools } from '../tools';
import { addReading, withoutKnownText } from './add-reading';
import type { Backgrounds } from './backgrounds';
import { isScan, isVisible, type PossibleScan } from './candidates';
import { sightedWords, turnRun } from './frames';
import { inventedLines } from './layer';
import { isInLayer, layerLines } from './layer-words';
import { inPixels, pictureOfPage } from './page-picture';
import { PROBLEMS } from './problems';
import { runsOf } from './runs';
import { replaceLayer, useLayer } from './use-layer';

/** A picture on a page of text that gives fewer words is no picture of text. */
const MIN_WORDS_IN_PICTURE = 3;
/** A page is read in part where this share of its letters is not, and at least so many. */
const UNREAD_PART = { share: 0.15, letters: 40 };
/** In pixels: letters overhang their boxes. */
const MARGIN = 3;

/** Adds to a page the text that it shows and the file does not hold, or says why it cannot. */
export async function readScan(
  candidate: PossibleScan,
  tools: Tools,
  backgrounds: Backgrounds,
): Promise<void> {
  const { page, garbled } = candidate;
  page.runs = page.runs.filter((run) => !garbled.includes(run));
  try {
    const pdf = await tools.pdf();
    if (backgrounds.repeats(pdf, candidate)) return;
    const picture = pictureOfUnknown(pdf, candidate);
    page.runs.push(...(await readUnderBlackBoxes(pdf, page, tools.ocr)));
    const reading = await tools.ocr.readPicture(picture);
    if (garbled.length === 0 && useLayer(page, picture, reading)) page.reading = 'scan-layer';
    else useReading(candidate, reading);
  } catch (error) {
    logError('read a page by OCR', error);
    giveUp(page, error instanceof InputError ? PROBLEMS.picture : PROBLEMS.failure);
  }
}

/** The candidate's areas, without the text that is already known. */
function pictureOfUnknown(
  pdf: PdfiumDocument,
  { page, areas, garbled }: PossibleScan,
): RenderedImage {
  const lacksText = garbled.length > 0 || page.problem !== undefined;
  const picture = keepOnly(
    pictureOfPage(pdf, page, lacksText ? 'everything' : 'without-text'),
    areas.map((area) => grow(inPixels(area, page), MARGIN)),
  );
  const drawn = lacksText ? page.runs.filter((run) => isVisible(run) && run.angle % 90 === 0) : [];
  for (const run of drawn) erase(picture, grow(inPixels(boxOfPoints(run.boxes), page), MARGIN));
  return picture;
}

function useReading({ page, garbled }: PossibleScan, reading: PictureReading): void {
  const fresh = withoutKnownText(reading, page);
  const words = fresh.lines.flat().filter(isLegible);
  const hasWords =
    isScan(page) || garbled.length > 0
      ? words.length > 0
      : words.filter(({ text }) => /[\p{L}\d]{3}/u.test(text)).length >= MIN_WORDS_IN_PICTURE;

  if (hasWords && isMostlyLegible(reading)) {
    const layer = layerLines(page.runs.filter((run) => isInLayer(run, page)));
    replaceLayer(page, inventedLines(layer, sightedWords(reading, page)).flat());
    addReading(page, fresh);
    if (page.reading === 'unread') delete page.problem;
    page.reading = 'ocr';
    const tolerated = Math.max(UNREAD_PART.letters, reading.letters * UNREAD_PART.share);
    if (reading.unreadLetters >= tolerated) page.problem ??= PROBLEMS.part;
  } else if (garbled.length > 0) {
    giveUp(page, PROBLEMS.font);
  } else if (isScan(page) && !isMostlyLegible(reading)) {
    giveUp(page, PROBLEMS.picture);
  } else if (hasWords) {
    giveUp(page, PROBLEMS.part);
  }
}

function giveUp(page: PageContent, problem: string): void {
  page.problem ??= problem;
  if (!page.runs.some(isVisible)) page.reading = 'unread';
}

/** The words of a scan that a black box only covers, and that anyone could uncover. */
async function readUnderBlackBoxes(
  pdf: PdfiumDocument,
  page: PageContent,
  ocr: OcrThreads,
): Promise<TextRun[]> {
  const boxes = page.blackBoxes
    .filter((box) => page.images.some((image) => holdsCentreOf(image, box)))
    .map((box) => inPixels(box, page));
  if (boxes.length === 0) return [];
  const reading = await ocr.readPicture(keepOnly(pictureOfPage(pdf, page, 'images-only'), boxes));
  if (!isMostlyLegible(reading)) return [];
  return runsOf(reading, page).map((run) => ({
    ...turnRun(run, reading.angle, page),
    concealed: 'under-shape',
  }));
}
