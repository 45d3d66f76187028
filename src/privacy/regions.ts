import type { Document, Rect, Span } from '../document/document';
import { rectsOf, unionOf } from '../document/places';
import { audit } from './audit';
import { holdsCentreOf, shareALine } from './geometry';
import { findPhrase } from './phrases';
import { textsOf } from './texts';

/** Something to remove. */
export interface Region {
  kind: 'covered-text' | 'black-box' | 'personal-data' | 'chosen';
  page: number;
  /** The words that it is removed for. Empty for a picture or a drawn rectangle. */
  text: string;
  detail: string;
  rects: Rect[];
}

export interface RedactionChoices {
  /** Contacts to spare. */
  keep?: string[];
  /** Names or other phrases to remove wherever they stand. */
  remove?: string[];
  /** Quotes that must come through intact. */
  quotes?: string[];
  /** Remove only the words, and not the lines that they stand in. */
  wordsOnly?: boolean;
}

/** Everything under a black box, all personal data that is not kept, and the user's phrases. */
export function proposeRegions(document: Document, choices: RedactionChoices): Region[] {
  const found = audit(document, choices.keep).flatMap(({ kind, ...finding }) =>
    kind === 'covered-text' || kind === 'personal-data' ? [{ kind, ...finding }] : [],
  );
  const boxes = document.blackBoxes.map((rect): Region => ({
    kind: 'black-box',
    page: rect.page,
    text: '',
    detail: 'black box',
    rects: [rect],
  }));
  const phrases = (choices.remove ?? []).flatMap((phrase) => regionsOfPhrase(document, phrase));
  const widen = lineWidener(document, choices);
  return [...found, ...boxes, ...phrases]
    .map((region) => (region.text && region.kind !== 'covered-text' ? widen(region) : region))
    .sort((a, b) => a.page - b.page || (a.rects[0]?.y ?? 0) - (b.rects[0]?.y ?? 0));
}

export function regionsOfPhrase(document: Document, phrase: string): Region[] {
  return textsOf(document).flatMap((placed) =>
    findPhrase(placed.text, phrase).flatMap((span) =>
      chosenRegion('your phrase', placed.text.slice(span.start, span.end), placed.rectsOf(span)),
    ),
  );
}

export function chosenRegion(detail: string, text: string, rects: Rect[]): Region[] {
  const page = rects[0]?.page;
  return page === undefined ? [] : [{ kind: 'chosen', page, text, detail, rects }];
}

/** Widens a region to its printed lines, short of any kept contact or named quote on them. */
function lineWidener(document: Document, choices: RedactionChoices): (region: Region) => Region {
  if (choices.wordsOnly) return (region) => region;
  const spared = [...(choices.keep ?? []), ...(choices.quotes ?? [])]
    .flatMap((phrase) => findPhrase(document.text, phrase))
    .map((span) => wholeWords(document.text, span));
  const lines = new Map<number, Rect[]>();
  const linesOn = (number: number): Rect[] => {
    const page = document.pages[number - 1];
    if (page && !lines.has(number)) {
      lines.set(
        number,
        without(page, spared).flatMap((span) => rectsOf(document, span)),
      );
    }
    return lines.get(number) ?? [];
  };
  const widen = (rect: Rect): Rect =>
    linesOn(rect.page)
      .filter((line) => shareALine(line, rect) && holdsCentreOf(line, rect))
      .reduce(unionOf, rect);
  return (region) => ({ ...region, rects: region.rects.map(widen) });
}

function wholeWords(text: string, { start, end }: Span): Span {
  while (/\S/.test(text.charAt(start - 1))) start--;
  while (/\S/.test(text.charAt(end))) end++;
  return { start, end };
}

/** What is left of `whole` once `holes` are cut out. */
function without(whole: Span, holes: Span[]): Span[] {
  const parts: Span[] = [];
  let start = whole.start;
  for (const hole of holes.toSorted((a, b) => a.start - b.start)) {
    parts.push({ start, end: Math.min(hole.start, whole.end) });
    start = Math.max(start, hole.end);
  }
  return [...parts, { start, end: whole.end }].filter((part) => part.start < part.end);
}
