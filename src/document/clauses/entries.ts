import { commonest } from '../layout/statistics';
import { findContents } from './contents';
import { parseLabel, type Label } from './labels';
import type { Paragraph } from './paragraph';

/** A paragraph, and what it says of itself. */
export interface Entry extends Paragraph {
  /** More than one where it opens with "3.1 (a)(i)". */
  labels: Label[];
  heading: string;
  /** It has nothing but its labels and its heading. */
  isBare: boolean;
  /** It defines a term, which is then its heading. */
  defines: boolean;
  isContents: boolean;
}

const LARGER = 1.12;
const MOST_HEADING_WORDS = 14;
const MOST_RUN_IN_WORDS = 12;
const MOST_PLAIN_HEADING_WORDS = 6;
const MOST_LABELS = 4;

const SMALL_WORDS = new Set(
  'a an and as at by for from in into is not of on or the to upon with without under etc re per than'.split(
    ' ',
  ),
);
const VERB = /\b(?:shall|must|will|may|means?|is|are|agrees?|hereby|has|have)\b/i;
const DEFINITION =
  /^(?:The terms? |An? |The )?[“"‘']([^“”"\t]{2,60}?)[”"’'](?:[:\t]|,? .{0,50}?\b(?:means?|meanings?|includes?|is defined|refers? to)\b)|^(\p{Lu}[\p{L}’' -]{1,40}?):?\s(?:means|shall mean)\b/u;
const RUN_IN = /^([^.:\t]{2,120}?(?:\betc\.?)?)(?:\s?[.:]\s|\t|\s[-–—]\s|:(?=\p{Lu}))\s*(?=\S)/u;
const ABBREVIATION = /\b(?:Mr|Mrs|Ms|Dr|St|No|Inc|Ltd|Co|Corp|\p{Lu})$/u;

export function entriesOf(text: string, paragraphs: Paragraph[]): Entry[] {
  const texts = paragraphs.map(({ start, end }) => text.slice(start, end));
  const bodySize = commonest(
    paragraphs,
    ({ size }) => Math.round(size * 2) / 2,
    ({ start, end }) => end - start,
  );
  const contents = findContents(texts);
  return paragraphs.map((paragraph, at): Entry => {
    const plain = {
      ...paragraph,
      labels: [],
      heading: '',
      isBare: false,
      defines: false,
      isContents: false,
    };
    if (contents.has(at)) return { ...plain, isContents: true };
    const own = texts[at] ?? '';
    const { labels, rest } = splitLabels(own);
    const restStart = paragraph.end - rest.length;
    const isBold = (paragraph.boldStart ?? Infinity) <= restStart + 1;
    const bold = isBold ? text.slice(restStart, paragraph.boldEnd) : '';
    const look = {
      bold,
      isLarge: paragraph.size > LARGER * (bodySize ?? Infinity),
      next: texts[at + 1] ?? '',
    };
    return { ...plain, labels, ...headingOf(rest, labels.at(-1), look) };
  });
}

function splitLabels(text: string): { labels: Label[]; rest: string } {
  const labels: Label[] = [];
  let rest = text;
  for (
    let label = parseLabel(rest);
    label && labels.length < MOST_LABELS;
    label = parseLabel(rest)
  ) {
    if (labels.length > 0 && (label.kind !== 'item' || !rest.startsWith('('))) break;
    labels.push(label);
    rest = rest.slice(label.length).replace(/^[\s:–—-]+/, '');
  }
  return { labels, rest };
}

interface Look {
  /** The bold words that the text starts with. */
  bold: string;
  isLarge: boolean;
  next: string;
}

function headingOf(text: string, label: Label | undefined, look: Look): Partial<Entry> {
  if (!text) return { isBare: true };
  if (label?.kind === 'bullet') return {};
  const term = DEFINITION.exec(text);
  if (term) return { heading: tidy(term[1] ?? term[2] ?? ''), defines: true };
  if (isHeading(text, label, look)) return { heading: tidy(text), isBare: true };
  return { heading: tidy(runInHeading(text, label, look.bold)) };
}

function isHeading(text: string, label: Label | undefined, { bold, isLarge, next }: Look): boolean {
  if (text.length > 150 || !/^[\p{Lu}\d“"[(]/u.test(text) || !/\p{L}{2}/u.test(text)) return false;
  const words = text.split(' ').length;
  if (
    words > MOST_HEADING_WORDS ||
    /[\t☐☒@]|_{3}|[,;]$|\p{Sc} ?\d|: \S.*\d|; (?:and|or)$/u.test(text)
  )
    return false;
  const isNamed = label?.kind === 'division' || label?.kind === 'attachment';
  const standsOut = isLarge || bold.length >= text.length - 1;
  if (VERB.test(text) && (/[.:]$/.test(text) || !(standsOut || isNamed))) return false;
  if (standsOut)
    return !text.endsWith('.') || words <= MOST_PLAIN_HEADING_WORDS || isTitleCase(text);
  if (/[.:] \S/.test(text) && !isNamed) return false;
  if (label) {
    const isShort =
      words <= MOST_PLAIN_HEADING_WORDS && label.kind !== 'item' && !/[.:]$/.test(text);
    return (
      isShort ||
      (isNamed && !text.endsWith('.')) ||
      (isTitleCase(text) && (label.kind !== 'item' || isProse(next)))
    );
  }
  if (/[\d.]/.test(text) || !(isProse(next) || parseLabel(next))) return false;
  return text === text.toUpperCase() || (words <= MOST_PLAIN_HEADING_WORDS && isTitleCase(text));
}

function isProse(text: string): boolean {
  return text.length > 60 && !text.includes('\t');
}

/** "Rent. The Tenant shall…", "RENT: …", or bold words that a new sentence follows. */
function runInHeading(text: string, label: Label | undefined, bold: string): string {
  const heading = RUN_IN.exec(text)?.[1] ?? '';
  const isShort = (words: string): boolean =>
    /^\p{Lu}.*\p{L}/u.test(words) &&
    words.split(' ').length <= MOST_RUN_IN_WORDS &&
    !VERB.test(words);
  if (isShort(heading) && !ABBREVIATION.test(heading)) {
    const isRow = text.charAt(heading.length) === '\t';
    const standsOut = bold.length >= heading.length || heading === heading.toUpperCase();
    const opensProse = text.length > heading.length + 40;
    if (
      label
        ? standsOut || isTitleCase(heading)
        : opensProse && (standsOut || (!isRow && isTitleCase(heading)))
    ) {
      return heading;
    }
  }
  const opensSentence = /^\s\p{Lu}\p{Ll}* \p{L}.{30}/u.test(text.slice(bold.length));
  if (opensSentence && isShort(bold) && !bold.includes('\t')) return bold;
  const capitals = /^(\p{Lu}[\p{Lu}&’'/, -]{3,80}) (?=\p{Lu}\p{Ll}+ \p{L}.{20})/u.exec(text)?.[1];
  return label && capitals && isShort(capitals) ? capitals : '';
}

function isTitleCase(text: string): boolean {
  const words = text.match(/\p{L}[\p{L}’'-]*/gu) ?? [];
  return words.every((word) => /^\p{Lu}/u.test(word) || SMALL_WORDS.has(word));
}

function tidy(heading: string): string {
  return heading.replace(/[\s.:,–—-]+$/, '');
}
