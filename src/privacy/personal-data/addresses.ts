import type { Span } from '../../document/document';
import { spansOf } from '../phrases';
import { BUSINESS, STREET } from './words';

const PLACE = String.raw`\p{Lu}[\p{L}'’-]*`;
const DWELLING = String.raw`(?:Flat|FLAT|Apartment|A[Pp][Tt]\.?|Unit|UNIT|Room|#) ?#?(?:\d+[A-Z]?|[A-Z]\d*\b)`;
const STREET_WORD = String.raw`(?:${PLACE}\.?|\d{1,3}(?:st|nd|rd|th))`;
const ROAD = String.raw`(?:(?:${STREET_WORD} ){1,3}(?=\p{Lu})${STREET}|(?:[NSEW]\.? )?Broadway)\b(?:\.? [NS][EW]\b)?`;
const ADDRESS = new RegExp(
  [
    String.raw`(?:${DWELLING},? (?:at )?(?:(?:${PLACE} ){0,2}${PLACE}, )?)?`,
    String.raw`(?<![\w.,$£€/])\d{1,5}[A-Za-z]?,? ${ROAD}`,
    String.raw`(?:\.?,? ${DWELLING})?(?:\.?, ${PLACE}(?: ${PLACE}){0,2}(?![\p{L}\d])){0,3}(?: \d{5}(?:-\d{4})?\b)?`,
  ].join(''),
  'gu',
);

const AFTER_A_BUSINESS = new RegExp(
  String.raw`(?:(?=\p{Lu})\b${BUSINESS}\b\.?(?:,? (?:of|at))?|\b(?:Level|Floor) \d+[^\n]{0,24}|\b(?:[Oo]ffices?|business)(?: is| located)?(?: at)?)[,:\s]{1,3}$`,
  'u',
);
const BEFORE_A_SUITE = /,?\s(?:Suite|Ste\.|\d+\w\w Floor)/i;
const SOMEONE_LIVES_THERE =
  /\b(?:(?:resid(?:es|ing)|liv(?:es|ing)) at|(?:home|forwarding) address(?: is)?)[:\s]{1,3}$/i;

const HOME_WORDS =
  /\b(?:residential|dwelling|apartment|flat|lodger|shorthold|pets?|bedrooms?|home|household)\b/gi;
const CHARACTERS_PER_HOME_WORD = 8000;

/** In the lease of a shop or an office, a street address is nobody's home unless it says so. */
export function isAboutAHome(text: string): boolean {
  return (
    (text.match(HOME_WORDS)?.length ?? 0) * CHARACTERS_PER_HOME_WORD >=
    text.length - CHARACTERS_PER_HOME_WORD
  );
}

export function findHomeAddresses(text: string, aboutAHome: boolean): Span[] {
  return spansOf(text, ADDRESS).filter(({ start, end }) => {
    const before = text.slice(Math.max(0, start - 40), start);
    if (SOMEONE_LIVES_THERE.test(before)) return true;
    return (
      aboutAHome &&
      !AFTER_A_BUSINESS.test(before) &&
      !BEFORE_A_SUITE.test(text.slice(start, end + 14))
    );
  });
}
