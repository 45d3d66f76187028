import { boxAround, grow, heightOf, touches, widthOf } from '../../boxes';
import type { Box } from '../../page-content';
import type { RenderedImage } from '../../pdfium/render';
import { inkStreaks } from './marks';
import { erase, inkShare, rowsIn } from './pixels';

/** In pixels, on a page 3,000 long. No letter has a stroke as long as a rule. */
const SMALLEST_GRID = { width: 400, height: 80 };
const SHORTEST_RULE = 70;
const THICKEST_RULE = 14;
/** A photograph or a dark band has more ink than a table. */
const MOST_INK = 0.3;

/** Finds the borders of tables among an upright page's marks, and erases them: OCR takes them for letters. */
export function liftGrids(picture: RenderedImage, marks: Box[]): Box[] {
  const rules = marks
    .filter(
      (mark) => widthOf(mark) >= SMALLEST_GRID.width && heightOf(mark) >= SMALLEST_GRID.height,
    )
    .filter((mark) => inkShare(picture, mark) <= MOST_INK)
    .flatMap((mark) => bordersIn(picture, mark));
  for (const { pieces } of rules) for (const piece of pieces) erase(picture, grow(piece, 1));
  return rules.map(({ box }) => box);
}

interface RuledLine {
  box: Box;
  /** A rule that is a little askew steps from one row of pixels to the next. */
  pieces: Box[];
}

/** The rules that meet another at a right angle, as an underline or a strike does not. */
function bordersIn(picture: RenderedImage, mark: Box): RuledLine[] {
  const rows = rowsIn(picture, mark);
  const columns = Array.from({ length: widthOf(mark) }, (_, x) =>
    Uint8Array.from(rows, (row) => row[x] ?? 0),
  );
  const level = rulesOf(longStreaks(rows, mark.left, mark.top), heightOf);
  const upright = rulesOf(longStreaks(columns, mark.top, mark.left).map(transposed), widthOf);
  const meeting = (rules: RuledLine[], others: RuledLine[]): RuledLine[] =>
    rules.filter(({ box }) => others.some((other) => touches(other.box, box)));
  return [...meeting(level, upright), ...meeting(upright, level)];
}

function longStreaks(rows: Uint8Array[], left: number, top: number): Box[] {
  return rows.flatMap((row, y) =>
    inkStreaks(row)
      .filter(([from, to]) => to - from >= SHORTEST_RULE)
      .map(([from, to]) => ({
        left: left + from,
        top: top + y,
        right: left + to,
        bottom: top + y + 1,
      })),
  );
}

function transposed({ left, top, right, bottom }: Box): Box {
  return { left: top, top: left, right: bottom, bottom: right };
}

function rulesOf(streaks: Box[], thicknessOf: (box: Box) => number): RuledLine[] {
  const rules: RuledLine[] = [];
  for (const streak of streaks) {
    const rule = rules.findLast(({ box }) => touches(box, streak));
    if (rule) {
      rule.box = boxAround([rule.box, streak]);
      rule.pieces.push(streak);
    } else {
      rules.push({ box: streak, pieces: [streak] });
    }
  }
  return rules.filter(({ box }) => thicknessOf(box) <= THICKEST_RULE);
}
