import { commonest } from '../statistics';
import { findContents } from './contents';
import { headingOf, type Heading } from './headings';
import { parseLabel, type ClauseLabel } from './labels';
import type { LaidOutParagraph } from './paragraph';

/** A paragraph, and what it says of itself. */
export interface LabelledParagraph extends LaidOutParagraph, Heading {
  text: string;
  /** More than one where it opens with "3.1 (a)(i)". */
  labels: ClauseLabel[];
  isContents: boolean;
  isCapitals: boolean;
  isRow: boolean;
  /** It ends in a colon, as the lead-in of a list does. */
  leadsIn: boolean;
  /** It is bold or large. */
  standsOut: boolean;
  /** What it does in its paper, where that is more than to say something. */
  role?: 'title' | 'recitals' | 'operative' | 'signatures' | 'new-subject';
  /** Whether its number counts on from the last clause's, or counts a list inside that clause. */
  counts?: 'on' | 'inside';
  /** It stands between two clauses whose numbers follow one another. */
  isBetween?: boolean;
}

/** The entry as running text, whatever it looked like. */
export function asText(entry: LabelledParagraph): LabelledParagraph {
  return { ...entry, labels: [], heading: '', isBare: false, defines: false };
}

const LARGER = 1.12;
const MOST_LABELS = 4;
/** A heading that stands to the left of its clause's number. */
const MARGIN_HEADING = /^\p{Lu}[\p{L} ,’'&-]{2,60}\t(?=\d{1,3}\.[\d.]* \p{Lu}[^\t]{40})/u;

export function entriesOf(text: string, paragraphs: LaidOutParagraph[]): LabelledParagraph[] {
  const texts = paragraphs.map(({ start, end }) => text.slice(start, end));
  const bodySize = commonest(
    paragraphs,
    ({ size }) => Math.round(size * 2) / 2,
    ({ start, end }) => end - start,
  );
  const contents = findContents(texts);
  return paragraphs.map((paragraph, at): LabelledParagraph => {
    const own = texts[at] ?? '';
    const inMargin = parseLabel(own) ? '' : (MARGIN_HEADING.exec(own)?.[0] ?? '');
    const { labels, rest } = splitLabels(own.slice(inMargin.length));
    const restStart = paragraph.end - rest.length;
    const startsBold = (paragraph.boldStart ?? Infinity) <= restStart + 1;
    const isLarge = paragraph.size > LARGER * (bodySize ?? Infinity);
    const heading = headingOf(rest, {
      label: labels.at(-1),
      bold: startsBold ? text.slice(restStart, paragraph.boldEnd) : '',
      isLarge,
      previous: texts[at - 1],
      next: texts[at + 1] ?? '',
    });
    return {
      ...paragraph,
      ...heading,
      ...(inMargin && { heading: inMargin.trim(), isBare: false }),
      text: own,
      labels,
      standsOut: isLarge || startsBold,
      isContents: contents.has(at),
      isCapitals: !/\p{Ll}{4}|\p{Lu}\p{Ll}/u.test(heading.heading),
      isRow: own.includes('\t'),
      leadsIn: /[:–—-]$/.test(own.slice(-1)),
    };
  });
}

function splitLabels(text: string): { labels: ClauseLabel[]; rest: string } {
  const labels: ClauseLabel[] = [];
  let rest = text;
  for (let label = parseLabel(rest); label; label = parseLabel(rest)) {
    const isInnerItem = label.kind === 'item' && rest.startsWith('(');
    if (labels.length >= MOST_LABELS || (labels.length > 0 && !isInnerItem)) break;
    labels.push(label);
    rest = rest.slice(label.length).replace(/^[\s:–—-]+/, '');
  }
  return { labels, rest };
}
