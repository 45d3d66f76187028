import { MONTH_NAMES } from '../../quantities/dates';
import type { PlaceKeys } from './identity';

const UNIT_ID = String.raw`(?:[A-Z]{0,2}-?\d{1,5}[A-Z]?(?:[-.]\d{1,3})?|[A-Z][Il]?)(?![\w'’]|,\d)`;
const UNIT_WORD = anyCase('suite|ste|unit|store|shop|space|apartment|apt|flat|room|bay|lot|kiosk');
const UNIT = new RegExp(
  String.raw`\b${UNIT_WORD}[sS]?\.?:?\s(?:${anyCase('number|nos|no')}\.?:?\s?|#\s?)?(${UNIT_ID}(?:(?:, and |, | and | & )${UNIT_ID}(?! \p{Lu}\p{L}))*)`,
  'gu',
);
const STOREYS =
  'ground first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'.split(
    ' ',
  );
const STOREY = String.raw`(?:${STOREYS.join('|')}|\d\d?(?:st|nd|rd|th))`;
const FLOOR = new RegExp(
  String.raw`\b${STOREY}(?:(?:, and |, | and )${STOREY}){0,9}(?: \(\w+\))?[ -]floors?\b`,
  'gi',
);
const STREET =
  /(?<![\w$£€.,/§-])(\d{1,6}[A-Za-z]?)(?:[-–]\d{1,6})? ((?:(?:\p{Lu}[\p{L}'’]*\.?|\d+(?:st|nd|rd|th))[ ,]?){1,5})/gu;
const STREET_TYPE =
  /\b(?:street|st|road|rd|avenue|ave|boulevard|blvd|drive|dr|lane|ln|way|court|ct|place|pl|parkway|pkwy|highway|hwy|circle|square|terrace|crescent|close|gardens|row|plaza|trail)\b/i;
const LEADS_TO_STREET = /(?:\b(?:at|of|as)|[,:\t])\s?$/i;
const LEADS_TO_YEAR = new RegExp(String.raw`\b(?:${MONTH_NAMES})\.?(?: \d\d?\w{0,2})?, $`, 'i');
const NO_STREET = new RegExp(
  String.raw`^(?:${MONTH_NAMES}|(?:business|calendar|working) days?|days?|months?|years?|rentable|square|sq|rsf|usc)\b`,
  'i',
);
const COMPASS = /^(?:[nsew]|[ns][ew]|(?:north|south)(?:east|west)?|east|west|saint|st|the)$/;
/** "Unit 4, Brackenfield Park" has no street number. */
const NAMED_BUILDING = /^(?:,| at| in| of)(?: the)? (?:The )?(\p{Lu}[\p{L}'’]{3,})/u;
const OF_A_PARTY =
  /\b(?:address(?:es)?|offices? (?:is |are )?(?:located |situated )?at|place of business|c\/o|attn|residing|notices?|(?:limited|ltd|plc|llp|\d\)),? of)\b/gi;
const OF_THE_PREMISES =
  /\b(?:premises|property|building|lease[ds]?|lets|demises?|known as)\b|[)”"]/gi;
const PROPERTY_ADDRESS =
  /\b(?:premises|property|building|street)\W{1,3}address|address of (?:the )?(?:premises|property|building)/i;
const CONTEXT = 110;

/** Where in a text its premises may stand. */
export interface PremisesScope {
  /** The end of a letter's heading. */
  from: number;
  /** How far their parts may lie apart. Further on, an amendment speaks of added space. */
  spread: number;
}

interface Mention {
  at: number;
  keys: string[];
}

/** Suites and floors, as "unit 700" and "floor 7". */
export function unitsIn(text: string, scope: PremisesScope): PlaceKeys {
  const units = [...text.matchAll(UNIT)].map(({ index, 1: list = '' }) => ({
    at: index,
    keys: list.split(/, and |, | and | & /).map((id) => `unit ${id.replace('-', '')}`),
  }));
  const floors = [...text.matchAll(FLOOR)].map(({ index, 0: words }) => ({
    at: index,
    keys: (words.toLowerCase().match(new RegExp(STOREY, 'g')) ?? []).map(
      (storey) => `floor ${Number.parseInt(storey) || STOREYS.indexOf(storey)}`,
    ),
  }));
  return keysOf(text, scope, units, floors);
}

/** Street addresses, as "street 1840 larkhaven", and buildings that have only a name. */
export function streetsIn(text: string, scope: PremisesScope): PlaceKeys {
  const streets = [...text.matchAll(STREET)].flatMap(({ index, 1: number = '', 2: words = '' }) => {
    const [name = ''] = words.split(',');
    const before = text.slice(Math.max(0, index - CONTEXT), index);
    const isLedTo = LEADS_TO_STREET.test(before) && !LEADS_TO_YEAR.test(before);
    const word = name
      .toLowerCase()
      .split(/[ .]+/)
      .find((each) => each && !COMPASS.test(each));
    if (!word || NO_STREET.test(name) || !(isLedTo || STREET_TYPE.test(name))) return [];
    return { at: index, keys: [`street ${number.toLowerCase()} ${word.replace(/['’]/g, '')}`] };
  });
  const buildings = [...text.matchAll(UNIT)].flatMap(({ index, 0: words }) => {
    const end = index + words.length;
    const name = NAMED_BUILDING.exec(text.slice(end, end + CONTEXT))?.[1]?.toLowerCase();
    return name && name !== 'building' && !COMPASS.test(name)
      ? { at: index, keys: [`building ${name}`] }
      : [];
  });
  return keysOf(text, scope, streets, buildings);
}

/** Of each sort of mention, the first that is no party's address gives the premises. */
function keysOf(text: string, { from, spread }: PremisesScope, ...sorts: Mention[][]): PlaceKeys {
  const isOwn = ({ at }: Mention): boolean => at >= from && !isPartysAddress(text, at);
  const own = sorts.flatMap((mentions) => mentions.find(isOwn) ?? []);
  const first = Math.min(...own.map(({ at }) => at));
  return {
    own: own.filter(({ at }) => at - first <= spread).flatMap(({ keys }) => keys),
    all: [...new Set(sorts.flat().flatMap(({ keys }) => keys))],
  };
}

function isPartysAddress(text: string, at: number): boolean {
  const before = text.slice(Math.max(0, at - CONTEXT), at);
  const lastOf = (cue: RegExp): number => {
    const match = [...before.matchAll(cue)].at(-1);
    return match ? match.index + match[0].length : -1;
  };
  return lastOf(OF_A_PARTY) > lastOf(OF_THE_PREMISES) && !PROPERTY_ADDRESS.test(before);
}

/** The letter of "Suite A" must be a capital, so the pattern cannot ignore case as a whole. */
function anyCase(words: string): string {
  return `(?:${words.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`)})`;
}
