import { heightOf, widthOf } from '../../boxes';
import type { RenderedImage } from '../../pdfium/render';
import { INK_LEVEL, inkShare, rowsIn } from '../picture/pixels';
import { quantile } from '../../statistics';
import { roughWidths } from './rough-widths';
import type { SeenWord, Tesseract } from './tesseract';

/** Given to a word whose only trouble has been put right. */
const MENDED_CONFIDENCE = 80;
/** A gap inside a word, as a share of its line's spaces, that is a space too. */
const MISSED_SPACE = 0.65;
/** How far, as a share of the word, a space may lie from where its letters put it. */
const MAX_SPLIT_ERROR = 0.09;
/** In line heights. */
const BULLET = { least: 0.18, most: 0.55 };
const TAIL = 0.08;
const BULLET_INK = 0.6;

/** Puts right the slips that Tesseract makes even on clean print. It changes no digit. */
export function mendLine(
  line: SeenWord[],
  picture: RenderedImage,
  { isWord }: Tesseract,
): SeenWord[] {
  const gaps = line.slice(1).map((word, index) => word.box.left - (line[index]?.box.right ?? 0));
  const space = quantile(gaps, 0.5);
  // The edge of a form's box, read as a part of the word beside it.
  const border = line.some(({ text }) => text.includes(']')) ? /^\|(?=\w{2})/ : /^[|[](?=\w{2})/;
  return line.flatMap((word, index) => {
    const { text, box, lineHeight } = word;
    const mended = (better: string): SeenWord => ({
      ...word,
      text: better,
      confidence: Math.max(word.confidence, MENDED_CONFIDENCE),
    });
    if (index === 0 && isBullet(word, picture)) return mended('•');
    const hasNoTail = box.bottom < word.baseline + lineHeight * TAIL;
    if (text === '|' && hasNoTail && heightOf(box) < lineHeight) return { ...word, text: 'I' };
    if (index === 0 && /^[\d.]+,(?:\d\d?)?$/.test(text) && hasNoTail)
      return { ...word, text: text.replace(',', '.') };
    // Its confidence is low only because it cannot choose between ' and ’.
    const stem = /^(\p{L}{3,})['’]s?[.,]?$/u.exec(text)?.[1];
    if (stem && isWord(stem)) return mended(text);
    const bare = text.replace(border, '');
    const plain = { ...word, text: bare.replace('{', '(').replace('}', ')') };
    const isRunTogether = space > 0 && /^\p{L}{3,}$/u.test(text) && !isWord(text);
    return (isRunTogether && splitAtSpace(word, picture, space, isWord)) || plain;
  });
}

function isBullet({ text, box, lineHeight, baseline }: SeenWord, picture: RenderedImage): boolean {
  const width = widthOf(box);
  return (
    text.length === 1 &&
    width > lineHeight * BULLET.least &&
    width < lineHeight * BULLET.most &&
    Math.abs(width - heightOf(box)) < width / 4 &&
    box.bottom < baseline - 1 &&
    inkShare(picture, box) > BULLET_INK
  );
}

/** "Rentis", where the print has a space between two known words. */
function splitAtSpace(
  word: SeenWord,
  picture: RenderedImage,
  space: number,
  isWord: Tesseract['isWord'],
): SeenWord[] | undefined {
  const { text, box } = word;
  const { start, end } = widestGap(rowsIn(picture, box));
  if (end - start < space * MISSED_SPACE) return undefined;
  const share = start / (widthOf(box) - (end - start));
  let before = 0;
  const [best] = roughWidths(text)
    .map((width, index) => ({ at: index + 1, error: Math.abs((before += width) - share) }))
    .filter(({ at }) => at < text.length && isWord(text.slice(0, at)) && isWord(text.slice(at)))
    .sort((a, b) => a.error - b.error);
  if (!best || best.error > MAX_SPLIT_ERROR) return undefined;
  return [
    { ...word, text: text.slice(0, best.at), box: { ...box, right: box.left + start } },
    { ...word, text: text.slice(best.at), box: { ...box, left: box.left + end } },
  ];
}

function widestGap(rows: Uint8Array[]): { start: number; end: number } {
  let widest = { start: 0, end: 0 };
  let start = 0;
  for (let x = 0; x < (rows[0]?.length ?? 0); x++) {
    if (!rows.some((row) => (row[x] ?? INK_LEVEL) < INK_LEVEL)) continue;
    if (start > 0 && x - start > widest.end - widest.start) widest = { start, end: x };
    start = x + 1;
  }
  return widest;
}
