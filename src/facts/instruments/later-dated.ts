import type { Document, Span } from '../../document/document';
import { indexAt } from '../../document/places';
import { addTo } from '../calendar';
import { datesIn, type WrittenDate } from '../text/figures';
import type { TextLine } from '../text/lines';
import { ownDate, recitedIn } from './opening';

const HEAD_LINES = 7;
const LONGEST_DATE_LINE = 200;
/** The pages of one paper may be signed some weeks apart. */
const SIGNING_DAYS = 45;
/** All that may stand before a paper's own date, on its line. */
const DATES_ITSELF =
  /^(?:(?:dated?|sent):? |(?:\w+day,? )?|(?:[A-Z]{4,} )+(?:of|made|dated) |made |(?:notes?|minutes|memo\w*)\b[^.\d]*(?:\d\w? file)?, )$/i;
const IS_SIGNING = /\/s\/|^(?:by|name|title) ?:|\b(?:in witness|notary|sworn|county of)\b/i;
const IS_LABEL = /(?::|\b(?:date|on|from|to|through|until|of))$/i;

/**
 * Whether a page opens with a date of its own that is later than `paper`'s. A letter or a note that
 * was scanned in behind a lease shows in no other way that it is another paper.
 */
export function opensDatedPage(
  document: Document,
  lines: TextLine[],
  at: number,
  paper: Span,
): boolean {
  const start = lines[at]?.start ?? 0;
  const page = document.pages[indexAt(document.pages, start)];
  if (!page || (lines[at - 1]?.end ?? Infinity) > page.start) return false;
  const head = lines.slice(at, at + HEAD_LINES);
  for (const [nth, line] of head.entries()) {
    if (IS_SIGNING.test(line.text) || line.text.length > LONGEST_DATE_LINE) return false;
    const [date] = line.text.includes('\t') ? [] : datesIn(document, line);
    if (!date) continue;
    return (
      DATES_ITSELF.test(document.text.slice(line.start, date.start)) &&
      /^(?:$|\.$|,? (?:between|by|signed)\b)/.test(document.text.slice(date.end, line.end)) &&
      !IS_LABEL.test(lines[at + nth - 1]?.text ?? '') &&
      isAfterSigning(document, date, paper) !== false
    );
  }
  return false;
}

/** Whether the lines under a title say "This Addendum is made on" a day later than `paper`'s. */
export function isMadeLater(document: Document, head: TextLine[], paper: Span): boolean {
  const preamble = head.find(({ text }) => /^this\b/i.test(text));
  // After a cover and a summary, a lease gives its title again.
  if (
    /^this (?:\w+ ){0,3}(?:sub)?lease(?: agreement)?(?: \(| is|,| made| dated)/i.test(
      preamble?.text ?? '',
    )
  )
    return false;
  const date = preamble && ownDate(document, 'amendment', preamble, recitedIn(document, preamble));
  return !!date && isAfterSigning(document, date, paper) === true;
}

/** Undefined where the paper has no date. */
function isAfterSigning(
  document: Document,
  { iso }: WrittenDate,
  paper: Span,
): boolean | undefined {
  const made = ownDate(document, 'lease', paper, []) ?? datesIn(document, paper)[0];
  return made && iso > addTo(made.iso, { days: SIGNING_DAYS });
}
