import { BoxIndex } from '../../box-index';
import { grow, heightOf, holdsCentreOf, widthOf } from '../../boxes';
import type { Box } from '../../page-content';
import type { RenderedImage } from '../../pdfium/render';
import { crossedWords, isScribbledOver, liftSlants } from '../picture/cross-outs';
import { findTickBoxes, strokeWeight } from '../picture/drawings';
import { liftGrids } from '../picture/grids';
import { evenLevels, inverted, isNegative } from '../picture/levels';
import { eraseSpeckle, findMarks, isLetterSized, writingAmong } from '../picture/marks';
import { erase, keepOnly } from '../picture/pixels';
import { isStruck, liftStrikes } from '../picture/strikes';
import { likelyAngles, turnUpright } from '../picture/turn';
import { mendLine } from './mend-words';
import { checkPoints } from './missed-points';
import { isLegible, isMostlyLegible, type PictureReading } from './reading';
import type { SeenWord, Tesseract } from './tesseract';

/** What is fainter than `usual` is grain or show-through, unless the page has nothing else. */
const MIN_CONTRAST = { usual: 45, faint: 16 };
const MIN_LETTERS = 3;
/** A page of the smallest print has a fifth as many. More is a photograph or noise. */
const MAX_LETTERS = 100_000;
/** A blank page has fewer marks as large as this, in pixels: punched holes, a staple, its edges. */
const STRAY_MARKS = { most: 12, size: 20 };

/** Reads a grey picture of a page. `start` is called only if there is something to read. */
export async function readPicture(
  original: RenderedImage,
  start: () => Promise<Tesseract>,
): Promise<PictureReading> {
  const positive = isNegative(original) ? inverted(original) : original;
  const reading = await readEvened(evenLevels(positive, MIN_CONTRAST.usual), start);
  if (reading.letters > 0) return reading;
  const faint = await readEvened(evenLevels(positive, MIN_CONTRAST.faint), start);
  return isMostlyLegible(faint) ? faint : reading;
}

async function readEvened(
  picture: RenderedImage,
  start: () => Promise<Tesseract>,
): Promise<PictureReading> {
  const marks = findMarks(picture);
  const letters = marks.filter(isLetterSized);
  if (letters.length > MAX_LETTERS) return nothingRead(letters.length);
  eraseSpeckle(picture, marks);

  let likeliest: PictureReading | undefined;
  for (const angle of likelyAngles(letters)) {
    const reading = await readUpright(turnUpright(picture, angle), start);
    if (reading && isMostlyLegible(reading)) return { ...reading, angle };
    likeliest ??= reading && { ...reading, angle };
  }
  const large = marks.filter((mark) => Math.min(widthOf(mark), heightOf(mark)) >= STRAY_MARKS.size);
  return likeliest ?? nothingRead(large.length > STRAY_MARKS.most ? large.length : 0);
}

function nothingRead(letters: number): PictureReading {
  return {
    angle: 0,
    width: 0,
    height: 0,
    lines: [],
    tickBoxes: [],
    rules: [],
    letters,
    unreadLetters: letters,
  };
}

async function readUpright(
  picture: RenderedImage,
  start: () => Promise<Tesseract>,
): Promise<Omit<PictureReading, 'angle'> | undefined> {
  const strikes = liftStrikes(picture);
  const drawn = findMarks(picture);
  const rules = liftGrids(picture, drawn);
  const slants = liftSlants(picture, drawn);
  const allMarks = rules.length + slants.length > 0 ? findMarks(picture) : drawn;
  const tickBoxes = findTickBoxes(picture, allMarks);
  const marks = outside(allMarks, tickBoxes);
  const writing = writingAmong(marks, picture);
  if (lettersIn(writing) < MIN_LETTERS) return undefined;
  for (const { box } of tickBoxes) erase(picture, grow(box, 1));

  const tesseract = await start();
  const found = tesseract.recognise(picture, 'page');
  const leftovers = readLeftovers(picture, outside(marks, found.flat()), tesseract);
  const index = new BoxIndex(marks, (mark) => mark);
  const mended = [...found, ...leftovers].map((line) => mendLine(line, picture, tesseract));
  const crossed = crossedWords(mended, slants);
  const lines = mended.map((line) =>
    line.map((word, place) => ({
      ...checkPoints(word, place === 0, index),
      struck: crossed.has(word) || isStruck(word, strikes),
      scribbled: isScribbledOver(word, index.touching(word.box), picture),
      weight: strokeWeight(picture, word),
    })),
  );
  const read = lines.flat().filter((word) => isLegible(word) || word.struck);
  const unreadLetters = lettersIn(outside(writing, read));
  const { width, height } = picture;
  return { width, height, lines, tickBoxes, rules, letters: lettersIn(writing), unreadLetters };
}

/** Tesseract's layout analysis skips things that stand alone, such as clause numbers and cells. */
function readLeftovers(
  picture: RenderedImage,
  marks: Box[],
  { recognise }: Tesseract,
): SeenWord[][] {
  const letters = marks.filter(isLetterSized);
  if (letters.length === 0) return [];
  const surroundings = new BoxIndex(letters, (letter) => grow(letter, heightOf(letter)));
  const kept = marks.filter((mark) =>
    surroundings
      .touching(mark)
      .some((letter) => widthOf(mark) + heightOf(mark) <= 2 * (widthOf(letter) + heightOf(letter))),
  );
  return recognise(
    keepOnly(
      picture,
      kept.map((mark) => grow(mark, 1)),
    ),
    'block',
  )
    .map((line) => line.filter((word) => isLegible(word) && /[\dA-Z]|\p{L}\S/u.test(word.text)))
    .filter((line) => line.length > 0);
}

/** The marks that are no part of any of the things. */
function outside(marks: Box[], things: { box: Box }[]): Box[] {
  const index = new BoxIndex(things, ({ box }) => box);
  return marks.filter(
    (mark) =>
      !index.touching(mark).some(({ box }) => holdsCentreOf(box, mark) || holdsCentreOf(mark, box)),
  );
}

/** A wide mark is several letters that touch. */
function lettersIn(marks: Box[]): number {
  return marks.reduce(
    (sum, mark) => sum + Math.max(1, Math.floor(widthOf(mark) / heightOf(mark))),
    0,
  );
}
