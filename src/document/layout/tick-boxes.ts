import { glyphBox, grow, holdsCentreOf, middleOf, widthOf } from '../boxes';
import type { Box, PageContent, TextRun } from '../page-content';
import { plainRun } from '../plain-run';
import { TICKED, UNTICKED } from './glyph-text';

const TICK = /^[xX×✓✔✕✖✗✘√●•■☒]$/;
/** A box is read as a letter of at most this size, so that it does not join two lines. */
const LARGEST_SIZE = 10;

interface BoxGlyph {
  run: TextRun;
  at: number;
  box: Box;
}

/** The runs, with each tick box as one character. A tick typed into a box becomes a part of it. */
export function withTickBoxes(runs: TextRun[], { tickBoxes }: PageContent): TextRun[] {
  const hasTypedBox = runs.some(({ glyphs }) => glyphs.includes(UNTICKED));
  if (!hasTypedBox && tickBoxes.length === 0) return runs;
  const glyphs = runs.flatMap(glyphsOf);
  const inside = (box: Box): BoxGlyph[] =>
    glyphs.filter((glyph) => textOf(glyph).trim() && holdsCentreOf(box, glyph.box));

  for (const typed of glyphs.filter((glyph) => textOf(glyph) === UNTICKED)) {
    const ticks = inside(typed.box).filter((glyph) => TICK.test(textOf(glyph)));
    if (ticks.length > 0) typed.run.glyphs[typed.at] = TICKED;
    ticks.forEach(erase);
  }
  const drawn = tickBoxes.flatMap(({ box, ticked }) => {
    const content = inside(grow(box, 1));
    const ticks = content.filter((glyph) => TICK.test(textOf(glyph)));
    const frames = content.filter((glyph) => textOf(glyph) === UNTICKED);
    // A square with a letter or a figure in it is a field to write in.
    if (content.length > ticks.length + frames.length) return [];
    content.forEach(erase);
    const size = Math.min(LARGEST_SIZE, widthOf(box));
    const line = { ...box, top: middleOf(box) - size / 2, bottom: middleOf(box) + size / 2 };
    return plainRun(ticked || ticks.length > 0 ? TICKED : UNTICKED, line);
  });
  return [...runs, ...drawn];
}

function glyphsOf(run: TextRun): BoxGlyph[] {
  return run.glyphs.map((_, at) => ({ run, at, box: glyphBox(run, at) }));
}

function textOf({ run, at }: BoxGlyph): string {
  return run.glyphs[at] ?? '';
}

function erase({ run, at }: BoxGlyph): void {
  run.glyphs[at] = '';
}
