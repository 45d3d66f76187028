import type { Box } from '../../page-content';
import type { RenderedImage } from '../../pdfium/render';
import { boxAround, grow, heightOf, middleOf, sharedWidth, widthOf } from '../../boxes';
import { erase, INK_LEVEL, inkShare, WHITE } from './pixels';

/** In pixels, on a page 3,000 long: from the smallest small print to a large heading. */
const LETTER_SIZE = { least: 9, most: 120 };
/** Letters that touch are one mark. */
const MAX_LETTER_ASPECT = 8;
const MAX_SPECK_AREA = 9;
/** A word in one stroke has more ink in its middle than a frame, and less than a dark band. */
const JOINED_UP_INK = { least: 0.1, most: 0.7 };

/** Ink in one row of pixels, from `left` up to `right`. */
interface Streak {
  left: number;
  right: number;
  mark: InkMark;
}

interface InkMark {
  box: Box;
  mergedInto?: InkMark;
}

/** The bounds of each connected patch of ink. */
export function findMarks({ width, height, data }: RenderedImage): Box[] {
  const marks: InkMark[] = [];
  let above: Streak[] = [];
  for (let y = 0; y < height; y++) {
    const streaks: Streak[] = [];
    let first = 0;
    for (const [left, right] of inkStreaks(data.subarray(y * width, (y + 1) * width))) {
      let mark: InkMark = { box: { left, top: y, right, bottom: y + 1 } };
      while ((above[first]?.right ?? Infinity) < left) first++;
      let next = first;
      for (let touched = above[next]; touched && touched.left <= right; touched = above[++next]) {
        mark = merge(mark, touched.mark);
      }
      if (next === first) marks.push(mark);
      streaks.push({ left, right, mark });
    }
    above = streaks;
  }
  return marks.filter((mark) => !mark.mergedInto).map((mark) => mark.box);
}

/** The start and end of each stretch of ink in a row. */
export function inkStreaks(row: Uint8Array): [number, number][] {
  const streaks: [number, number][] = [];
  for (let x = 0; x < row.length; x++) {
    const start = x;
    while (x < row.length && (row[x] ?? WHITE) < INK_LEVEL) x++;
    if (x > start) streaks.push([start, x]);
  }
  return streaks;
}

function merge(mark: InkMark, other: InkMark): InkMark {
  let root = other;
  while (root.mergedInto) root = root.mergedInto;
  if (root === mark) return root;
  root.box = boxAround([root.box, mark.box]);
  mark.mergedInto = root;
  return root;
}

/** Clears the dust of a fax or a photocopy. On a clean page, marks so small are full stops. */
export function eraseSpeckle(picture: RenderedImage, marks: Box[]): void {
  const specks = marks.filter((mark) => widthOf(mark) * heightOf(mark) <= MAX_SPECK_AREA);
  if (specks.length < marks.length / 2) return;
  for (const speck of specks) erase(picture, grow(speck, 1));
}

/** Whether a mark has the size of a letter, whichever way the page is turned. */
export function isLetterSized(mark: Box): boolean {
  const longer = Math.max(widthOf(mark), heightOf(mark));
  const shorter = Math.min(widthOf(mark), heightOf(mark));
  return (
    longer >= LETTER_SIZE.least &&
    shorter <= LETTER_SIZE.most &&
    longer <= shorter * MAX_LETTER_ASPECT
  );
}

/** The marks of an upright page that look like print or handwriting, and not like specks or frames. */
export function writingAmong(marks: Box[], picture: RenderedImage): Box[] {
  const joinedUp = marks.filter((mark) => isJoinedUp(mark, picture));
  return [...new Set([...lettersInRows(marks), ...joinedUp])];
}

function isJoinedUp(mark: Box, picture: RenderedImage): boolean {
  const height = heightOf(mark);
  if (height < LETTER_SIZE.least * 2 || height > LETTER_SIZE.most || widthOf(mark) < height * 2)
    return false;
  const ink = inkShare(picture, grow(mark, -height / 4));
  return ink > JOINED_UP_INK.least && ink < JOINED_UP_INK.most;
}

function lettersInRows(marks: Box[]): Box[] {
  const letters = marks.filter(isLetterSized).sort((a, b) => a.top - b.top);
  const inRows = new Set<Box>();
  for (const [index, letter] of letters.entries()) {
    const middle = middleOf(letter);
    let next = index + 1;
    for (let other = letters[next]; other && other.top < middle; other = letters[++next]) {
      if (areNeighbours(letter, other)) inRows.add(letter).add(other);
    }
  }
  return [...inRows];
}

function areNeighbours(a: Box, b: Box): boolean {
  const lower = Math.min(heightOf(a), heightOf(b));
  const gap = -sharedWidth(a, b);
  return gap >= -1 && gap < lower / 2 && Math.max(heightOf(a), heightOf(b)) < lower * 2;
}
