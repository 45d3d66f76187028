import { middleOf } from '../boxes';
import type { Line } from './lines';
import { holdsPageNumber } from './page-numbers';
import { differsOnlyByPage, isSmallPrint, lettersOf, readsLikeContent } from './repeats';
import type { Sheet } from './sheet';

interface Placed {
  line: Line;
  sheet: Sheet;
  /** How many lines of the document come before it. */
  position: number;
}

const MOST_LINES_BESIDE_NUMBER = 3;
const FEWEST_REPEATS = 3;
const MOST_PAGES_APART = 3;
const NEIGHBOURS = [-2, -1, 1, 2];
/** As a multiple of the font's size. */
const FURTHEST_FROM_NUMBER = 5;

/** A document that was paged twice has its old footers anywhere, but always beside a page number. */
export function findFloatingLines(sheets: Sheet[], pageNumbers: Set<Line>): Line[] {
  let position = 0;
  const all = sheets.flatMap((sheet) =>
    sheet.lines.map((line) => ({ line, sheet, position: position++ })),
  );
  const anchors = [
    ...all.filter(({ line }) => pageNumbers.has(line)),
    ...keepRepeated(all.filter(({ line }) => holdsPageNumber(line))),
  ];
  const found = [anchors];
  for (const step of [-1, 1]) {
    let known = anchors;
    for (let distance = 1; distance <= MOST_LINES_BESIDE_NUMBER; distance++) {
      known = keepRepeated(
        known.flatMap((placed) => adjoining(placed, all[placed.position + step])),
      );
      found.push(known);
    }
  }
  return found.flat().map(({ line }) => line);
}

function adjoining(known: Placed, next: Placed | undefined): Placed[] {
  if (!next) return [];
  const { line, sheet } = next;
  const isNear = Math.abs(middleOf(line) - middleOf(known.line)) < FURTHEST_FROM_NUMBER * line.size;
  const isContent =
    (readsLikeContent(line) || /\p{Ll}{4}\.$/u.test(line.text)) && !isSmallPrint(line, sheet);
  return (isNear || sheet !== known.sheet) && !isContent && lettersOf(line.text) ? [next] : [];
}

/** The lines that are common among these, and that one of their neighbours repeats. */
function keepRepeated(candidates: Placed[]): Placed[] {
  const groups = Map.groupBy(candidates, ({ line }) => lettersOf(line.text));
  return candidates.filter(({ line, sheet }, at) => {
    const isRepeatedAt = (step: number): boolean => {
      const other = candidates[at + step];
      if (!other || Math.abs(other.sheet.page.number - sheet.page.number) > MOST_PAGES_APART)
        return false;
      return differsOnlyByPage(line.text, other.line.text, holdsPageNumber(line) ? step : 0);
    };
    const repeats = groups.get(lettersOf(line.text))?.length ?? 0;
    return repeats >= FEWEST_REPEATS && NEIGHBOURS.some(isRepeatedAt);
  });
}
