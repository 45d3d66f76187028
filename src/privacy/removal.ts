import type { Document, Page, Rect } from '../document/document';
import { rectsOf } from '../document/places';
import { grow, holdsCentreOf, shareALine, touches } from './geometry';
import { wordsIn } from './phrases';
import type { Region } from './regions';
import { textsOf, wordsOn } from './texts';

/** Regions as the eraser and the guard need them. */
export interface Removal {
  rects: Rect[];
  /** Phrases that stood only inside the rects, and so may stand nowhere in the copy. */
  gone: string[];
  /** The words, folded, that stand on the pages only inside the rects, or only in a bookmark. */
  words: string[];
  /** Pages on which hidden text lies under words that stay. As a picture, such a page loses it. */
  pictured: number[];
}

/** In points. The boxes of OCR are looser than a font's. */
const PADDING = { text: 0.5, image: 2 };
/** A shorter phrase would turn up in a file's own bookkeeping by chance. */
const MIN_PHRASE_LENGTH = 4;
/** In page widths: as much as neighbouring words may overlap. */
const SLIVER = 0.002;

export function planRemoval(document: Document, regions: Region[]): Removal {
  const visible = document.pages.map((page) => wordsOn(document, page));
  const liesUnderWords = ({ kind, rects }: Region): boolean =>
    kind === 'hidden-text' &&
    rects.some((rect) =>
      visible[rect.page - 1]?.some((word) => shareALine(grow(rect, -SLIVER, 0), word.rect)),
    );
  const underWords = regions.filter(liesUnderWords);
  const wanted = regions
    .filter((region) => !underWords.includes(region))
    .flatMap(({ rects }) => rects);
  const distinct = [...new Map(wanted.map((rect) => [JSON.stringify(rect), rect])).values()];
  const byPage = Map.groupBy(distinct, ({ page }) => page);
  const rects = document.pages.flatMap((page) => {
    const own = byPage.get(page.number) ?? [];
    const lines = own.length > 0 ? rectsOf(document, page) : [];
    return own.map((rect) => clearOfNeighbours(pad(rect, page), rect, lines));
  });

  const asked = Map.groupBy(
    regions.flatMap((region) => region.rects),
    ({ page }) => page,
  );
  const isIn =
    (among: Map<number, Rect[]>) =>
    (rect: Rect): boolean =>
      (among.get(rect.page) ?? []).some((region) => holdsCentreOf(region, rect));
  const [body, ...rest] = textsOf(document);
  const isGone = (phrase: string): boolean =>
    body.find(phrase).every((span) => body.rectsOf(span).some(isIn(byPage))) &&
    rest.every((placed) =>
      placed.find(phrase).every((span) => placed.rectsOf(span).some(isIn(asked))),
    );
  const gone = [...new Set(regions.map(({ text }) => text))].filter(
    (phrase) => wordsIn(phrase).join('').length >= MIN_PHRASE_LENGTH && isGone(phrase),
  );

  const { removed = [], staying = [] } = Object.groupBy(visible.flat(), ({ rect }) =>
    isIn(byPage)(rect) ? 'removed' : 'staying',
  );
  const stays = new Set(staying.flatMap(({ text }) => wordsIn(text)));
  const words = new Set([...regions, ...removed].flatMap(({ text }) => wordsIn(text)));
  return {
    rects,
    gone,
    words: [...words].filter((word) => !stays.has(word)),
    pictured: [...new Set(underWords.map(({ page }) => page))],
  };
}

function pad(rect: Rect, { reading, width, height }: Page): Rect {
  const points = reading === 'ocr' || reading === 'scan-layer' ? PADDING.image : PADDING.text;
  return grow(rect, points / width, points / height);
}

/** Stops short of the lines above and below, so that the box does not hide a part of them. */
function clearOfNeighbours(padded: Rect, wanted: Rect, lines: Rect[]): Rect {
  let top = padded.y;
  let bottom = padded.y + padded.height;
  for (const line of lines) {
    // On a page that is displayed on its side, the neighbouring lines are level with this one.
    const isLevel = shareALine(wanted, { ...line, x: wanted.x });
    if (!touches(padded, line) || isLevel) continue;
    if (line.y < wanted.y) top = Math.max(top, line.y + line.height);
    else bottom = Math.min(bottom, line.y);
  }
  return { ...padded, y: top, height: bottom - top };
}
