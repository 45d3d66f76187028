import type { Document, Page, Rect } from '../document/document';
import { rectsOf } from '../document/places';
import { grow, holdsCentreOf, shareALine, touches } from './geometry';
import { findPhrase } from './phrases';
import type { Region } from './regions';
import { textsOf } from './texts';

/** Regions as the eraser and the guard need them. */
export interface Removal {
  rects: Rect[];
  /** Phrases that stood only inside the rects, and so may stand nowhere in the copy. */
  gone: string[];
}

/** In points. The boxes of OCR are looser than a font's. */
const PADDING = { text: 0.5, image: 2 };
/** A shorter phrase would turn up in a file's own bookkeeping by chance. */
const MIN_PHRASE_LENGTH = 4;

export function planRemoval(
  document: Document,
  regions: Pick<Region, 'text' | 'rects'>[],
): Removal {
  const wanted = regions.flatMap((region) => region.rects);
  const distinct = [...new Map(wanted.map((rect) => [JSON.stringify(rect), rect])).values()];
  const byPage = Map.groupBy(distinct, ({ page }) => page);
  const rects = document.pages.flatMap((page) => {
    const own = byPage.get(page.number) ?? [];
    const lines = own.length > 0 ? rectsOf(document, page) : [];
    return own.map((rect) => clearOfNeighbours(pad(rect, page), rect, lines));
  });

  const isRemoved = (rect: Rect): boolean =>
    (byPage.get(rect.page) ?? []).some((region) => holdsCentreOf(region, rect));
  const texts = textsOf(document);
  const gone = [...new Set(regions.map(({ text }) => text))].filter(
    (phrase) =>
      phrase.length >= MIN_PHRASE_LENGTH &&
      texts.every((placed) =>
        findPhrase(placed.text, phrase).every((span) => placed.rectsOf(span).some(isRemoved)),
      ),
  );
  return { rects, gone };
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
