import { grow, heightOf, toRect, touches, widthOf } from './boxes';
import type { Rect } from './document';
import type { Sheet } from './layout/sheet';
import type { Box } from './page-content';

const SIGNING_WORDS =
  /\bsign(?:ed|ature|atory|s)?\b|docusign|\bwitness|\bexecuted\b|\binitials?\b|\bby:|\/s\//i;
/** A logo winds about too, so a scribble needs more than a sentence with "sign" in it. */
const SIGNING_LABEL = /Sign(?:ed|ature)|SIGN(?:ED|ATURE)|\bBy:/;
/** All in points. */
const REACH = 90;
const SMALLEST_SIDE = 10;
const TALLEST = 130;
const WIDEST = 360;

/** Signing annotations, and small pictures or scribbles near words that ask for a signature. */
export function signaturesOn({ page, lines }: Sheet): Rect[] {
  const isSmall = (box: Box): boolean =>
    Math.min(widthOf(box), heightOf(box)) >= SMALLEST_SIDE &&
    heightOf(box) <= TALLEST &&
    widthOf(box) <= WIDEST;
  const isAskedFor = (box: Box, words: RegExp): boolean => {
    const band = { ...grow(box, REACH), left: 0, right: page.width };
    return lines.some((line) => touches(band, line) && words.test(line.text));
  };
  const pictures = page.images.filter((box) => isSmall(box) && isAskedFor(box, SIGNING_WORDS));
  const drawn =
    page.scribbles?.filter((box) => isSmall(box) && isAskedFor(box, SIGNING_LABEL)) ?? [];
  return [...page.signatures, ...pictures, ...drawn].map((box) => toRect(box, page));
}
