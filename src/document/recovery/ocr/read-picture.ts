import { BoxIndex } from '../../box-index';
import type { Box, PageContent } from '../../page-content';
import type { Picture } from '../../pdfium/render';
import { grow, heightOf, holdsCentreOf } from '../../boxes';
import { findTickBoxes, isStruck, strokeWeight } from '../picture/drawings';
import { evenLevels } from '../picture/levels';
import { findMarks, isLetterSized, lettersInRows } from '../picture/marks';
import { erase, keepOnly } from '../picture/pixels';
import { likelyAngles, turnUpright } from '../picture/turn';
import type { Recognise, SeenWord } from './tesseract';

/** A word read with less confidence does not count as read. */
export const LEGIBLE_CONFIDENCE = 60;
/** Where less of the print is read, the picture is illegible, or the wrong way up. */
export const MIN_LEGIBLE_SHARE = 0.4;
const MIN_LETTERS = 3;
/** Among fewer letters, chance lines up as many as the print does. */
const MIN_LETTERS_FOR_ANGLE = 20;
const MAX_ANGLES_TRIED = 2;
/** A page of the smallest print has a fifth as many. More is a photograph or noise. */
const MAX_LETTERS = 100_000;

export interface ScannedWord extends SeenWord {
  struck: boolean;
  /** The thickness of its strokes, in line heights. */
  weight: number;
}

/** What OCR made of a picture. Places are in pixels of the picture once it is turned upright. */
export interface PictureReading {
  /** The direction in which the text runs, in degrees clockwise. */
  angle: number;
  /** Of the upright picture, whose centre is that of the original. */
  width: number;
  height: number;
  lines: ScannedWord[][];
  tickBoxes: PageContent['tickBoxes'];
  /** How many marks look like letters, and how many of those are in no legible word. */
  letters: number;
  unreadLetters: number;
}

/** Reads a grey picture of a page. `start` is called only if there is something to read. */
export async function readPicture(
  original: Picture,
  start: () => Promise<Recognise>,
): Promise<PictureReading> {
  const picture = evenLevels(original);
  const marks = findMarks(picture).filter(isLetterSized);
  if (marks.length < MIN_LETTERS) return nothingRead(0);
  if (marks.length > MAX_LETTERS) return nothingRead(marks.length);

  const angles = marks.length < MIN_LETTERS_FOR_ANGLE ? [0] : likelyAngles(marks);
  const likeliest = new Set([...angles.slice(0, MAX_ANGLES_TRIED), ...angles.filter(isUpright)]);
  let first: PictureReading | undefined;
  for (const angle of likeliest) {
    const reading = await readUpright(turnUpright(picture, angle), angle, start);
    if (legibleShare(reading) >= MIN_LEGIBLE_SHARE) return reading;
    first ??= reading;
  }
  return first ?? nothingRead(0);
}

export function legibleShare({ letters, unreadLetters }: PictureReading): number {
  return letters === 0 ? 1 : 1 - unreadLetters / letters;
}

const isUpright = (angle: number): boolean => Math.abs(angle) < 45;

function nothingRead(letters: number): PictureReading {
  return {
    angle: 0,
    width: 0,
    height: 0,
    lines: [],
    tickBoxes: [],
    letters,
    unreadLetters: letters,
  };
}

async function readUpright(
  picture: Picture,
  angle: number,
  start: () => Promise<Recognise>,
): Promise<PictureReading> {
  const allMarks = findMarks(picture);
  const tickBoxes = findTickBoxes(picture, allMarks);
  const marks = outside(allMarks, tickBoxes);
  const letters = lettersInRows(marks);
  if (letters.length < MIN_LETTERS) return nothingRead(0);
  for (const { box } of tickBoxes) erase(picture, grow(box, 1));

  const recognise = await start();
  const found = recognise(picture, 'page');
  const lines = [...found, ...readLeftovers(picture, outside(marks, found.flat()), recognise)].map(
    (line) =>
      line.map((word) => ({
        ...word,
        struck: isStruck(picture, word),
        weight: strokeWeight(picture, word),
      })),
  );
  const legible = lines.flat().filter((word) => word.confidence >= LEGIBLE_CONFIDENCE);
  const unreadLetters = outside(letters, legible).length;
  const { width, height } = picture;
  return { angle, width, height, lines, tickBoxes, letters: letters.length, unreadLetters };
}

/** Tesseract's layout analysis skips things that stand alone, such as clause numbers and cells. */
function readLeftovers(picture: Picture, marks: Box[], recognise: Recognise): SeenWord[][] {
  const letters = marks.filter(isLetterSized);
  if (letters.length === 0) return [];
  const surroundings = letters.map((letter) => grow(letter, heightOf(letter)));
  const kept = marks.filter((mark) =>
    surroundings.some((box) => holdsCentreOf(box, mark) && heightOf(mark) < heightOf(box)),
  );
  const leftovers = keepOnly(
    picture,
    kept.map((mark) => grow(mark, 1)),
  );
  return recognise(leftovers, 'block')
    .map((line) =>
      line.filter((word) => word.confidence >= LEGIBLE_CONFIDENCE && /[\p{L}\d]/u.test(word.text)),
    )
    .filter((line) => line.length > 0);
}

function outside(marks: Box[], things: { box: Box }[]): Box[] {
  const index = new BoxIndex(things, ({ box }) => box);
  return marks.filter((mark) => !index.touching(mark).some(({ box }) => holdsCentreOf(box, mark)));
}
