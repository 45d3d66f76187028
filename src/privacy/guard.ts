import type { Document, Page, Rect } from '../document/document';
import { textOf } from '../document/places';
import { verifyQuote } from '../evidence/verify';
import { listPages, shorten } from '../runtime/wording';
import { findLeftovers } from './copy/leftovers';
import { pagesThatLookDifferent } from './copy/looks';
import { grow, holdsCentreOf, shareALine, touches } from './geometry';
import type { ReadFile } from './read-file';
import type { Removal } from './removal';
import { textsOf, wordsOn, type PlacedWord } from './texts';
import { hasUnreadPicture } from './unread-parts';

export interface GuardInput {
  copy: ReadFile;
  /** Without it, nothing can say that the rest is intact. */
  original?: ReadFile;
  removal: Removal;
  /** The boxes that were painted, outside which the pages must look as they did. */
  boxes: Rect[];
  quotes: string[];
  /** Whether the user has dealt with pictures that cannot be read, by removing or sparing them. */
  acceptsPictures: boolean;
}

export interface GuardProblem {
  text: string;
  /** The pages whose content is at fault, if any. */
  pages: number[];
}

/** The share of a page's words that may read differently a second time. */
const TOLERANCE: Partial<Record<Page['reading'], number>> = {
  ocr: 0.1,
  'scan-layer': 0.1,
  repaired: 0.02,
};
const EXCERPT = 60;

/** What is wrong with a redacted copy. Nothing else is judged of one that cannot be read. */
export async function guard(input: GuardInput): Promise<GuardProblem[]> {
  const { copy, original, removal, boxes, quotes } = input;
  const { document } = copy;
  const unread = document.pages
    .filter(
      (page) => page.problem !== undefined && !(input.acceptsPictures && hasUnreadPicture(page)),
    )
    .map(({ number }) => number);
  if (unread.length > 0)
    return onPages(
      unread,
      (where) => `Nothing can be vouched for on ${where}, which could not be read.`,
    );
  if (!document.text.trim()) return [inTheFile('There is no text to read in it.')];
  const { phrases, pictured, hasEarlierRevision } = await findLeftovers(copy, removal);
  const changed = original ? await pagesThatLookDifferent(original, copy, boxes) : [];
  return [
    ...findSurvivors(document, removal),
    ...phrases.map((phrase) =>
      inTheFile(`"${phrase}" is still in the file's data, such as a form value or its metadata.`),
    ),
    ...onPages(
      pictured,
      (where) => `A picture or drawing still shows something under a box on ${where}.`,
    ),
    ...(hasEarlierRevision ? [inTheFile('The file holds an earlier revision of itself.')] : []),
    ...(original
      ? findLosses(original.document, document, [...removal.rects, ...document.blackBoxes])
      : []),
    ...onPages(
      changed,
      (where) => `Something has appeared or vanished outside the boxes on ${where}.`,
    ),
    ...quotes
      .filter((text) => !verifyQuote(document, { text }).verified)
      .map((quote) => inTheFile(`The quote "${shorten(quote, EXCERPT)}" is not intact.`)),
  ];
}

function inTheFile(text: string): GuardProblem {
  return { text, pages: [] };
}

function onPages(pages: number[], describe: (where: string) => string): GuardProblem[] {
  return pages.length > 0 ? [{ text: describe(listPages(pages)), pages }] : [];
}

function findSurvivors(copy: Document, { rects, gone }: Removal): GuardProblem[] {
  const isUnderABox = (rect: Rect): boolean => rects.some((box) => holdsCentreOf(box, rect));
  // OCR may make stray letters of a black box; the pixels of a scan are checked with the leftovers.
  const pages = copy.pages.filter(
    ({ number, reading }) => reading !== 'ocr' && rects.some(({ page }) => page === number),
  );
  const survivors = [
    ...copy.findings.filter((finding) => finding.rects.some(isUnderABox)),
    ...pages
      .flatMap((page) => wordsOn(copy, page))
      .filter((word) => isUnderABox(word.rect))
      .map(({ text, rect }) => ({ text, page: rect.page })),
  ];
  const places = Map.groupBy(survivors, ({ text }) => text);
  const texts = textsOf(copy);
  const repeated = gone.filter((phrase) => texts.some((placed) => placed.find(phrase).length > 0));
  return [...new Set([...places.keys(), ...repeated])].map((text) => ({
    text: `"${shorten(text, EXCERPT)}" is still on the page.`,
    pages: places.get(text)?.map(({ page }) => page) ?? [],
  }));
}

/** Compares by place, because removing a line may change the order in which the rest is read. */
function findLosses(original: Document, copy: Document, removed: Rect[]): GuardProblem[] {
  if (original.pages.length !== copy.pages.length)
    return [inTheFile('It does not have the same pages as the original.')];
  return copy.pages.flatMap((page, at) => {
    const before = original.pages[at];
    if (!before || textOf(original, before) === textOf(copy, page)) return [];
    const boxes = removed
      .filter((box) => box.page === page.number)
      .map((box) => grow(box, 1 / page.width, 0));
    const expected = wordsOn(original, before).filter(
      ({ rect }) => !boxes.some((box) => touches(box, rect)),
    );
    const present = wordsOn(copy, page);
    const isPresent = ({ text, rect }: PlacedWord): boolean =>
      present.some((word) => shareALine(word.rect, rect) && word.text.includes(text)) ||
      copy.furniture.some((piece) => shareALine(piece.rect, rect) && piece.text.includes(text));
    const lost = expected.filter((word) => !isPresent(word));
    if (lost.length <= (TOLERANCE[before.reading] ?? 0) * expected.length) return [];
    const words = shorten(lost.map(({ text }) => text).join(' '), EXCERPT);
    return [
      {
        text: `Page ${page.number} lost words that were to stay: "${words}".`,
        pages: [page.number],
      },
    ];
  });
}
