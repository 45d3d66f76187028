import { middleOf } from '../boxes';
import { parseLabel } from '../clauses/labels';
import { rectOfWords } from '../displayed';
import type { Furniture } from '../document';
import type { Line } from './lines';
import { findPageNumbers } from './page-numbers';
import type { Sheet } from './sheet';

type Edge = 'header' | 'footer';

/** As shares of the page. */
const MARGIN = 0.14;
const OUTER_MARGIN = 0.075;
const MOST_LINES = 6;
/** Left and right pages may differ. */
const NEIGHBOURS = [-2, -1, 1, 2];
/** As multiples of the font's size. */
const SAME_HEIGHT = 1;
const CLEAR_OF_BODY = 0.7;
const WORDS_IN_SENTENCE = 6;

const NUMBERS_ITS_PAGE = /\bpage \d+ ?(?:of|\/) ?\d+\b|(?:^|\t)page \d+(?:\t|$)/i;
const SIGNING_STAMP = /^(?:docusign )?envelope id:|^(?:doc|document) (?:id|ref): \S{12,}/i;

/** Moves running headers, footers and page numbers from each sheet's lines to its furniture. */
export function setFurnitureApart(sheets: Sheet[]): void {
  const pageNumbers = findPageNumbers(sheets);
  const found = sheets.map((sheet, at) => {
    const others = NEIGHBOURS.flatMap((step) => sheets[at + step] ?? []);
    const around = { sheet, others, pageNumbers };
    return new Set([...linesAtEdge('header', around), ...linesAtEdge('footer', around)]);
  });
  sheets.forEach((sheet, at) => {
    const isFurniture = (line: Line): boolean => pageNumbers.has(line) || !!found[at]?.has(line);
    const inMargin = (line: Line): boolean => isInMargin(line, sheet);
    const lines = [...sheet.lines.filter(isFurniture), ...sheet.sideways.filter(inMargin)];
    sheet.furniture.push(
      ...lines.filter(({ text }) => text).map((line) => furnitureOf(line, sheet)),
    );
    sheet.lines = sheet.lines.filter((line) => !isFurniture(line));
    sheet.sideways = sheet.sideways.filter((line) => !inMargin(line));
  });
}

interface Surroundings {
  sheet: Sheet;
  others: Sheet[];
  pageNumbers: Set<Line>;
}

/** From the edge of the page inwards. */
function outermost(edge: Edge, { lines }: Sheet): Line[] {
  return edge === 'header'
    ? lines.slice(0, MOST_LINES + 1)
    : lines.slice(-MOST_LINES - 1).reverse();
}

/** The longest run of lines from the edge that all repeat, and that stands clear of the body. */
function linesAtEdge(edge: Edge, around: Surroundings): Line[] {
  const { sheet, pageNumbers } = around;
  const lines = outermost(edge, sheet);
  const numberAt = lines.findIndex((line) => pageNumbers.has(line));
  let count = 0;
  for (const [at, line] of lines.slice(0, MOST_LINES).entries()) {
    const depth = depthOf(line, edge, sheet);
    const isMarked = NUMBERS_ITS_PAGE.test(line.text) || SIGNING_STAMP.test(line.text);
    const isPlain = pageNumbers.has(line) || (isMarked && depth < MARGIN);
    const floats = edge === 'footer' && (numberAt >= 0 || isMarked);
    if (!isPlain && !((depth < MARGIN || floats) && isRunning(line, edge, floats, around))) break;
    const inner = lines[at + 1];
    const gap = inner ? Math.max(inner.top - line.bottom, line.top - inner.bottom) : Infinity;
    if (isPlain || gap > CLEAR_OF_BODY * line.size) count = at + 1;
  }
  return lines.slice(0, count);
}

function depthOf(line: Line, edge: Edge, { height }: Sheet): number {
  return edge === 'header' ? middleOf(line) / height : 1 - middleOf(line) / height;
}

/** A footer that `floats` follows the end of the text, wherever on the page that is. */
function isRunning(
  line: Line,
  edge: Edge,
  floats: boolean,
  { sheet, others }: Surroundings,
): boolean {
  const depth = depthOf(line, edge, sheet);
  const label = parseLabel(line.text);
  const isSentence = /[.;:]$/.test(line.text) && line.text.split(' ').length >= WORDS_IN_SENTENCE;
  const isHeading = label?.kind === 'attachment' || label?.kind === 'division';
  const mayBeContent = depth > OUTER_MARGIN && (isSentence || !!label || line.text.endsWith(':'));
  if (mayBeContent && !(edge === 'footer' && isHeading) && line.size >= bodySizeOf(sheet))
    return false;

  return others.some((other) =>
    outermost(edge, other).some((twin) => {
      const drift = Math.abs(depthOf(twin, edge, other) - depth) * sheet.height;
      const isInPlace = floats
        ? Math.abs(twin.right - line.right) < 2 * line.size
        : drift < SAME_HEIGHT * line.size;
      const step = isHeading && edge === 'header' ? 0 : other.page.number - sheet.page.number;
      return isInPlace && differsOnlyByPage(line.text, twin.text, step);
    }),
  );
}

function bodySizeOf({ lines }: Sheet): number {
  const sizes = lines.map(({ size }) => size).sort((a, b) => a - b);
  return 0.95 * (sizes[sizes.length >> 1] ?? 0);
}

/** The same words, and the same figures but for one that has moved on by `step`. */
function differsOnlyByPage(text: string, other: string, step: number): boolean {
  const wordsOf = (line: string): string => line.replace(/\b[ivx]+\b|[^\p{L}]/gu, '');
  if (wordsOf(text) !== wordsOf(other)) return false;
  const [figures, otherFigures] = [text.match(/\d+/g) ?? [], other.match(/\d+/g) ?? []];
  const changes = figures
    .map((figure, at) => Number(otherFigures[at]) - Number(figure))
    .filter((change) => change !== 0);
  const isPageStep = changes.length === 1 && changes[0] === step;
  return figures.length === otherFigures.length && (changes.length === 0 || isPageStep);
}

/** A sideways line's box is in its own turn, where the page's sides are its top and bottom. */
function isInMargin(line: Line, sheet: Sheet): boolean {
  const { x, width } = furnitureOf(line, sheet).rect;
  return x + width < OUTER_MARGIN || x > 1 - OUTER_MARGIN;
}

function furnitureOf(line: Line, { page, height }: Sheet): Furniture {
  const kind = middleOf(line) < height * MARGIN * 2 ? 'header' : 'footer';
  return { kind, text: line.text, rect: rectOfWords(line.words, page) };
}
