import type { Document, Page, Rect } from '../document/document';
import { unionOf } from '../document/places';
import { PROBLEMS } from '../document/recovery/scans/problems';
import { grow, touches } from './geometry';
import { wordsOn } from './texts';

/** In points. */
const MARGIN = 3;
const SMALLEST_SIDE = 8;
/** A wider gap between two words, in heights of their line, may hold handwriting. */
const WORD_GAP = 2;

/** Whether all that kept the page from being read is a picture: a plan, a photograph, handwriting. */
export function hasUnreadPicture({ problem }: Page): boolean {
  return problem === PROBLEMS.picture || problem === PROBLEMS.part;
}

/** A page's pictures, but for the words that were read in them or are printed over them. */
export function unreadParts(document: Document, page: Page, pictures: Rect[]): Rect[] {
  const furniture = document.furniture
    .map(({ rect }) => rect)
    .filter((rect) => rect.page === page.number);
  const read = [...phrasesOn(document, page), ...furniture].map((rect) =>
    grow(rect, MARGIN / page.width, MARGIN / page.height),
  );
  const isWorthRemoving = ({ width, height }: Rect): boolean =>
    Math.min(width * page.width, height * page.height) >= SMALLEST_SIDE;
  return read.reduce(
    (parts, hole) => parts.flatMap((part) => cut(part, hole)).filter(isWorthRemoving),
    pictures,
  );
}

function phrasesOn(document: Document, page: Page): Rect[] {
  const phrases: Rect[] = [];
  for (const { rect: word } of wordsOn(document, page, /\S+/g)) {
    const last = phrases.at(-1);
    const reach = (WORD_GAP * word.height * page.height) / page.width;
    const goesOn = last && touches(last, grow(word, reach, -word.height / 3));
    if (goesOn) phrases[phrases.length - 1] = unionOf(last, word);
    else phrases.push(word);
  }
  return phrases;
}

/** What is left of a rect over, under and on either side of a hole. */
function cut(rect: Rect, hole: Rect): Rect[] {
  if (!touches(rect, hole)) return [rect];
  const top = Math.max(rect.y, hole.y);
  const bottom = Math.min(rect.y + rect.height, hole.y + hole.height);
  const level = { ...rect, y: top, height: bottom - top };
  const right = hole.x + hole.width;
  return [
    { ...rect, height: top - rect.y },
    { ...rect, y: bottom, height: rect.y + rect.height - bottom },
    { ...level, width: hole.x - rect.x },
    { ...level, x: right, width: rect.x + rect.width - right },
  ];
}
