import type { Font, PageContent, TextRun } from '../../page-content';

/** A wider gap than this, in ems, parts two words. */
const WORD_GAP = 0.17;

/** One code of one font, however often it is used. */
export interface Glyph {
  id: number;
  font: UsedFont;
  code: number;
  /** What the file says that it means. */
  claimed: string;
  /** In ems. */
  advance: number;
  firstPage: PageContent;
}

export interface UsedFont extends Font {
  glyphs: Map<number, Glyph>;
  uses: { page: PageContent; run: TextRun }[];
}

/** Glyphs that stand together. They may come from several fonts. */
export type Word = Glyph[];

/** The fonts of a document, by id. */
export function surveyFonts(pages: PageContent[]): Map<string, UsedFont> {
  const fonts = new Map<string, UsedFont>();
  let nextId = 1;
  for (const page of pages) {
    for (const run of page.runs) {
      const font: UsedFont = fonts.get(run.font.id) ?? { ...run.font, glyphs: new Map(), uses: [] };
      fonts.set(font.id, font);
      font.uses.push({ page, run });
      run.codes.forEach((code, index) => {
        if (font.glyphs.has(code)) return;
        const advance = (endOf(run, index) - startOf(run, index)) / run.size;
        font.glyphs.set(code, {
          id: nextId++,
          font,
          code,
          advance,
          firstPage: page,
          claimed: run.glyphs[index] ?? '',
        });
      });
    }
  }
  return fonts;
}

/** Each different word of the document, once. */
export function distinctWords(
  pages: PageContent[],
  fonts: Map<string, UsedFont>,
  isSpace: (glyph: Glyph) => boolean,
): Word[] {
  const spaces = new Set(
    [...fonts.values()].flatMap(({ glyphs }) => [...glyphs.values()].filter(isSpace)),
  );
  // By a hash, for speed: a collision only costs one sample.
  const words = new Map<number, Word>();
  let word: Word = [];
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
        if (!glyph || spaces.has(glyph)) {
          endWord();
        } else {
          word.push(glyph);
          hash = (Math.imul(hash, 1021) + glyph.id) & 0x3fffffff;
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
