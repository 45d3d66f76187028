import type { Document, Page, Rect } from '../document/document';
import { rectsOf, unionOf, wholeWords } from '../document/places';
import { holdsCentreOf, shareALine } from './geometry';
import { CONTRACT_WORD } from './personal-data/words';
import { fold } from './phrases';
import type { RedactionChoices, Region } from './regions';
import { textsOf, wordsOn, type PlacedWord } from './texts';

/** Whatever stands beside these is likely to be more of the same, even in a sentence. */
const TAKES_ANY_LINE = new Set(['address', 'phrase']);
/** These are too doubtful, or too exactly placed, to take more than their own words. */
const TAKES_NO_LINE = new Set(['possible name', 'number', 'signature']);
/** A line with so many words in lower case is a part of a sentence, and no list of particulars. */
const WORDS_IN_PROSE = 3;

const PROSE_WORD = /^(?:\p{Ll}+|THE|OF|TO|AND|OR|IN|BY|SHALL|MAY|MUST|WILL|IS|ON|FOR)\W?$/u;

interface Line {
  rect: Rect;
  words: PlacedWord[];
}

/**
 * Widens personal data to its printed line, where that lists particulars; in a sentence, only an
 * address or the user's phrase is widened. A line that states a sum stays, and so do labels, `spared`
 * regions, kept contacts and named quotes.
 */
export function widenToLines(
  document: Document,
  regions: Region[],
  spared: Region[],
  choices: RedactionChoices,
): Region[] {
  if (choices.wordsOnly) return regions;
  const [body] = textsOf(document);
  const staying = [
    ...spared.flatMap(({ rects }) => rects),
    ...[...(choices.keep ?? []), ...(choices.quotes ?? [])]
      .flatMap((phrase) => body.find(phrase))
      .flatMap((span) => rectsOf(document, wholeWords(document.text, span) ?? span)),
  ];
  const lines = new Map<number, Line[]>();
  const lineOf = (rect: Rect): Line | undefined => {
    const page = document.pages[rect.page - 1];
    if (page && !lines.has(rect.page)) lines.set(rect.page, linesOn(document, page));
    return lines
      .get(rect.page)
      ?.find((line) => shareALine(line.rect, rect) && holdsCentreOf(line.rect, rect));
  };
  const widen = (rect: Rect, detail: string): Rect => {
    const words = lineOf(rect)?.words ?? [];
    const isProse = words.filter(({ text }) => PROSE_WORD.test(text)).length >= WORDS_IN_PROSE;
    const statesASum = words.some(({ text }) => /\p{Sc}/u.test(text));
    if (statesASum || (isProse && !TAKES_ANY_LINE.has(detail))) return rect;
    const stays = words.map((word) =>
      staying.some((each) => holdsCentreOf(each, word.rect) || holdsCentreOf(word.rect, each)),
    );
    const own = words.findIndex(
      (word) => holdsCentreOf(rect, word.rect) || holdsCentreOf(word.rect, rect),
    );
    if (own < 0 || stays[own]) return rect;
    const isLabel = (text: string): boolean =>
      !isProse && /^\p{Lu}/u.test(text) && CONTRACT_WORD.test(fold(text).replace(/\W+s?\)?$/, ''));
    const first = words.findLastIndex(
      ({ text }, at) => at < own && (stays[at] || text.endsWith(':') || isLabel(text)),
    );
    const next = words.findIndex(({ text }, at) => at > own && (stays[at] || text.endsWith(':')));
    const going = words.slice(first + 1, next < 0 ? undefined : next);
    return going.map((word) => word.rect).reduce(unionOf, rect);
  };
  return regions.map((region) => {
    const { kind, detail, rects } = region;
    const mayWiden = kind === 'personal-data' ? !TAKES_NO_LINE.has(detail) : detail === 'phrase';
    return mayWiden ? { ...region, rects: rects.map((rect) => widen(rect, detail)) } : region;
  });
}

function linesOn(document: Document, page: Page): Line[] {
  const lines = rectsOf(document, page).map((rect): Line => ({ rect, words: [] }));
  for (const word of wordsOn(document, page, /\S+/g)) {
    lines.find((line) => holdsCentreOf(line.rect, word.rect))?.words.push(word);
  }
  return lines;
}
