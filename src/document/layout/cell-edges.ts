import { BoxIndex } from '../box-index';
import { heightOf, middleOf, widthOf } from '../boxes';
import type { Box, TextRun } from '../page-content';
import { onOneLine } from './phrases';
import type { PrintedWord } from './word';

/** As multiples of the font's size. */
const WIDEST_GAP = 1.4;
const TALLEST_COMB = 1.2;

/** The runs that end where a frame cuts the rest of their text off. */
export function cutRuns(runs: TextRun[]): Set<TextRun> {
  const isCutOff = (run: TextRun | undefined): boolean =>
    run?.concealed === 'overflow' || run?.concealed === 'clipped';
  const cut = runs.filter(({ concealed, boxes, size }, at) => {
    const rest = runs[at + 1];
    if (concealed || !rest || !isCutOff(rest) || !rest.glyphs.join('').trim()) return false;
    return Math.abs((rest.boxes[0] ?? 0) - (boxes.at(-2) ?? 0)) < size;
  });
  // The digits that show are not the whole figure.
  for (const run of cut) {
    const isInFigure = /^\d[.,]?\d/.test(
      (run.glyphs.at(-1) ?? '') + (runs[runs.indexOf(run) + 1]?.glyphs.join('') ?? ''),
    );
    if (isInFigure || /\d[.,]$/.test(run.glyphs.join('')))
      (run.doubts ??= []).push(run.glyphs.length - 1);
  }
  return new Set(cut);
}

/** Marks the words that end a cell although the next cell's text stands close: at a border, or cut off. */
export function markCellEdges(words: PrintedWord[], rules: Box[], cut: Set<TextRun>): void {
  const uprights = rules.filter((rule) => heightOf(rule) > widthOf(rule));
  if (uprights.length === 0 && cut.size === 0) return;
  const index = new BoxIndex(uprights, (rule) => rule);
  words.forEach((word, at) => {
    const next = words[at + 1];
    const { size } = word.run;
    if (next?.run !== word.run && cut.has(word.run)) word.endsCell = true;
    if (!next || (next.spaced && next.left - word.right < size / 2)) return;
    if (next.left - word.right > WIDEST_GAP * size || !onOneLine(word, next)) return;
    const y = middleOf(word);
    const between = index.touching({ left: word.right, right: next.left, top: y, bottom: y });
    const isBorder = (rule: Box): boolean => heightOf(rule) > TALLEST_COMB * size;
    if (next.left > word.right && between.some(isBorder)) word.endsCell = true;
  });
}
