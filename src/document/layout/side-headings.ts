import { boxAround, middleOf, widthOf } from '../boxes';
import { parseLabel } from '../clauses/labels';
import { carriesOn, linesOf, type PrintedLine } from './lines';
import { onOneLine, type PaintedPhrase } from './phrases';

/** The widest that the headings' column is, as a share of the text's. */
const WIDEST_SHARE = 0.4;
const FEWEST_HEADINGS = 2;
const LEAST_LEVEL = 0.75;

/**
 * Where a narrow column holds the headings of the clauses beside it, each heading and then its
 * clause, from the top down.
 */
export function underSideHeadings(
  left: PaintedPhrase[],
  right: PaintedPhrase[],
): PaintedPhrase[][] | undefined {
  if (widthOf(boxAround(left)) > WIDEST_SHARE * widthOf(boxAround(right))) return undefined;
  const [margin, text] = [linesOf(left), linesOf(right)];
  const numbered = margin.filter((line) => parseLabel(line.text));
  const headings = numbered.length >= FEWEST_HEADINGS ? numbered : margin.filter(standsApart);
  const openings = headings.flatMap(
    (heading) => text.find((line) => onOneLine(line, heading) && !carriesOn(line.text)) ?? [],
  );
  if (openings.length < Math.max(FEWEST_HEADINGS, LEAST_LEVEL * headings.length)) return undefined;
  const tops = [-Infinity, ...headings.map(({ top }) => top), Infinity];
  return tops.slice(1).flatMap((bottom, at) => {
    const isHere = (phrase: PaintedPhrase): boolean =>
      middleOf(phrase) >= (tops[at] ?? 0) && middleOf(phrase) < bottom;
    return [left.filter(isHere), right.filter(isHere)];
  });
}

function standsApart(line: PrintedLine, at: number, lines: PrintedLine[]): boolean {
  return line.top - (lines[at - 1]?.bottom ?? -Infinity) > line.size;
}
