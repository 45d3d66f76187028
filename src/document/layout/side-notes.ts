import { boxAround, sharedHeight, sharedWidth, widthOf } from '../boxes';
import { carriesOn, linesOf, type PrintedLine } from './lines';
import { onOneLine, type PaintedPhrase } from './phrases';

/** How a word processor opens the balloons that it prints beside tracked changes. */
const BALLOON =
  /^(?:Deleted|Formatted(?: Table)?|Comment(?:ed)? \[\w+\]|Moved (?:up|down) \[\d+\]):/;
const DELETION = /^(?:Deleted|Moved (?:up|down) \[\d+\]):/;
/** As multiples of the font's size. */
const WIDEST_GAP = { down: 0.7, across: 2 };
const FEWEST_LINES = 3;

/**
 * Parts a page's lines into its body and what stands beside that: balloons, and boxes that a
 * paragraph flows around. The words of a deletion's balloon are struck out.
 */
export function separateSideNotes(lines: PrintedLine[]): {
  body: PrintedLine[];
  notes: PrintedLine[][];
} {
  if (lines.every(({ phrases }) => phrases.length === 1)) return { body: lines, notes: [] };
  const blocks = blocksOf(lines.flatMap(({ phrases }) => phrases));
  const paragraphs = blocks.filter((block) => block.length > FEWEST_LINES);
  const notes = blocks.filter(
    (block) => isBalloon(block, blocks) || paragraphs.some((other) => isFlowedAround(block, other)),
  );
  if (notes.length === 0) return { body: lines, notes: [] };
  for (const word of notes
    .filter(isDeletion)
    .flat()
    .flatMap(({ words }) => words)) {
    word.run.concealed = 'struck';
    word.text = '';
  }
  const body = blocks.filter((block) => !notes.includes(block)).flat();
  return { body: linesOf(body), notes: notes.map(linesOf) };
}

/** Phrases that were painted one after another, as the lines of a paragraph are. */
function blocksOf(phrases: PaintedPhrase[]): PaintedPhrase[][] {
  const blocks: PaintedPhrase[][] = [];
  let last: PaintedPhrase | undefined;
  for (const phrase of phrases.toSorted((a, b) => a.order - b.order)) {
    if (!last || !follows(last, phrase) || BALLOON.test(openingOf(phrase))) blocks.push([]);
    blocks.at(-1)?.push(phrase);
    last = phrase;
  }
  return blocks;
}

function follows(last: PaintedPhrase, next: PaintedPhrase): boolean {
  const across = (next.left - last.right) / next.size;
  if (onOneLine(last, next)) return next.left > last.left && across < WIDEST_GAP.across;
  return next.top > last.top && next.top - last.bottom < WIDEST_GAP.down * next.size && across < 0;
}

function openingOf(phrase: PaintedPhrase | undefined): string {
  return (phrase?.words.slice(0, 3) ?? []).map(({ text }) => text).join(' ');
}

function isDeletion([first]: PaintedPhrase[]): boolean {
  return DELETION.test(openingOf(first));
}

/** A balloon is in small print, to the right of all the larger print. */
function isBalloon([first]: PaintedPhrase[], blocks: PaintedPhrase[][]): boolean {
  if (!first || !BALLOON.test(openingOf(first))) return false;
  const larger = blocks.flat().filter(({ size }) => size > first.size);
  return larger.length > 0 && first.left > boxAround(larger).right;
}

/** Whether a sentence of the paragraph runs from beside the block to the full width above or below it. */
function isFlowedAround(block: PaintedPhrase[], paragraph: PaintedPhrase[]): boolean {
  if (block.length < FEWEST_LINES || block === paragraph) return false;
  const box = boxAround(block);
  const beside = paragraph.filter((phrase) => sharedHeight(phrase, box) > 0);
  const isProse = (phrases: PaintedPhrase[]): boolean =>
    phrases.filter((phrase) => carriesOn(openingOf(phrase))).length >= FEWEST_LINES - 1;
  const spansBoth = (phrase: PaintedPhrase): boolean =>
    sharedWidth(phrase, box) > widthOf(box) / 2 && sharedWidth(phrase, boxAround(beside)) > 0;
  return (
    isProse(beside) &&
    beside.every((phrase) => sharedWidth(phrase, box) < 0) &&
    paragraph.some(spansBoth)
  );
}
