import { endsSentence, LONG_LINE } from './joints';
import { carriesOn, linesOf, type Line } from './lines';
import { phrasesOf } from './phrases';
import type { Sheet } from './sheet';
import type { Word } from './word';

const LINE_NUMBER = /^\d{1,4}\.?$/;
/** Every line has a number, or every fifth or tenth. */
const STEPS = [1, 5, 10];
/** OCR misses or misreads a few. */
const LEAST_IN_STEP = 0.7;
const FEWEST_NUMBERS = 3;
/** The numbers of a list stand between sentences. So many of these must stand inside one. */
const INSIDE_SENTENCES = { count: 2, share: 0.25 };
/** As a multiple of the font's size. */
const SAME_MARGIN = 0.5;

interface Numbered {
  number: Word;
  isInSentence: boolean;
}

/** Leaves out the numbers that count a page's lines down its margin, as on many printed forms. */
export function dropLineNumbers(sheets: Sheet[]): void {
  const found = sheets.map(({ lines }) => countingNumbers(lines));
  const margin = found.find(countsLines)?.[0]?.number;
  if (!margin) return;
  // A page of blanks to fill in has no sentence to tell by, and goes by the others.
  const isInMargin = ({ number }: Numbered): boolean =>
    Math.abs(number.right - margin.right) < SAME_MARGIN * margin.run.size ||
    Math.abs(number.left - margin.left) < SAME_MARGIN * margin.run.size;
  sheets.forEach((sheet, at) => {
    const numbered = found[at] ?? [];
    if (numbered.length === 0 || !(countsLines(numbered) || numbered.every(isInMargin))) return;
    const numbers = new Set(numbered.map(({ number }) => number));
    const words = sheet.lines
      .flatMap(({ phrases }) => phrases)
      .sort((a, b) => a.order - b.order)
      .flatMap((phrase) => phrase.words.filter((word) => !numbers.has(word)));
    sheet.lines = linesOf(phrasesOf(words));
  });
}

function countsLines(numbered: Numbered[]): boolean {
  const inside = numbered.filter(({ isInSentence }) => isInSentence).length;
  return (
    numbered.length >= FEWEST_NUMBERS &&
    inside >= Math.max(INSIDE_SENTENCES.count, INSIDE_SENTENCES.share * numbered.length)
  );
}

/** The figures that open lines, stand left of all else on the lines between them, and count up evenly. */
function countingNumbers(lines: Line[]): Numbered[] {
  const opensWithFigure = ({ words }: Line): boolean => LINE_NUMBER.test(words[0]?.text ?? '');
  const span = lines.slice(
    lines.findIndex(opensWithFigure),
    lines.findLastIndex(opensWithFigure) + 1,
  );
  const textLeft = Math.min(
    ...span.map((line) => line.words[opensWithFigure(line) ? 1 : 0]?.left ?? Infinity),
  );
  const numbered = lines.flatMap((line, at): Numbered[] => {
    const [number, next] = line.words;
    if (!number || !opensWithFigure(line) || number.right > textLeft) return [];
    const above = lines[at - 1]?.text ?? '';
    const isCutOff = above.length >= LONG_LINE && !endsSentence(above) && !above.endsWith(',');
    return [{ number, isInSentence: isCutOff && carriesOn(next?.text ?? '') }];
  });
  const values = numbered.map(({ number }) => parseInt(number.text));
  const steps = values.slice(1).map((value, at) => value - (values[at] ?? 0));
  const countsBy = (step: number): boolean =>
    steps.filter((each) => each === step).length >= LEAST_IN_STEP * steps.length;
  return STEPS.some(countsBy) ? numbered : [];
}
