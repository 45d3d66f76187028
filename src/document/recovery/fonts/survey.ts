import type { Font, PageContent, TextRun } from '../../page-content';

/** A wider gap than this, in ems, parts two words. */
const WORD_GAP = 0.17;
const SAMPLED_GLYPHS = 8000;
const COMMON_CODES = 1024;

/** One code of one font, however often it is used. */
export interface Glyph {
  font: UsedFont;
  code: number;
  /** What the file says that it means. */
  claimed: string;
  /** In ems. */
  advance: number;
}

export interface UsedFont extends Font {
  glyphs: Map<number, Glyph>;
  oddCodes: Set<number>;
  uses: { page: PageContent; run: TextRun }[];
}

/** Glyphs that stand together. They may come from several fonts. */
export type GlyphWord = Glyph[];

interface FontTally {
  font: UsedFont;
  total: number;
  /** By code: quicker to ask than `font.glyphs`. */
  isKnown: Uint8Array;
}

interface Survey {
  /** By id. */
  fonts: Map<string, UsedFont>;
  /** Enough of a long document to judge its fonts by: the start of each, and every glyph in use. */
  sample: Pick<PageContent, 'runs'>[];
}

/** This sees every glyph of every document, so it does no more than it must. */
export function surveyFonts(pages: PageContent[]): Survey {
  const tallies = new Map<string, FontTally>();
  const sample = pages.map((page) => {
    const sampled = new Set<TextRun | undefined>();
    page.runs.forEach((run, index) => {
      const tally = tallies.get(run.font.id) ?? startTally(run.font);
      tallies.set(run.font.id, tally);
      tally.font.uses.push({ page, run });
      // Each thread has found the odd digits of its own pages.
      for (const code of run.font.oddDigits ?? []) tally.font.oddCodes.add(code);
      if (addGlyphs(tally, run) || tally.total < SAMPLED_GLYPHS) {
        // A word may start or end in the run beside it.
        sampled
          .add(page.runs[index - 1])
          .add(run)
          .add(page.runs[index + 1]);
      }
      tally.total += run.codes.length;
    });
    return { runs: [...sampled].filter((run) => run !== undefined) };
  });
  return { fonts: new Map([...tallies].map(([id, { font }]) => [id, font])), sample };
}

function startTally(font: Font): FontTally {
  const used = { ...font, glyphs: new Map<number, Glyph>(), oddCodes: new Set<number>(), uses: [] };
  return { font: used, total: 0, isKnown: new Uint8Array(COMMON_CODES) };
}

/** Returns whether the run has a glyph that is new. */
function addGlyphs({ font, isKnown }: FontTally, run: TextRun): boolean {
  const before = font.glyphs.size;
  for (let index = 0; index < run.codes.length; index++) {
    const code = run.codes[index] ?? 0;
    if (isKnown[code] === 1 || font.glyphs.has(code)) continue;
    isKnown[code] = 1;
    const advance = (endOf(run, index) - startOf(run, index)) / run.size;
    font.glyphs.set(code, { font, code, advance, claimed: run.glyphs[index] ?? '' });
  }
  return font.glyphs.size > before;
}

/** Each different word of the document, once. */
export function distinctWords(
  pages: Pick<PageContent, 'runs'>[],
  fonts: Map<string, UsedFont>,
  isSpace: (glyph: Glyph) => boolean,
): GlyphWord[] {
  const inked = [...fonts.values()].flatMap(({ glyphs }) =>
    [...glyphs.values()].filter((glyph) => !isSpace(glyph)),
  );
  const ids = new Map(inked.map((glyph, index) => [glyph, index + 1]));
  // By a hash, for speed: a collision only costs one sample.
  const words = new Map<number, GlyphWord>();
  let word: GlyphWord = [];
  let hash = 0;
  const endWord = (): void => {
    if (word.length === 0) return;
    if (!words.has(hash)) words.set(hash, word);
    word = [];
    hash = 0;
  };

  for (const { runs } of pages) {
    let end = Infinity;
    runs.forEach((run, runIndex) => {
      const glyphs = fonts.get(run.font.id)?.glyphs;
      if (!sharesLine(run, runs[runIndex - 1])) endWord();
      run.codes.forEach((code, index) => {
        const glyph = glyphs?.get(code);
        const gap = (startOf(run, index) - end) / run.size;
        end = endOf(run, index);
        if (gap > WORD_GAP || gap < -1) endWord();
        const id = glyph && ids.get(glyph);
        if (!glyph || !id) {
          endWord();
        } else {
          word.push(glyph);
          hash = (Math.imul(hash, 1021) + id) & 0x3fffffff;
        }
      });
    });
  }
  endWord();
  return [...words.values()];
}

const quarterOf = (run: TextRun): number => Math.round(run.angle / 90) & 3;

/** Where a glyph starts, measured in the direction of writing. */
function startOf(run: TextRun, index: number): number {
  const quarter = quarterOf(run);
  return (run.boxes[index * 4 + quarter] ?? 0) * (quarter < 2 ? 1 : -1);
}

function endOf(run: TextRun, index: number): number {
  const quarter = quarterOf(run);
  return (run.boxes[index * 4 + ((quarter + 2) & 3)] ?? 0) * (quarter < 2 ? 1 : -1);
}

function sharesLine(run: TextRun, previous: TextRun | undefined): boolean {
  if (previous?.angle !== run.angle) return false;
  const edge = (quarterOf(run) + 1) & 3;
  return Math.abs((run.boxes[edge] ?? 0) - (previous.boxes[edge] ?? 0)) < run.size / 4;
}
