import type { Document, Rect } from '../../document/document';
import { rectsOf, textOf } from '../../document/places';
import { spansOf } from '../phrases';

const SIGNING_WORD =
  /\b(?:sign(?:ed|ature|atory)?s?|docusigned|initials|witness|by:|yours \w+ly)/gi;
const SIGNING_LABEL =
  /(?<=^|\t)(?:[\p{L}'’]+ ){0,2}(?:Signed|Signature|SIGNED|SIGNATURE)\b(?=[^\n\t]{0,40}(?:\t|$))/gmu;

/** In fractions of the page. */
const NEAR = 0.1;
const HANDWRITING = { above: 0.025, below: 0.015, width: 0.5 };

/** A picture is a signature, and not a logo, where the page speaks of signing near it. */
export function findSignatures(document: Document): Rect[] {
  const pictured = document.signatures.filter((picture) =>
    rectsOfMatches(document, picture.page, SIGNING_WORD).some(
      (word) => word.y > picture.y - NEAR && word.y < picture.y + picture.height + NEAR,
    ),
  );
  // On a scan the handwriting is part of the page's picture: take the space beside its label.
  const scanned = document.pages
    .filter(({ reading }) => reading === 'ocr' || reading === 'scan-layer')
    .flatMap(({ number }) => rectsOfMatches(document, number, SIGNING_LABEL))
    .map(({ page, x, y, width, height }) => ({
      page,
      x,
      y: Math.max(0, y - HANDWRITING.above),
      width: Math.min(1 - x, width + HANDWRITING.width),
      height: height + HANDWRITING.above + HANDWRITING.below,
    }));
  return [...pictured, ...scanned];
}

function rectsOfMatches(document: Document, number: number, pattern: RegExp): Rect[] {
  const page = document.pages[number - 1];
  if (!page) return [];
  return spansOf(textOf(document, page), pattern).flatMap(({ start, end }) =>
    rectsOf(document, { start: page.start + start, end: page.start + end }),
  );
}
