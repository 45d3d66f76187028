import { heightOf } from '../../boxes';
import {
  ASCENT,
  type Box,
  type Font,
  type GrowingRun,
  type PageContent,
  type TextRun,
} from '../../page-content';
import { isLegible, type PictureReading, type ScannedWord } from '../ocr/reading';
import { roughWidths } from '../ocr/rough-widths';
import { quantile } from '../../statistics';
import { inPoints } from './frames';

const REGULAR: Font = { id: 'ocr', name: 'OCR', bold: false, hasUnicodeMap: true };
const BOLD: Font = { id: 'ocr-bold', name: 'OCR Bold', bold: true, hasUnicodeMap: true };

/** A figure must be read with more confidence than a word: no dictionary backs it up. */
const FIGURE_CONFIDENCE = 85;
/** Where a quarter of a page's words are read with less confidence, none of its figures is trusted. */
const GOOD_PAGE_CONFIDENCE = 85;
/** A letter or a sign that resembles a digit, among digits: "1O0", "£l,200". */
const LETTER_IN_FIGURE = /\d[.,]?[OoIlS|%&?#@][.,]?\d|[£$€][OoIlS|]|\d[Oo]{2}|^[OIl|][.,]?\d{2}/;
/** Specks and the edges of the paper come out as these. */
const SPECK = /^[^\p{L}\d]+$|^\p{L}{1,2}$/u;
const SPECK_CONFIDENCE = 40;

/** Lines within this share of the page's usual height are in the same size of type. */
const SIZE_TOLERANCE = 0.2;
/** A font's size, in heights from its descenders to its ascenders. */
const EM = 1.07;
/** In line heights. A wider gap may part two cells or columns, each with its own baseline. */
const WIDE_GAP = 1.5;
const BOLD_WEIGHT = 1.27;
/** A shorter word has too few strokes to tell whether it is bold. */
const MIN_LETTERS_FOR_WEIGHT = 3;

/** What OCR read, as runs on the page once it is turned upright. */
export function runsOf(reading: PictureReading, page: PageContent): TextRun[] {
  const words = reading.lines.flat();
  const usualHeight = medianOf(words, (word) => word.lineHeight);
  const usualWeight = medianOf(words, (word) => word.weight);
  const isPoor =
    quantile(
      words.map((word) => word.confidence),
      0.25,
    ) < GOOD_PAGE_CONFIDENCE;
  return reading.lines.flatMap((line) =>
    splitAtGaps(line.filter((word) => !isSpeck(word))).flatMap((stretch) => {
      const measured = medianOf(stretch, (word) => word.lineHeight);
      const isUsual = Math.abs(measured - usualHeight) <= usualHeight * SIZE_TOLERANCE;
      const size = (isUsual ? usualHeight : measured) * EM;
      const top = medianOf(stretch, (word) => word.baseline) - size * ASCENT;
      const runs: GrowingRun[] = [];
      stretch.forEach((word, index) => {
        const box = inPoints({ ...word.box, top, bottom: top + size }, reading, page);
        const font = weightAt(stretch, index) > usualWeight * BOLD_WEIGHT ? BOLD : REGULAR;
        addWord(runs, { ...word, doubtful: isDoubtful(word, isPoor) }, box, font);
      });
      return runs;
    }),
  );
}

function isDoubtful(word: ScannedWord, onPoorPage: boolean): boolean {
  const { text, confidence } = word;
  if (word.scribbled) return true;
  if (!/\d/.test(text)) return !isLegible(word);
  return onPoorPage || confidence < FIGURE_CONFIDENCE || LETTER_IN_FIGURE.test(text);
}

function isSpeck({ text, confidence }: ScannedWord): boolean {
  return (confidence < SPECK_CONFIDENCE && SPECK.test(text)) || /^[|_~]+$/.test(text);
}

function medianOf(words: ScannedWord[], valueOf: (word: ScannedWord) => number): number {
  return quantile(words.map(valueOf), 0.5);
}

function splitAtGaps(line: ScannedWord[]): ScannedWord[][] {
  const stretches: ScannedWord[][] = [];
  line.forEach((word, index) => {
    const gap = word.box.left - (line[index - 1]?.box.right ?? -Infinity);
    if (gap > word.lineHeight * WIDE_GAP) stretches.push([]);
    stretches.at(-1)?.push(word);
  });
  return stretches;
}

/** A short word takes the weight of the next long one. */
function weightAt(words: ScannedWord[], index: number): number {
  const isLong = ({ text }: ScannedWord): boolean => text.length >= MIN_LETTERS_FOR_WEIGHT;
  return (words.slice(index).find(isLong) ?? words.findLast(isLong))?.weight ?? 0;
}

/** Carries on the last run, or starts another where the word looks different. */
function addWord(
  runs: GrowingRun[],
  word: ScannedWord & { doubtful: boolean },
  box: Box,
  font: Font,
): void {
  const concealed = word.struck ? 'struck' : undefined;
  let run = runs.at(-1);
  const end = run?.boxes.at(-2) ?? box.left;
  let left = Math.max(end, box.left);
  if (run) addGlyph(run, ' ', { ...box, left: end, right: left });
  if (run?.font !== font || run.concealed !== concealed) {
    run = { font, glyphs: [], codes: [], boxes: [], size: heightOf(box), angle: 0, lightness: 0 };
    if (concealed) run.concealed = concealed;
    runs.push(run);
  }
  const width = Math.max(box.right - left, 1);
  for (const [index, share] of roughWidths(word.text).entries()) {
    if (word.doubtful) (run.doubts ??= []).push(run.glyphs.length);
    addGlyph(run, word.text.charAt(index), { ...box, left, right: left + share * width });
    left += share * width;
  }
}

function addGlyph(run: GrowingRun, glyph: string, { left, top, right, bottom }: Box): void {
  run.glyphs.push(glyph);
  run.codes.push(glyph.charCodeAt(0));
  run.boxes.push(left, top, right, bottom);
}
