import { commonest } from '../statistics';
import { findContents } from './contents';
import { headingOf, type Heading } from './headings';
import { parseLabel, type Label } from './labels';
import type { Paragraph } from './paragraph';

/** A paragraph, and what it says of itself. */
export interface Entry extends Paragraph, Heading {
  /** More than one where it opens with "3.1 (a)(i)". */
  labels: Label[];
  isContents: boolean;
  isCapitals: boolean;
  isRow: boolean;
  /** It ends in a colon, as the lead-in of a list does. */
  leadsIn: boolean;
}

const LARGER = 1.12;
const MOST_LABELS = 4;
/** The number that a filing gives the whole contract, among its first few paragraphs. */
const FILING_NUMBER = /^exhibit \d+(?:\.\d+|\(|$)/i;
const FIRST_FEW = 4;
/** A heading that stands to the left of its clause's number. */
const MARGIN_HEADING = /^\p{Lu}[\p{L} ,’'&-]{2,60}\t(?=\d{1,3}\.[\d.]* \p{Lu}[^\t]{40})/u;

export function entriesOf(text: string, paragraphs: Paragraph[]): Entry[] {
  const texts = paragraphs.map(({ start, end }) => text.slice(start, end));
  const bodySize = commonest(
    paragraphs,
    ({ size }) => Math.round(size * 2) / 2,
    ({ start, end }) => end - start,
  );
  const contents = findContents(texts);
  return paragraphs.map((paragraph, at): Entry => {
    const own = texts[at] ?? '';
    const isFiling = at < FIRST_FEW && FILING_NUMBER.test(own);
    const inMargin = parseLabel(own) ? '' : (MARGIN_HEADING.exec(own)?.[0] ?? '');
    const { labels, rest } = isFiling
      ? { labels: [], rest: own }
      : splitLabels(own.slice(inMargin.length));
    const restStart = paragraph.end - rest.length;
    const startsBold = (paragraph.boldStart ?? Infinity) <= restStart + 1;
    const heading = headingOf(rest, {
      label: labels.at(-1),
      bold: startsBold ? text.slice(restStart, paragraph.boldEnd) : '',
      isLarge: paragraph.size > LARGER * (bodySize ?? Infinity),
      previous: texts[at - 1],
      next: texts[at + 1] ?? '',
    });
    return {
      ...paragraph,
      ...heading,
      ...(inMargin && { heading: inMargin.trim(), isBare: false }),
      labels,
      isContents: contents.has(at),
      isCapitals: !/\p{Ll}{4}|\p{Lu}\p{Ll}/u.test(heading.heading),
      isRow: own.includes('\t'),
      leadsIn: /[:–—-]$/.test(own.slice(-1)),
    };
  });
}

function splitLabels(text: string): { labels: Label[]; rest: string } {
  const labels: Label[] = [];
  let rest = text;
  for (let label = parseLabel(rest); label; label = parseLabel(rest)) {
    const isInnerItem = label.kind === 'item' && rest.startsWith('(');
    if (labels.length >= MOST_LABELS || (labels.length > 0 && !isInnerItem)) break;
    labels.push(label);
    rest = rest.slice(label.length).replace(/^[\s:–—-]+/, '');
  }
  return { labels, rest };
}
