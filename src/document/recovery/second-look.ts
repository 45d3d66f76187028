import { InputError } from '../../runtime/errors';
import { boxOfPoints, clamp, grow } from '../boxes';
import { leastContrastOf, splitByConcealment, type Concealments } from '../concealments';
import type { Box, PageContent, TextRun } from '../page-content';
import type { PdfiumDocument } from '../pdfium/open';
import type { RenderedImage } from '../pdfium/render';
import { rowsIn, WHITE } from './picture/pixels';
import { THUMBNAIL_SCALE, type Backgrounds } from './scans/backgrounds';
import { inPixels, withAndWithoutText, type PagePictures } from './scans/page-picture';
import type { Tools } from './tools';

/** Enough for the stems of small print to fill a pixel. */
const DPI = 120;
/** As a share of the font's size: the letters around a word may reach this far into its box. */
const OVERHANG = 0.1;
const PLAIN_CONTRAST = 0.2;
/** PDFium has no font to fall back on for these, and may draw nothing. */
const OTHER_SCRIPT = /(?!\p{Script=Latin})\p{L}/u;

/** Draws each page that has unsure text, with its text and without. Words that change nothing are concealed. */
export async function lookAgain(
  pages: PageContent[],
  tools: Tools,
  backgrounds: Backgrounds,
): Promise<void> {
  const unsure = pages.filter(({ runs }) => runs.some(isUnsure));
  await tools.forEach('reading', unsure, async (page) => {
    try {
      const pdf = await tools.pdf();
      if (isDarkOnPale(pdf, page, backgrounds)) return;
      const pictures = withAndWithoutText(pdf, page, DPI);
      page.runs = page.runs.flatMap((run) =>
        isUnsure(run) ? splitByConcealment(run, unseenWords(run, pictures, page)) : run,
      );
    } catch (error) {
      // Where PDFium refuses the file, the parser's word stands.
      if (!(error instanceof InputError)) throw error;
    }
  });
}

function isUnsure({ mayBe, concealed, glyphs }: TextRun): boolean {
  return !!mayBe && !concealed && !OTHER_SCRIPT.test(glyphs.join(''));
}

/** The common case, a letterhead, which a thumbnail settles. */
function isDarkOnPale(pdf: PdfiumDocument, page: PageContent, backgrounds: Backgrounds): boolean {
  const runs = page.runs.filter(isUnsure);
  if (runs.some(({ mayBe }) => mayBe !== 'same-as-picture')) return false;
  const thumbnail = backgrounds.thumbnailOf(pdf, page);
  return runs.every(({ boxes, lightness }) =>
    rowsIn(thumbnail, grow(inPixels(boxOfPoints(boxes), page, THUMBNAIL_SCALE), 1)).every((row) =>
      row.every((level) => level / WHITE >= lightness + PLAIN_CONTRAST),
    ),
  );
}

/** A space goes with the word before it. */
function unseenWords(run: TextRun, pictures: PagePictures, page: PageContent): Concealments {
  const reasons: Concealments = run.glyphs.map(() => undefined);
  const shape = run.glyphs.map((glyph) => (glyph === ' ' ? ' ' : 'x')).join('');
  for (const { index, 0: word } of shape.matchAll(/x+ */g)) {
    const box = boxOfPoints(run.boxes, 4 * index, 4 * (index + word.length));
    if (!isSeen(run, grow(box, -OVERHANG * run.size), pictures, page))
      reasons.fill(run.mayBe, index, index + word.length);
  }
  return reasons;
}

/** An annotation goes with its background, so its word must also stand out from that. */
function isSeen(run: TextRun, box: Box, pictures: PagePictures, page: PageContent): boolean {
  const least = WHITE * leastContrastOf(run);
  const { whole, withoutAnnotations, withoutText } = pictures;
  const { data, channels } = whole;
  const differs = (other: Uint8Array, shift = 0): boolean =>
    someInBox(
      whole,
      box,
      page,
      (at) => Math.abs((data[at] ?? 0) - (other[at + shift] ?? 0)) >= least,
    );
  if (!run.inAnnotation) return differs(withoutText.data);
  return differs(withoutAnnotations.data) && differs(data, channels);
}

/** Whether the test holds for the index of any colour of any pixel in the box. */
function someInBox(
  picture: RenderedImage,
  box: Box,
  page: PageContent,
  test: (at: number) => boolean,
): boolean {
  const { width, height, channels } = picture;
  const column = (x: number): number => clamp(Math.floor((x / page.width) * width), 0, width - 1);
  const row = (y: number): number => clamp(Math.floor((y / page.height) * height), 0, height - 1);
  for (let y = row(box.top); y <= row(box.bottom); y++) {
    const end = (y * width + column(box.right) + 1) * channels;
    for (let at = (y * width + column(box.left)) * channels; at < end; at++)
      if (test(at)) return true;
  }
  return false;
}
