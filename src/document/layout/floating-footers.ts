import { middleOf } from '../boxes';
import type { PrintedLine } from './lines';
import { holdsPageNumber } from './page-numbers';
import { differsOnlyByPage, isSmallPrint, lettersOf, readsLikeContent } from './repeats';
import type { Sheet } from './sheet';

interface Placed {
  line: PrintedLine;
  sheet: Sheet;
  /** How many lines of the document come before it. */
  position: number;
}

const MOST_LINES_BESIDE_NUMBER = 5;
const FEWEST_REPEATS = 3;
/** A sentence must stand beside this share of all page numbers. */
const SHARE_FOR_SENTENCE = 0.4;
const MOST_PAGES_APART = 3;
const NEIGHBOURS = [-2, -1, 1, 2];
/** As a multiple of the font's size. */
const FURTHEST_FROM_NUMBER = 5;

/**
 * A document that was paged twice has its old footers anywhere, but always beside a page number.
 * A footer that is a sentence stays in the text once.
 */
export function findFloatingLines(sheets: Sheet[], pageNumbers: Set<PrintedLine>): PrintedLine[] {
  let position = 0;
  const all = sheets.flatMap((sheet) =>
    sheet.lines.map((line) => ({ line, sheet, position: position++ })),
  );
  const fewestForSentence = Math.max(FEWEST_REPEATS + 1, SHARE_FOR_SENTENCE * pageNumbers.size);
  const anchors = [
    ...all.filter(({ line }) => pageNumbers.has(line)),
    ...keepRepeated(
      all.filter(({ line }) => holdsPageNumber(line)),
      fewestForSentence,
    ),
  ];
  const found = [anchors];
  for (const step of [-1, 1]) {
    let known = anchors;
    for (let distance = 1; distance <= MOST_LINES_BESIDE_NUMBER; distance++) {
      const next = known.flatMap((placed) => adjoining(placed, all[placed.position + step]));
      known = keepRepeated(next, fewestForSentence);
      found.push(known);
    }
  }
  const lines = found.flat();
  const firstSentence = lines
    .filter(isSentence)
    .reduce((first, each) => Math.min(first, each.position), Infinity);
  const isFirstOfItsKind = ({ position: at }: Placed): boolean =>
    Math.abs(at - firstSentence) < MOST_LINES_BESIDE_NUMBER;
  return lines
    .filter((placed) => pageNumbers.has(placed.line) || !isFirstOfItsKind(placed))
    .map(({ line }) => line);
}

function adjoining(known: Placed, next: Placed | undefined): Placed[] {
  if (!next) return [];
  const { line, sheet } = next;
  const isNear = Math.abs(middleOf(line) - middleOf(known.line)) < FURTHEST_FROM_NUMBER * line.size;
  return (isNear || sheet !== known.sheet) && lettersOf(line.text) ? [next] : [];
}

function isSentence({ line, sheet }: Placed): boolean {
  return (readsLikeContent(line) || /\p{Ll}{4}\.$/u.test(line.text)) && !isSmallPrint(line, sheet);
}

/** The lines that are common among these, and that one of their neighbours repeats. */
function keepRepeated(candidates: Placed[], fewestForSentence: number): Placed[] {
  const groups = Map.groupBy(candidates, ({ line }) => lettersOf(line.text));
  return candidates.filter((placed, at) => {
    const { line, sheet } = placed;
    const repeats = groups.get(lettersOf(line.text))?.length ?? 0;
    if (repeats < FEWEST_REPEATS || (repeats < fewestForSentence && isSentence(placed)))
      return false;
    return NEIGHBOURS.some((step) => {
      const other = candidates[at + step];
      if (!other || Math.abs(other.sheet.page.number - sheet.page.number) > MOST_PAGES_APART)
        return false;
      return differsOnlyByPage(line.text, other.line.text, holdsPageNumber(line) ? step : 0);
    });
  });
}
