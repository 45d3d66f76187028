import type { Span } from '../../../document/document';
import { overlaps } from '../../../document/places';
import { compilePhrases } from './language/phrases';
import type { Reading } from './language/reading';
import type { Paragraph, Sentence } from './language/sentence';

const CHANGED =
  'replaced|amended|modified|revised|restated|changed|superseded|overridden|deleted|stricken|struck|removed|void|increased|reduced|extended|shortened|raised|lowered';
const CHANGES = new RegExp(
  String.raw`\b(?:is|are|be|been) (?:\w+ )?(?:${CHANGED})\b|\b(?:replaces?|supersedes|overrides|amends|modifies|instead of|in (?:lieu|place) of|no longer|(?:shall|now) reads?|(?:do|does|shall|will) not apply|disregard|ignore|delete|strike)\b`,
  'i',
);
const DESPITE =
  /\b(?:notwithstanding|despite|regardless of|whatever|no matter what)\b(?! (?:the )?(?:foregoing|above|preceding))[^,]{0,60}?(?:\b(?:section|paragraph|clause|article|item|lease|agreement|contrary|above|earlier|printed|form)\b|§)/i;
const CHANGE_WORDS = compilePhrases([
  `${CHANGED.replaceAll('|', '/')}/override/instead/lieu/longer/read/apply/disregard/ignore/strike/notwithstanding/despite/regardless`,
]);
const CITES = /\b(?:section|paragraph|clause|article|item)s? \w|§/i;
const POINTS_BACK = /\b(?:above|earlier|printed|original)\b/i;
const PREVAILS =
  /\b(?:controls?|governs?|prevails?|supersedes?|overrides?|wins?|(?:takes?|ha(?:s|ve)) (?:precedence|priority)|amend(?:s|ed)?|modif(?:y|ies)|changes?|replaces?)\b|^P\. ?S\./i;
const NAMES_ANNEX = /\b(?:addendum|rider|amendment|these|following)\b/i;
const LEASE_PREVAILS =
  /\b(?:the|this) (?:lease|agreement) (?:shall |will )?(?:controls?|governs?|prevails?)\b/i;
/** An addendum's title and the lines just below it speak for all of it. */
const ANNEX_OPENING_LINES = 3;

/** Whether a sentence says that it takes the place of other wording, or stands in a rider that does. */
export function overrides({ layout }: Reading, sentence: Sentence): boolean {
  const own = [sentence, ...sentence.earlier.slice(0, 1)].map(({ text }) => text);
  const changesOther = (text: string): boolean =>
    CHANGES.test(text) && (CITES.test(text) || POINTS_BACK.test(text));
  if (own.some((text) => DESPITE.test(text) || changesOther(text))) return true;

  const annex = layout.annexAround(sentence.paragraph.line);
  if (annex.length === 0 || annex.some((text) => LEASE_PREVAILS.test(text))) return false;
  const speaksForAll = (text: string, at: number): boolean =>
    at < ANNEX_OPENING_LINES || NAMES_ANNEX.test(text);
  return (
    own.some((text) => CHANGES.test(text)) ||
    annex.filter(speaksForAll).some((text) => PREVAILS.test(text))
  );
}

/** The later paragraphs that change, by its number, the clause that `original` stands in. */
export function amendersOf(reading: Reading, original: Paragraph): Paragraph[] {
  return citationsIn(reading)
    .filter(
      ({ line, cited }) => line > original.line && cited.some((span) => overlaps(span, original)),
    )
    .flatMap(({ line }) => {
      // "Section 4 is replaced with the following:" goes on in the next paragraph.
      const goesOn = reading.layout.text(line).endsWith(':');
      return (goesOn ? [line, line + 1] : [line]).map((at) => reading.paragraph(at));
    });
}

interface Citation {
  line: number;
  cited: Span[];
}

const citations = new WeakMap<Reading, Citation[]>();
/** An amendment is a short paragraph; a long one that cites a clause is the contract's own cross-reference. */
const MAX_AMENDMENT_LENGTH = 900;

function citationsIn(reading: Reading): Citation[] {
  const found =
    citations.get(reading) ??
    reading.linesWith(CHANGE_WORDS).flatMap((line) => {
      const text = reading.layout.text(line);
      if (text.length > MAX_AMENDMENT_LENGTH || !CITES.test(text)) return [];
      return CHANGES.test(text) || DESPITE.test(text)
        ? [{ line, cited: reading.index.cited(text) }]
        : [];
    });
  citations.set(reading, found);
  return found;
}

/** Parts what is in force from what a later paragraph has replaced. `items` are in order. */
export function inForce<T extends { sentence: Sentence; amends?: boolean }>(
  reading: Reading,
  items: T[],
): { current: T[]; replaced: T[] } {
  const lineOf = (item: T | undefined): number => item?.sentence.paragraph.line ?? -1;
  const last = items.findLast(
    (item) => lineOf(item) > lineOf(items[0]) && (item.amends ?? overrides(reading, item.sentence)),
  );
  return {
    current: items.filter((item) => lineOf(item) >= lineOf(last)),
    replaced: items.filter((item) => lineOf(item) < lineOf(last)),
  };
}
