import { endsSentence, LONG_LINE } from './joints';
import { carriesOn, linesOf, type PrintedLine } from './lines';
import { phrasesOf } from './phrases';
import type { Sheet } from './sheet';
import type { PrintedWord } from './word';

const LINE_NUMBER = /^\d{1,4}\.?$/;
/** Every line has a number, or every fifth or tenth. */
const STEPS = [1, 5, 10];
/** OCR misses or misreads a few. */
const LEAST_IN_STEP = 0.7;
const FEWEST_NUMBERS = 3;
const FEWEST_RULED = 20;
/** The numbers of a list stand between sentences. So many of these must stand inside one. */
const INSIDE_SENTENCES = { count: 2, share: 0.25 };
/** As a multiple of the font's size. */
const SAME_MARGIN = 0.5;

interface NumberedLine {
  number: PrintedWord;
  isInSentence: boolean;
  isAlone: boolean;
  /** The index of its line. */
  at: number;
}

/** Leaves out the numbers that count a page's lines down its margin, as on many printed forms. */
export function dropLineNumbers(sheets: Sheet[]): void {
  dropFromMargin(sheets, numbersOnLeft);
  dropFromMargin(sheets, numbersOnRight);
}

function dropFromMargin(
  sheets: Sheet[],
  numbersOf: (lines: PrintedLine[]) => NumberedLine[],
): void {
  const found = sheets.map(({ lines }) => ifCounting(numbersOf(lines)));
  const margin = found.find(countsLines)?.[0]?.number;
  if (!margin) return;
  // A page of blanks to fill in has no sentence to tell by, and goes by the others.
  const isInMargin = ({ number }: NumberedLine): boolean =>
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

function countsLines(numbered: NumberedLine[]): boolean {
  const inside = numbered.filter(({ isInSentence }) => isInSentence).length;
  const isInSentences =
    numbered.length >= FEWEST_NUMBERS &&
    inside >= Math.max(INSIDE_SENTENCES.count, INSIDE_SENTENCES.share * numbered.length);
  return isInSentences || countsInFives(numbered) || isEvenlyRuled(numbered);
}

/** No list goes 5, 10, 15 with about as many lines between its numbers. */
function countsInFives(numbered: NumberedLine[]): boolean {
  const isFifth = ({ number, at }: NumberedLine, index: number): boolean => {
    const before = numbered[index - 1];
    if (Number(number.text) % 5 !== 0 || number.text.endsWith('.')) return false;
    if (!before) return true;
    const step = Number(number.text) - Number(before.number.text);
    return at - before.at <= step && at - before.at >= step / 2;
  };
  return numbered.length > 1 && numbered.every(isFifth);
}

/** A court's paper has its numbers at even steps, whether or not a line of text stands beside one. */
function isEvenlyRuled(numbered: NumberedLine[]): boolean {
  const steps = numbered
    .slice(1)
    .map(({ number }, at) => number.top - (numbered[at]?.number.top ?? 0));
  const isEven = steps.every((step) => Math.abs(step - (steps[0] ?? 0)) < 1);
  return numbered.length >= FEWEST_RULED && isEven && numbered.some(({ isAlone }) => isAlone);
}

/** The figures that open lines, and stand left of all else on the lines between them. */
function numbersOnLeft(lines: PrintedLine[]): NumberedLine[] {
  const opensWithFigure = ({ words }: PrintedLine): boolean =>
    LINE_NUMBER.test(words[0]?.text ?? '');
  const span = lines.slice(
    lines.findIndex(opensWithFigure),
    lines.findLastIndex(opensWithFigure) + 1,
  );
  const textLeft = Math.min(
    ...span.map((line) => line.words[opensWithFigure(line) ? 1 : 0]?.left ?? Infinity),
  );
  return lines.flatMap((line, at): NumberedLine[] => {
    const [number, next] = line.words;
    if (!number || !opensWithFigure(line) || number.right > textLeft) return [];
    const isInSentence = isCutOff(lines[at - 1]?.text ?? '') && carriesOn(next?.text ?? '');
    return [{ number, at, isInSentence, isAlone: !next }];
  });
}

/** The figures that close lines, and stand right of all else. */
function numbersOnRight(lines: PrintedLine[]): NumberedLine[] {
  const closesWithFigure = ({ words }: PrintedLine): boolean =>
    /^\d{1,4}$/.test(words.at(-1)?.text ?? '');
  const textRight = Math.max(
    ...lines.map((line) => line.words.at(closesWithFigure(line) ? -2 : -1)?.right ?? 0),
  );
  return lines.flatMap((line, at): NumberedLine[] => {
    const number = line.words.at(-1);
    if (!number || !closesWithFigure(line) || number.left < textRight) return [];
    const words = line.text.replace(/\s*\d+$/, '');
    const isInSentence = isCutOff(words) && carriesOn(lines[at + 1]?.text ?? '');
    return [{ number, at, isInSentence, isAlone: !words }];
  });
}

function isCutOff(text: string): boolean {
  return text.length >= LONG_LINE && !endsSentence(text) && !text.endsWith(',');
}

/** The numbers, if they count up evenly. */
function ifCounting(numbered: NumberedLine[]): NumberedLine[] {
  const values = numbered.map(({ number }) => parseInt(number.text));
  const steps = values.slice(1).map((value, at) => value - (values[at] ?? 0));
  const countsBy = (step: number): boolean =>
    steps.filter((each) => each === step).length >= LEAST_IN_STEP * steps.length;
  return STEPS.some(countsBy) ? numbered : [];
}
