import { isValidIBAN } from 'ibantools';
import { isPossiblePhoneNumber, type CountryCode } from 'libphonenumber-js/min';
import type { Span } from '../../document/document';
import { maskOf, spansOf } from '../phrases';
import type { TextAsCells } from './cells';
import { DIVISION } from './words';

const CURRENCY = String.raw`\p{Sc}|\b(?:USD|GBP|EUR|AUD|CAD|SGD|NZD|CHF|INR|AED|HKD|ZAR|RM|Rs\.?)`;
const UNIT = String.raw`%|(?:per ?cent|sq|square|[ru]?sf|rentable|f(?:ee|oo)?t|m2|met(?:re|er)s|acres|miles|kwh?|btus?|gallons|lit(?:re|er)s|hours|hrs|days|weeks|months|years|shares|units|dollars|pounds|euros?|rupees|usd|gbp|eur|[ap]\.?m)\b`;
const YEAR = String.raw`(?:1[89]|20)\d\d`;

/** Figures that identify nobody. Every other long one is proposed. */
const HARMLESS = [
  // Sums, however they are grouped, and in boxes too.
  String.raw`(?:${CURRENCY})[\s_]{0,3}(?:\d(?:[ \t]\d\b){2,8}|\d{1,3}(?:[ ,.'’]\d{2,3}\b)+|\d+(?:[.,]\d+)?)`,
  String.raw`\b\d{1,3}(?:,\d{2,3})*,\d{3}(?:\.\d+)?\b`,
  String.raw`(?<![\w.-])\d{1,7}\.\d{1,3}(?![\w-]|\.\d)`,
  String.raw`(?<![\w-])(?:\d{1,3}(?:[ .]\d{3}){1,2}|\d{1,7})(?:[.,]\d+)?(?: ?- ?\d{1,4})?[ -]?(?:${UNIT}|\p{Sc}(?! ?\d))`,
  // Times, spans of years, clause numbers and citations.
  String.raw`\b\d\d?:\d\d(?::\d\d)?(?:[ap]m)?\b`,
  String.raw`(?<![\w/-]|\d )${YEAR}(?: ?[/–-] ?(?:${YEAR}|\d\d)| ${YEAR})?(?![\w/-]| \d{3})`,
  String.raw`(?<![\w.])[1-9]\d?(?:\.\d\d?){2,3}[a-z]?(?![\w-]|\.\d)`,
  String.raw`(?:(?<!(?:sort|post|postal|zip|door|gate|alarm|access|entry|safe|bank|branch|swift|ifsc) )\b(?!title|note)${DIVISION}s?\.?|§|\b(?:U\.?S\.?C|C\.?F\.?R|S\.?I|ILCS|RCW|ORS|BS|EN|ISO)\b\.?) ?\d{1,5}[a-z]{0,2}(?:(?:[./–-]|,? (?:and|or|to|through) |, )\d{1,5}[a-z]{0,2}){0,12}\b`,
  String.raw`\b\d+(?:st|nd|rd|th)\b|\b\d+/\d+(?:th)?s?(?= (?:dollars|of|cents))|\bcovid-?19\b|\b\d\d/100\b`,
].map((pattern) => new RegExp(pattern, 'giu'));

/** Groups of digits and capitals, as numbers are spaced, or one character to a box. */
const GROUP = String.raw`(?:\(\d{1,5}\)|[A-Za-z]{0,12}\d[A-Za-z\d]{0,40})`;
const CAPITALS = String.raw`(?!IBAN|BSB)[A-Z]{1,4}(?![\p{L}\d])`;
const RUN = new RegExp(
  String.raw`(?<![\p{L}\d])(?:(?:\d[\d ]{3,7})?[*•Xx]{2}[*•Xx -]{0,18}\d{3,4}|[A-Z\d](?:[ \t|]{1,3}(?:[-–/][ \t])?[A-Z\d](?![\p{L}\d])){4,40}|\+?(?:${CAPITALS}[ ./-]){0,2}${GROUP}(?:(?:[ ./_\p{Pd}]| \p{Pd} |(?<=\))|(?=\())(?:${GROUP}|${CAPITALS})){0,12})`,
  'gu',
);
const MIN_DIGITS = 5;
/** Letters and digits, as on a number plate. */
const MIXED =
  /^(?:(?=\w*[A-Z])(?=\w*\d\w*\d)\w{5,}|(?=\w*[a-z]\d+[a-z]+\d)\w{6,}|[A-Z]{1,3}\d{1,3} [A-Z]{3}|[A-Z]{2,3}[ -]\d{3,4}(?:[ -]?[A-Z]{1,2})?|\d{3}[ -][A-Z]{3}|[A-Z]{1,3}[ -][A-Z]{1,2}[ -]\d{2,4})$/;
/** Under such a label, even a short number says too much. */
const SECRET =
  /\b(?:(?<=(?:card|account|number) )ending(?: in| with)?|digits|pin|(?:door|gate|alarm|access|entry|safe|box) code|combination|(?:key ?safe|lock ?box)[^\d.]{0,32}|plate|registration|rego|badge|transit|institution|ext|extension(?=[.:]))(?: (?:no|number|is))?[.:#*x\s]{0,12}$/i;

const SORT_CODE =
  /\b(?:sort(?:ing)?[ -]?code|s\/c|bank|branch)\b[^\d]{0,16}$|\b\d{4} ?\d{4}(?:,| at| and| \/)? $/i;

const LABELS: [detail: string, label: RegExp][] = [
  [
    'bank details',
    /\b(?:sort[ -]?code|bsb|routing|aba|transit|account|acct?|a\/c|iban|card)\b[^\d]{0,16}$/i,
  ],
  ['phone number', /\b(?:tel|telephone|phone|mobile|mob|cell|fax|whatsapp)\b[^\d]{0,16}$/i],
  [
    'identity number',
    /\b(?:passport|licen[cs]e|social|insurance|ssn|sin|nric|tfn|id)\b[^\d]{0,16}$/i,
  ],
];
const BANK_CODE =
  /\b(?:SWIFT|Swift|BIC)\b[^\n]{0,12}?\b(?<value>[A-Z]{6}[A-Z\d]{2}(?:[A-Z\d]{3})?)\b/dg;
const HOME_COUNTRIES: CountryCode[] = ['GB', 'US', 'AU'];

/** Every long run of digits, or of letters and digits, that is not a sum, a date or a clause number. */
export function findNumbers(cells: TextAsCells, dates: Span[]): (Span & { detail: string })[] {
  const { text } = cells;
  const isHarmless = maskOf(
    text,
    HARMLESS.flatMap((each) => spansOf(text, each)),
  );
  const isDate = maskOf(text, dates);
  const numbers = spansOf(text, RUN).flatMap((run) => {
    const labels = cells.labelsOf(run.start);
    const words = text.slice(run.start, run.end);
    const isSecret = labels.some((label) => SECRET.test(label)) && /^[\w -]{3,}$/.test(words);
    // Many a sort code could be a date, and many a door code a year.
    const isNoDate = isSecret || labels.some((label) => SORT_CODE.test(label));
    const digits = spansOf(words, /\d/g).filter(
      ({ start }) => !isHarmless[run.start + start] && (isNoDate || !isDate[run.start + start]),
    ).length;
    const isCode =
      /^0\d{3}$|^[*•Xx]{2}/.test(words) ||
      isBoxed(words) ||
      [words, ...words.split(' ')].some((each) => MIXED.test(each));
    const goes =
      digits >= MIN_DIGITS ||
      (digits > 0 && isCode) ||
      (isSecret && (digits > 0 || /^\d{4}$/.test(words)));
    return goes ? [{ ...run, detail: describe(words, labels) }] : [];
  });
  return [
    ...numbers,
    ...spansOf(text, BANK_CODE).map((span) => ({ ...span, detail: 'bank details' })),
  ];
}

function isBoxed(words: string): boolean {
  return /^(?:\w\s){5,}\w$/.test(words) && /\d.*\d/.test(words);
}

function describe(words: string, labels: string[]): string {
  if (isValidIBAN(words.replace(/\s/g, ''))) return 'bank details';
  const labelled = labels.flatMap((text) => LABELS.find(([, label]) => label.test(text)) ?? []);
  if (typeof labelled[0] === 'string') return labelled[0];
  const isPhone =
    /^[+0(]\d|^\d{3}\D\d{3}\D\d{4}$/.test(words) &&
    HOME_COUNTRIES.some((country) => isPossiblePhoneNumber(words, country));
  return isPhone ? 'phone number' : 'number';
}
