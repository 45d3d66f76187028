import type { Span } from '../../document/document';
import { spansOf } from '../phrases';
import { BUSINESS, PARTY, STATE, STREET } from './words';

const MONTH = '(?:Jan|Febr)uary|March|April|May|June|July|August|(?:Septem|Octo|Novem|Decem)ber';
const TIME = '[AP]M|Noon|Business|Working|Calendar|(?:Day|Week|Month|Year)s?';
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

/** An address with no word such as "Street" is only a list of places, so it needs another sign. */
const PART_WORD = String.raw`(?:(?:St|Co|Apt|[NSEW]|P\.O)\. ?)?(?:${PLACE}|#?\d[\dA-Za-z/-]*)(?![\p{L}\d:])`;
const JOINER = '(?:-|de|del|des|du|la|le|na|y|yr|rue|boulevard|avenue|chemin|of|via|on|upon|under)';
const PART = String.raw`(?!\p{Lu}{1,2}\d\w? \d)${PART_WORD}(?: (?:${JOINER} ){0,2}(?!\p{Lu}{1,2}\d\w? \d)${PART_WORD}){0,5}`;
/** Tried from every word, because a label in capitals runs on into the address. */
const PLACES = new RegExp(
  String.raw`(?<=^|\s)(?=(?<value>${PART}(?:, (?:${JOINER} |app\. )?${PART}){1,5}))`,
  'dgu',
);
const INTRODUCED =
  /\b(?:address(?: is)?:?|(?:property|premises|home|dwelling|unit)(?::|(?=\t)| (?:situated |located )?at)|known as|(?:resid|liv)\w+ at)\s{1,3}$/i;
const STARTS_AS_A_HOME = new RegExp(
  String.raw`^(?:${DWELLING}, [^,]+,|(?:${PLACE} ){1,3}(?:Cottage|Farm|Farmhouse|Barn|Lodge|Bungalow),)`,
  'u',
);
const BEFORE_A_POSTCODE = /^,? (?:[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}|[A-Z]\d[A-Z] \d[A-Z]\d)\b/;
const ENDS_IN_A_CODE = new RegExp(
  String.raw` (?:${STATE} \d{5}(?:-\d{4})?|(?:NSW|VIC|QLD|TAS|ACT|[SW]A|NT) \d{4})$`,
);
const NAMES_A_STREET = new RegExp(String.raw`^[^,]+ ${STREET},`);
const NO_HOME = new RegExp(
  String.raw`\b(?!Co\. \p{Lu})(?:${BUSINESS}|${PARTY}|Office|Floor|Level|Act|Clause|Section|Schedule)\b|^\d\S* (?:${MONTH}|${TIME})\b`,
  'u',
);

const AFTER_A_BUSINESS = new RegExp(
  String.raw`(?:(?=\p{Lu})(?!Property|PROPERTY)\b${BUSINESS}\b\.?(?:,? (?:of|at))?|\b(?:Level|Floor) \d+[^\n]{0,24}|\b(?:[Oo]ffices?|business)(?: is| located)?(?: at)?)[,:\s]{1,3}$`,
  'u',
);
const IN_A_BUSINESS_ADDRESS = new RegExp(
  String.raw`(?=\p{Lu})\b${BUSINESS}\.?, ${PART}, $|registered address at [^,]*$`,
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

export function findHomeAddresses(text: string, aboutAHome: boolean, names: string[]): Span[] {
  return [...spansOf(text, ADDRESS), ...addressesWithNoStreet(text, names)].filter(
    ({ start, end }) => {
      const before = text.slice(Math.max(0, start - 40), start);
      if (SOMEONE_LIVES_THERE.test(before)) return true;
      return (
        aboutAHome &&
        !AFTER_A_BUSINESS.test(before) &&
        !BEFORE_A_SUITE.test(text.slice(start, end + 14))
      );
    },
  );
}

function addressesWithNoStreet(text: string, names: string[]): Span[] {
  return spansOf(text, PLACES).filter(({ start, end }) => {
    const [before, places] = [text.slice(Math.max(0, start - 80), start), text.slice(start, end)];
    const isSomeones =
      /,? of $/.test(before) && names.some((name) => before.replace(/,? of $/, '').endsWith(name));
    const isUnnumbered = NAMES_A_STREET.test(places) && !/[\d\p{Lu}]\p{L}* $/u.test(before);
    const startsAsAnAddress = isUnnumbered || /^\d[^\s,]* \p{L}/u.test(places);
    const hasACode =
      BEFORE_A_POSTCODE.test(text.slice(end, end + 12)) || ENDS_IN_A_CODE.test(places);
    const isSignalled =
      isSomeones ||
      INTRODUCED.test(before) ||
      STARTS_AS_A_HOME.test(places) ||
      (startsAsAnAddress && (hasACode || / (?:at|is) $/.test(before)));
    return isSignalled && !NO_HOME.test(places) && !IN_A_BUSINESS_ADDRESS.test(before);
  });
}
