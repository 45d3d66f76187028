import { grow, heightOf, widthOf } from '../../boxes';
import type { PageContent } from '../../page-content';
import type { Picture } from '../../pdfium/render';
import type { OcrThreads } from '../ocr/threads';
import { erase, rowsIn, WHITE } from '../picture/pixels';
import { sightedWords } from './frames';
import { checkLayer, inventedLines, wordsToCheck } from './layer';
import { isInLayer, layerLines, type LayerWord } from './layer-words';
import { inPixels } from './page-picture';

/** Under print, the picture varies by at least this much. */
const MIN_CONTRAST = 30;
/** In pixels: a layer's boxes hug the print, and may leave its edges out. */
const ERASER_MARGIN = 2;

/**
 * Makes a scan's own text layer visible, if OCR of a part of the picture bears it out. Returns
 * whether it did. Words that lie on blank paper, or on a black box, stay hidden.
 */
export async function useLayer(
  page: PageContent,
  picture: Picture,
  ocr: OcrThreads,
): Promise<boolean> {
  const lines = layerLines(page.runs.filter((run) => isInLayer(run, page)));
  const isOnPrint = (word: LayerWord): boolean => hasPrint(picture, word, page);
  const printed = lines.map((line) => line.filter(isOnPrint)).filter((line) => line.length > 0);
  if (printed.length === 0) return false;

  const words = printed.flat();
  const checked = wordsToCheck(printed);
  const rest = { ...picture, data: picture.data.slice() };
  for (const word of words) {
    if (!checked.has(word)) erase(rest, grow(inPixels(word.box, page), ERASER_MARGIN));
  }
  const reading = await ocr.readPicture(rest);
  const unconfirmed = checkLayer(words, checked, sightedWords(reading, page));
  if (!unconfirmed) return false;

  for (const { run } of words) delete run.concealed;
  for (const { run } of unconfirmed) run.doubts = [...run.glyphs.keys()];
  const unprinted = lines.map((line) => line.filter(({ run }) => run.concealed));
  replaceLayer(page, [...words, ...inventedLines(unprinted, []).flat()]);
  return true;
}

export function replaceLayer(page: PageContent, words: LayerWord[]): void {
  page.runs = [...words.map(({ run }) => run), ...page.runs.filter((run) => !isInLayer(run, page))];
}

function hasPrint(picture: Picture, { box }: LayerWord, page: PageContent): boolean {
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
