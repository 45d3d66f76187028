import type { TimeUnit } from './quantity';
import { matchAt, type ValueAndEnd } from './scan';

const CURRENCY_CODES =
  'USD|GBP|EUR|AUD|CAD|SGD|NZD|HKD|CHF|JPY|INR|RMB|CNY|AED|ZAR|SEK|NOK|DKK|PLN|CZK|MXN|MYR';
const CURRENCIES: Record<string, string> = {
  '£': 'GBP',
  '€': 'EUR',
  '¥': 'JPY',
  '₹': 'INR',
  RS: 'INR',
  RUPEES: 'INR',
  US$: 'USD',
  A$: 'AUD',
  AU$: 'AUD',
  C$: 'CAD',
  CA$: 'CAD',
  S$: 'SGD',
  NZ$: 'NZD',
  HK$: 'HKD',
};

/** A pattern for what stands before an amount of money. */
export const CURRENCY_SIGNS = String.raw`(?:\b(?:US|U\.S\.|AU?|CA?|S|NZ|HK))?\$|[£€¥₹]|\b(?:${CURRENCY_CODES}|rupees|Rs)(?![a-z])(?:(?<=Rs)\.)?`;

const SIGN = new RegExp(
  String.raw`(${CURRENCY_SIGNS})(?: ?[$£€₹])?(?: ?[.…]{2,80}|…)?[ _]{0,60}`,
  'iy',
);
const CURRENCY_NAME = new RegExp(
  String.raw`[ -]?(?:(u\.?s\.? |united states )?dollars?|(pounds?(?: sterling)?|sterling)|(euros?|€(?! ?\d))|(rupees?)|(${CURRENCY_CODES}))(?![a-z])`,
  'iy',
);
const SMALL_CHANGE = /(?:(?<=\d)(p)|[ -](pence|penny)|[ -](euro ?)?cents?)\b(?!\.m\b)| ?¢/iy;
const PERCENT = /(?: ?%|[ -]?(?:per[ -]?cent(?:um)?|percentage points?)\b)/iy;
const QUALIFIERS =
  'or more|or less|or fewer|calendar|single|full|whole|clear|consecutive|complete|additional|further|more|extra|business|working|banking|lease(?= year| month)';
const TIME_UNIT = new RegExp(
  String.raw`_{0,12} ?[-‐‑]? ?((?:(?:${QUALIFIERS})[ -]){0,2})(minute|hour|hr|day|weekday|week|wk|fortnight|month|mo|year|yr)(?:s|\(s\))?(?![a-z]|[ -]to[ -](?:month|week|year|day))`,
  'iy',
);
const RATE = new RegExp(
  String.raw`(?: ?\/ ?| (?:per|an?|each|every|for (?:each|every)) (?:(?:${QUALIFIERS}) )?)(hour|hr|day|diem|week|wk|month|mo|year|yr|annum)\b(?!['’]s|-)` +
    String.raw`| ?(pcm|p\.c\.m\.?|pppw|pw|p\.w\.?|p\.a\.?|pa(?= *(?:[.,;)]|$)))(?![a-z])` +
    String.raw`|,? (?:payable |paid |due )?(hourly|daily|weekly|monthly|yearly|annually)\b`,
  'iy',
);
const UNIT_NAMES: [RegExp, TimeUnit][] = [
  [/^(?:h|min)/i, 'hour'],
  [/^d/i, 'day'],
  [/^weekday/i, 'business-day'],
  [/^(?:w|f|p.*w)/i, 'week'],
  [/^(?:m|p\.?c)/i, 'month'],
];

function unitNamed(name = ''): TimeUnit {
  return UNIT_NAMES.find(([pattern]) => pattern.test(name))?.[1] ?? 'year';
}

export function readCurrencySign(
  text: string,
  offset: number,
): ValueAndEnd<{ currency: string }> | undefined {
  const match = matchAt(SIGN, text, offset);
  const sign = match?.groups[0]?.toUpperCase().replaceAll('.', '') ?? '';
  return match && { currency: CURRENCIES[sign] ?? sign, end: match.end };
}

export function readCurrencyName(
  text: string,
  offset: number,
): ValueAndEnd<{ currency: string }> | undefined {
  const match = matchAt(CURRENCY_NAME, text, offset);
  if (!match) return undefined;
  const [american, pounds, euros, rupees, code] = match.groups;
  const named = (american && 'USD') ?? (pounds && 'GBP') ?? (euros && 'EUR') ?? (rupees && 'INR');
  return { currency: named ?? code?.toUpperCase() ?? '$', end: match.end };
}

/** The hundredth part of a currency: "p", "pence", "cents". */
export function readSmallChange(
  text: string,
  offset: number,
): ValueAndEnd<{ currency: string }> | undefined {
  const match = matchAt(SMALL_CHANGE, text, offset);
  if (!match) return undefined;
  const [letter, pence, euro] = match.groups;
  if (letter === 'P') return undefined;
  return { currency: (letter ?? pence) ? 'GBP' : euro ? 'EUR' : '$', end: match.end };
}

/** The offset after a percent sign or its words. */
export function readPercent(text: string, offset: number): number | undefined {
  return matchAt(PERCENT, text, offset)?.end;
}

const SIZES: Record<string, string> = { fortnight: '2', minute: '1/60' };

/** A fortnight is counted in weeks and a minute in hours: `size` is how many. */
export function readTimeUnit(
  text: string,
  offset: number,
): ValueAndEnd<{ unit: TimeUnit; size: string }> | undefined {
  const match = matchAt(TIME_UNIT, text, offset);
  if (!match) return undefined;
  const [qualifiers = '', name = ''] = match.groups;
  const unit = unitNamed(name);
  const skipsWeekends = unit === 'day' && /business|working|banking/i.test(qualifiers);
  const size = SIZES[name.toLowerCase()] ?? '1';
  return { unit: skipsWeekends ? 'business-day' : unit, size, end: match.end };
}

/** How often a sum falls due: "per calendar month", "/wk", "pcm", "monthly". */
export function readRate(text: string, offset: number): ValueAndEnd<{ per: TimeUnit }> | undefined {
  const match = matchAt(RATE, text, offset);
  return match && { per: unitNamed(match.groups.find(Boolean)), end: match.end };
}
