import type { Span } from '../../../document/document';
import { clausesAt, indexAt, overlaps, textOf } from '../../../document/places';
import { isAnnexTitle, MAX_ANNEX_LINES } from './annexes';
import { compilePhrases } from './phrases';
import type { Paragraph, Reading } from './reading';

const CHANGED =
  'replaced|amended|modified|revised|restated|changed|superseded|overridden|deleted|stricken|struck|removed|void|increased|reduced|extended|shortened|raised|lowered';
const CHANGES = new RegExp(
  String.raw`\b(?:is|are|be|been) (?:\w+ )?(?:${CHANGED})\b|\b(?:replaces|supersedes|overrides|amends|modifies|instead of|in (?:lieu|place) of|no longer|(?:shall|now) reads?|(?:do|does|shall|will) not apply|disregard|ignore|delete|strike|replace)\b`,
  'i',
);
const CHANGE_WORDS = compilePhrases([
  `${CHANGED.replaceAll('|', '/')}/override/instead/lieu/longer/read/apply/disregard/ignore/strike/notwithstanding/despite`,
]);
const DESPITE =
  /\b(?:notwithstanding|despite|regardless of|whatever|no matter what)\b(?! (?:the )?(?:foregoing|above|preceding))/i;
const OTHER_TEXT =
  /\b(?:section|paragraph|clause|article|item|lease|agreement|contrary|above|earlier|printed|form)\b|§/i;
const PREVAILS =
  /\b(?:controls?|governs?|prevails?|supersedes?|overrides?|wins?|(?:takes?|ha(?:s|ve)) (?:precedence|priority)|amend(?:s|ed)?|modif(?:y|ies)|changes?|replaces?)\b|^P\. ?S\./i;
const LEASE_PREVAILS =
  /\b(?:the|this) (?:lease|agreement) (?:shall |will )?(?:controls?|governs?|prevails?)\b/i;

/** Whether a paragraph says that it takes the place of other wording, or stands in a rider that does. */
export function overrides(reading: Reading, paragraph: Span): boolean {
  const text = textOf(reading.document, paragraph);
  if ((CHANGES.test(text) || DESPITE.test(text)) && namesOtherText(text)) return true;
  const annex = annexOf(reading, paragraph);
  const annexText = annex ? textOf(reading.document, annex) : '';
  return (PREVAILS.test(annexText) || CHANGES.test(annexText)) && !LEASE_PREVAILS.test(annexText);
}

/** The words of change and the text changed stand in one sentence. */
function namesOtherText(text: string): boolean {
  return text.split(/(?<=[a-z]\.) (?=[A-Z])/).some((sentence) => {
    if (DESPITE.test(sentence)) return OTHER_TEXT.test(sentence);
    return (
      CHANGES.test(sentence) &&
      /\b(?:section|paragraph|clause|article|item)s? \w|§|\b(?:above|earlier|printed|original)\b/i.test(
        sentence,
      )
    );
  });
}

function annexOf({ document, lines }: Reading, paragraph: Span): Span | undefined {
  const line = indexAt(lines, paragraph.start);
  const isTitle = (span: Span): boolean => isAnnexTitle(textOf(document, span));
  const title = lines.slice(Math.max(0, line - MAX_ANNEX_LINES), line + 1).findLast(isTitle);
  if (!title) return undefined;
  const after = lines.slice(line + 1, line + MAX_ANNEX_LINES);
  const next = after.find(isTitle)?.start ?? after.at(-1)?.end ?? paragraph.end;
  return { start: title.start, end: next };
}

/** The later paragraphs that change, by its number, the clause that `span` stands in. */
export function amendersOf(reading: Reading, span: Span): Paragraph[] {
  const { document, lines } = reading;
  if (!clausesAt(document, span.start).some(({ number }) => number)) return [];
  return citationsIn(reading)
    .filter(
      ({ line, cited }) =>
        (lines[line]?.start ?? 0) > span.end && cited.some((it) => overlaps(it, span)),
    )
    .flatMap(({ line }) => {
      // "Section 4 is replaced with the following:" goes on in the next paragraph.
      const goesOn = /:\s*$/.test(textOf(document, reading.paragraph(line)));
      return (goesOn ? [line, line + 1] : [line]).map((at) => reading.paragraph(at));
    });
}

const citations = new WeakMap<Reading, { line: number; cited: Span[] }[]>();

function citationsIn(reading: Reading): { line: number; cited: Span[] }[] {
  const known = citations.get(reading);
  if (known) return known;
  const found = [...reading.linesWith(CHANGE_WORDS)].flatMap((line) => {
    const text = textOf(reading.document, reading.lines[line] ?? { start: 0, end: 0 });
    if (!CHANGES.test(text) && !DESPITE.test(text)) return [];
    // An addendum numbers its own items too, so the lease's clause is the first of that number.
    return [{ line, cited: reading.index.cited(text) }];
  });
  citations.set(reading, found);
  return found;
}

/** Parts what is in force from what a later paragraph has replaced. */
export function inForce<T extends { paragraph: Span; amends?: boolean }>(
  reading: Reading,
  items: T[],
): { current: T[]; replaced: T[] } {
  const isAlone = items.every(({ paragraph }) => paragraph === items[0]?.paragraph);
  const last = isAlone
    ? undefined
    : items.findLast((item) => item.amends ?? overrides(reading, item.paragraph));
  const isReplaced = (item: T): boolean =>
    last !== undefined && item.paragraph.start < last.paragraph.start;
  return { current: items.filter((item) => !isReplaced(item)), replaced: items.filter(isReplaced) };
}
