import { heightOf } from '../boxes';
import type { Furniture } from '../document';
import type { Box, Concealment, PageContent, TextRun } from '../page-content';
import { plainRun } from '../plain-run';
import { cutRuns, markCellEdges } from './cell-edges';
import { withBlanksFilled } from './fill-ins';
import { tidyGlyphs } from './glyph-text';
import { linesOf, type PrintedLine } from './lines';
import { eraseOverprints } from './overprints';
import { phrasesOf } from './phrases';
import { markRaised } from './raised';
import { commonest } from '../statistics';
import { withTickBoxes } from './tick-boxes';
import { separateWatermarks } from './watermarks';
import { quarterTurn, upright, wordsOf, type PageSize } from './word';

/** A page as lines, turned so that most of its writing is upright. */
export interface Sheet extends PageSize {
  page: PageContent;
  /** From the top down, each across the whole page. */
  lines: PrintedLine[];
  /** Writing in other directions, such as a note up the margin. */
  sideways: PrintedLine[];
  rules: Box[];
  furniture: Furniture[];
}

/** A person sees that something was taken out here, so it leaves a gap in its sentence. */
const LEAVES_GAP = new Set<Concealment | undefined>([
  'struck',
  'overflow',
  'under-shape',
  'under-image',
  'under-annotation',
]);
const TALLEST_GAP_IN_LINE = 2;
const TURNS = [0, 90, 180, 270];

export function sheetOf(page: PageContent): Sheet {
  page.runs.forEach(tidyGlyphs);
  eraseOverprints(page.runs);
  const cut = cutRuns(page.runs);
  const shown = page.runs.filter(({ concealed }) => !concealed || LEAVES_GAP.has(concealed));
  const weigh = ({ glyphs }: TextRun): number => glyphs.length;
  const bodySize = commonest(shown, ({ size }) => Math.round(size), weigh) ?? 0;
  const { text, watermarks } = separateWatermarks(shown, page, bodySize);
  const turn = commonest(text, ({ angle }) => quarterTurn(angle), weigh) ?? 0;
  const blackedOut = page.blackBoxes
    .filter((box) => turn === 0 && heightOf(box) < TALLEST_GAP_IN_LINE * bodySize)
    .map((box): TextRun => ({ ...plainRun('█', box), concealed: 'under-shape' }));
  const runs = [...withTickBoxes(text, page), ...blackedOut];
  const rules = page.rules.map((rule) => upright(rule, turn, page));

  const linesAt = (wanted: number): PrintedLine[] => {
    const words = wordsOf(
      runs.filter(({ angle }) => quarterTurn(angle) === wanted),
      page,
    );
    for (const word of words) if (word.run.concealed) word.text = '';
    markRaised(words);
    markCellEdges(words, wanted === turn ? rules : [], cut);
    return linesOf(phrasesOf(withBlanksFilled(words)));
  };
  const isOnItsSide = turn % 180 !== 0;
  return {
    page,
    width: isOnItsSide ? page.height : page.width,
    height: isOnItsSide ? page.width : page.height,
    lines: linesAt(turn),
    sideways: TURNS.filter((other) => other !== turn).flatMap(linesAt),
    rules,
    furniture: watermarks,
  };
}
