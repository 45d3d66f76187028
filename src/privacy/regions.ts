import type { Document, Finding, Rect, Span } from '../document/document';
import { rectsOf, unionOf, wholeWords } from '../document/places';
import { audit } from './audit';
import { holdsCentreOf, inPageOrder, shareALine } from './geometry';
import { findPhrase } from './phrases';
import { textsOf } from './texts';

/** Something to remove. Its `text` is empty for a picture or a drawn rectangle. */
export interface Region extends Omit<Finding, 'kind'> {
  kind: 'covered-text' | 'black-box' | 'personal-data' | 'chosen';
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
  const widen = lineWidener(document, choices);
  const widened = found.map((region) =>
    region.kind === 'personal-data' && region.text ? widen(region) : region,
  );
  return [...widened, ...boxes, ...phraseRegions(document, choices)].sort(inPageOrder);
}

/** Every place where one of `choices.remove` stands. */
export function phraseRegions(document: Document, choices: RedactionChoices): Region[] {
  const regions = textsOf(document).flatMap((placed) =>
    (choices.remove ?? [])
      .flatMap((phrase) => findPhrase(placed.text, phrase))
      .flatMap((span) =>
        chosenRegion('phrase', placed.text.slice(span.start, span.end), placed.rectsOf(span)),
      ),
  );
  return regions.map(lineWidener(document, choices));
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
    .flatMap((span) => wholeWords(document.text, span) ?? []);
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
