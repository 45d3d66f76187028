import { parseLabel, type ClauseLabel } from './labels';

export interface Heading {
  heading: string;
  /** The paragraph has nothing but its labels and its heading. */
  isBare: boolean;
  /** The paragraph defines a term, which is then its heading. */
  defines: boolean;
}

/** What there is to go on, besides a paragraph's words. */
interface HeadingContext {
  label: ClauseLabel | undefined;
  /** The bold words that the paragraph starts with. */
  bold: string;
  isLarge: boolean;
  previous: string | undefined;
  next: string;
}

const LONGEST_HEADING = 150;
const MOST_WORDS = 14;
const MOST_RUN_IN_WORDS = 12;
/** For a heading that neither its type nor its capitals mark as one. */
const MOST_PLAIN_WORDS = 6;
const SHORTEST_PROSE = 60;

const SMALL_WORDS = new Set(
  'a an and as at by for from in into is not of on or the to upon with without under etc re per than'.split(
    ' ',
  ),
);
const VERB = /\b(?:shall|must|will|may|means?|is|are|agrees?|hereby|has|have)\b/i;
const NOT_IN_HEADING = /[\t☐☒@]|_{3}|[,;]$|\p{Sc} ?\d|: \S.*\d|; (?:and|or)$/u;
/** A party's name, a line of an address or of a cover, however boldly it is set. */
const NO_HEADING = new RegExp(
  [
    String.raw`^(?:and|or|(?:by and )?between|b e t w e e n|page)\W*$|\/s\/|https?:|\bhereby\b|\binitials\b|^of the \w+ part$`,
    String.raw`^(?:attention|attn|by|name|title|its|phone|tel|fax|e-?mail|date|dated|to|and to)\b[^:]{0,8}: ?\S`,
    String.raw`[ ,](?:inc|llc|l\.l\.c|l\.?p|llp|ltd|plc|corp)\.?(?:$|, an? )`,
    String.raw`^\d+ (?:\S+ ){1,3}(?:street|st|road|rd|avenue|ave|lane|drive|boulevard|blvd|court|parkway|way)\b`,
    String.raw`^(?:suite|floor) \d|, [a-z ]+ \d{5}(?:-\d{4})?$|^[a-z]\d[a-z] \d[a-z]\d$`,
  ].join('|'),
  'i',
);
const QUOTED_TERM =
  /^(?:The terms? |An? |The )?[“"‘']([^“”"\t]{2,60}?)[”"’'](?:[:\t]|,? .{0,50}?\b(?:means?|meanings?|includes?|is defined|refers? to)\b)/u;
const PLAIN_TERM = /^(\p{Lu}[\p{L}’' -]{1,40}?):?\s(?:means|shall mean)\b/u;
const RUN_IN = /^([^.:\t]{2,120}?)(?:\s?[.:]\s|\t|\s[-–—]\s|:(?=\p{Lu}))\s*(?=\S)/u;
const CAPITALS_THEN_SENTENCE = /^(\p{Lu}[\p{Lu}&’'/,; -]{3,80}) (?=\p{Lu}\p{Ll}+ \p{L}.{20})/u;
const ABBREVIATION = /\b(?:Mr|Mrs|Ms|Dr|St|No|NO|Inc|INC|Ltd|LTD|Co|Corp|By|\p{Lu})$/u;

/** The heading of a paragraph whose labels are already taken off. */
export function headingOf(text: string, setting: HeadingContext): Heading {
  const none = { heading: '', isBare: false, defines: false };
  if (!text) return { ...none, isBare: true };
  const term = (QUOTED_TERM.exec(text) ?? PLAIN_TERM.exec(text))?.[1];
  if (term && (/^\P{Lu}/u.test(text) || isTitleCase(term)))
    return { ...none, heading: tidy(term), defines: true };
  if (setting.label?.kind === 'bullet') return none;
  if (isHeading(text, setting)) return { ...none, heading: tidy(text), isBare: true };
  return { ...none, heading: tidy(runInHeading(text, setting)) };
}

function isHeading(text: string, setting: HeadingContext): boolean {
  // Some fonts say that their capitals are small letters.
  const isBoldTitle = setting.label?.kind === 'decimal' && setting.bold === text;
  const opening = isBoldTitle ? /^(?:\p{L}|\d+ ?\p{L}).*\p{L}/u : /^(?:\p{Lu}|\d+ ?\p{L}).*\p{L}/u;
  if (text.length > LONGEST_HEADING || !opening.test(text)) return false;
  if (wordCount(text) > MOST_WORDS || NOT_IN_HEADING.test(text)) return false;
  const { label, bold, isLarge } = setting;
  if (!label && (NO_HEADING.test(text) || /^[\p{L} ]+, [A-Z]{2}$/u.test(text))) return false;
  const isNamed = label?.kind === 'division' || label?.kind === 'attachment';
  const standsOut = isLarge || bold.length >= text.length - 1;
  if (text.endsWith('?')) return standsOut || (label?.kind === 'decimal' && isProse(setting.next));
  if (VERB.test(text) && (/[.:][-–—]?$/.test(text) || !(standsOut || isNamed))) return false;
  if (standsOut || isNamed) {
    return !text.endsWith('.') || wordCount(text) <= MOST_PLAIN_WORDS || isTitleCase(text);
  }
  if (/[.:] \S/.test(text)) return false;
  return label ? isPlainNumberedHeading(text, label, setting) : isPlainHeading(text, setting);
}

function isPlainNumberedHeading(
  text: string,
  { kind }: ClauseLabel,
  { next }: HeadingContext,
): boolean {
  if (kind === 'item') return isTitleCase(text) && isProse(next) && !parseLabel(next);
  return isTitleCase(text) || (wordCount(text) <= MOST_PLAIN_WORDS && !/[.:]$|\d/.test(text));
}

/** A short line between the end of one sentence and the start of another. */
function isPlainHeading(text: string, { previous, next }: HeadingContext): boolean {
  if (/[\d.]/.test(text) || !(isProse(next) || parseLabel(next))) return false;
  if (isCapitals(text)) return text.length > 'AND'.length;
  const followsSentence =
    previous === undefined || /[.)]$/.test(previous) || !!parseLabel(previous);
  const isShort = wordCount(text) <= MOST_PLAIN_WORDS;
  return followsSentence && isShort && (isTitleCase(text) || !/[:,]/.test(text));
}

/** "Rent. The Tenant shall…", "RENT: …", or bold words that a new sentence follows. */
function runInHeading(text: string, { label, bold }: HeadingContext): string {
  const [opening = '', heading = ''] = RUN_IN.exec(text) ?? [];
  if (isHeadingLike(heading) && !ABBREVIATION.test(heading)) {
    const standsOut = bold.length >= heading.length || isCapitals(heading) || isTitleCase(heading);
    const rest = text.slice(opening.length);
    const opensProse =
      !text.includes('\t') && /\p{Ll} \p{Ll}+ \p{L}|\p{L}{2}\.$/u.test(rest) && rest.length > 30;
    if (standsOut && (label || opensProse)) return heading;
  }
  const opensSentence = /^\s\p{Lu}\p{Ll}* \p{L}.{30}/u.test(text.slice(bold.length));
  if (opensSentence && isHeadingLike(bold) && !bold.includes('\t')) return bold;
  const capitals = label ? (CAPITALS_THEN_SENTENCE.exec(text)?.[1] ?? '') : '';
  return isHeadingLike(capitals) ? capitals : '';
}

function isHeadingLike(words: string): boolean {
  if (!/^\p{Lu}.*\p{L}/u.test(words) || /___|^(?:AND )?WHEREAS/.test(words)) return false;
  const count = wordCount(words);
  return (
    count <= MOST_RUN_IN_WORDS &&
    (!VERB.test(words) || (isCapitals(words) && count <= MOST_PLAIN_WORDS))
  );
}

function wordCount(text: string): number {
  return text.split(' ').length;
}

function isProse(text: string): boolean {
  return text.length > SHORTEST_PROSE && !text.includes('\t');
}

function isCapitals(text: string): boolean {
  return !/\p{Ll}/u.test(text);
}

function isTitleCase(text: string): boolean {
  const words = text.match(/\p{L}[\p{L}’'-]*/gu) ?? [];
  return words.every((word) => /^\p{Lu}/u.test(word) || SMALL_WORDS.has(word) || word === 's');
}

function tidy(heading: string): string {
  return heading.replace(/[\s.:,–—-]{1,9}$/, '');
}
