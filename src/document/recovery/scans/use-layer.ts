import { grow, heightOf, widthOf } from '../../boxes';
import type { PageContent } from '../../page-content';
import type { RenderedImage } from '../../pdfium/render';
import type { PictureReading } from '../ocr/reading';
import { rowsIn, WHITE } from '../picture/pixels';
import { inPoints, levelPage, sightedWords } from './frames';
import { checkLayer, fitToPrint, inventedLines } from './layer';
import { isInLayer, layerLines, type LayerWord } from './layer-words';
import { inPixels } from './page-picture';

/** Under print, the picture varies by at least this much. */
const MIN_CONTRAST = 30;

/**
 * Makes a scan's own text layer visible, if OCR of the picture bears it out. Returns whether it did.
 * Words that lie on blank paper, or on a black box, stay hidden.
 */
export function useLayer(
  page: PageContent,
  picture: RenderedImage,
  reading: PictureReading,
): boolean {
  const lines = layerLines(page.runs.filter((run) => isInLayer(run, page)));
  const words = lines.flat().filter((word) => hasPrint(picture, word, page));
  // A layer knows nothing of what is struck out or ticked.
  const isMarked =
    reading.tickBoxes.length > 0 ||
    reading.lines.flat().some(({ struck, scribbled }) => struck || scribbled);
  if (words.length === 0 || isMarked) return false;
  const seen = sightedWords(reading, page);
  const unconfirmed = checkLayer(words, seen);
  if (!unconfirmed) return false;

  fitToPrint(words, seen);
  for (const { run } of words) delete run.concealed;
  for (const { run } of unconfirmed) run.doubts = [...run.glyphs.keys()];
  const unprinted = lines.map((line) => line.filter(({ run }) => run.concealed));
  replaceLayer(page, [...words, ...inventedLines(unprinted, []).flat()]);
  levelPage(page, reading.angle);
  page.rules.push(...reading.rules.map((rule) => inPoints(rule, reading, page)));
  return true;
}

export function replaceLayer(page: PageContent, words: LayerWord[]): void {
  page.runs = [...words.map(({ run }) => run), ...page.runs.filter((run) => !isInLayer(run, page))];
}

function hasPrint(picture: RenderedImage, { box }: LayerWord, page: PageContent): boolean {
  const middle = grow(box, -Math.min(widthOf(box), heightOf(box)) / 6);
  let lightest = 0;
  let darkest = WHITE;
  for (const row of rowsIn(picture, inPixels(middle, page))) {
    for (const level of row) {
      lightest = Math.max(lightest, level);
      darkest = Math.min(darkest, level);
    }
  }
  return lightest - darkest >= MIN_CONTRAST;
}
