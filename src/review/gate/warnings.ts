import { unreadPages } from '../../document/describe';
import type { Document } from '../../document/document';
import { pageAt } from '../../document/places';
import { listPages, shorten } from '../../runtime/wording';

const TITLE_LENGTH = 400;
const TITLE_LINE_LENGTH = 100;
/** A title, and not a sentence. */
const AMENDING_TITLE =
  /^(?:[\w'’.#-]+ ){0,4}(?:amendment|addendum|deed of variation|(?:variation|modification) agreement)\b(?!.*[.;,]$)/i;

/** One particular amendment, as against boilerplate on how any amendment must be made. */
const NAMED_AMENDMENT = new RegExp(
  [
    String.raw`(?:first|second|third|fourth|fifth|sixth|\d+(?:st|nd|rd|th)) (?:lease )?(?:amendment|addendum)`,
    String.raw`(?:amendment|addendum) (?:no\.?|number|#) ?\d+`,
    String.raw`(?:amendment|addendum|deed of variation|side letter)(?: to (?:the )?lease)?,? dated`,
    String.raw`(?:the|attached|see) (?:[\w-]+ ){0,3}(?:addendum|deed of variation|side letter)`,
  ]
    .map((form) => String.raw`\b${form}\b`)
    .join('|'),
  'i',
);

const known = new WeakMap<Document, string[]>();

/** What limits every result on this document: pages not read, and amendments. */
export function documentWarnings(document: Document): string[] {
  let warnings = known.get(document);
  if (!warnings) {
    warnings = [unreadWarning(document), amendmentWarning(document)].filter((text) => text !== '');
    known.set(document, warnings);
  }
  return warnings;
}

function unreadWarning(document: Document): string {
  const pages = unreadPages(document);
  if (pages.length === 0) return '';
  return `Some or all of ${listPages(pages)} could not be read, so what stands there was not searched.`;
}

function amendmentWarning(document: Document): string {
  const title = document.text
    .slice(0, TITLE_LENGTH)
    .split('\n')
    .some((line) => line.length <= TITLE_LINE_LENGTH && AMENDING_TITLE.test(line));
  if (title) {
    return 'This file seems to be an amendment. The result speaks for it alone, not for the agreement that it amends.';
  }
  const mention = NAMED_AMENDMENT.exec(document.text);
  if (!mention) return '';
  const place = `“${shorten(mention[0], TITLE_LINE_LENGTH)}”, page ${pageAt(document, mention.index)}`;
  return `This file mentions an amendment (${place}). The result speaks for this file only.`;
}
