import type { Span } from '../../document/document';
import { fold, maskOf, spansOf } from '../phrases';
import { tokensOf, type WordUse } from './capitals';
import type { TextCell, TextAsCells } from './cells';
import { STREETS } from './lexicon';
import { CONTRACT_WORD, DIVISION, LEGAL_FORM, MONTH } from './words';

const WORD = String.raw`(?:\p{Lu}[\p{L}\p{M}'’-]{0,30}|\d{1,3}(?:st|nd|rd|th)|(?:St|[NSEW])\.)`;
const NUMBER = String.raw`(?<![\w.,\p{Sc}/-])\d{1,5}[A-Za-z]?(?:[/-]\d{1,5}[A-Za-z]?)?`;
/** Words that hardly mean anything else. `STREETS` also has "Key", "Light" and "Course". */
const PLAIN_STREET =
  /^(?:street|st|road|rd|avenue|ave|lane|drive|close|crescent|terrace|gardens|grove|mews|parade|boulevard|blvd|cottages?|farm|farmhouse|wharf|quay|villas|mansions)$/;
const BRITISH_STREET =
  /^(?:house|lodge|barn|rise|gate|yard|end|mead|croft|chase|vale|side|buildings)$/;

/** Each of these is a part of an address, wherever it stands. */
const SURE_PARTS = [
  // British, Canadian, Irish, Dutch, Australian and American postcodes, and any under a label.
  /\b[A-Z]{1,2}\d[A-Z\d]? ?\d[ABD-HJLNP-UW-Z]{2}\b(?<!\d(?:ST|ND|RD|TH)(?= FLOOR))(?![-/])/g,
  /\b[a-z]{1,2}\d[a-z\d]? \d[abd-hjlnp-uw-z]{2}\b(?<!st|nd|rd|th)/g,
  /\b[A-Z]\d[A-Z] ?\d[A-Z]\d\b|\b[A-Z]\d\d (?=[A-Z]*\d)[A-Z][A-Z\d]{3}\b|\b\d{4} [A-Z]{2}(?= \p{Lu}\p{Ll})/gu,
  /\b(?:NSW|VIC|Vic|QLD|Qld|TAS|[SW]A|NT),? \d{4}\b|, (?:NSW|VIC|QLD|TAS)\b/g,
  /(?<=\b(?:[A-Z]{2}|, \p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)?),? )\d{5,6}(?:-\d{4})?(?![\w-]|[., ]\d)/gu,
  /\b(?:post ?code|postal code|zip(?: code)?|eircode)[.:)\s]{1,3}(?<value>\d{4,6})\b/dgi,
  /\b(?:(?:G\.?)?P\.? ?O\.? Box|Post Office Box|Private Bag|Locked Bag|PMB|RR) #?\d+/gi,
  /\b(?:Flat|FLAT|Apartment|APARTMENT|A[Pp][Tt]\.?|Blk) (?:No\.? ?|#)?(?:\d+[A-Z]?|[A-Z]\d*)\b|#\d\d-\d{2,4}\b/g,
  /\b\p{Lu}\p{Ll}+ ?[-–] ?\d{3} ?\d{3}\b/gu,
  /\b(?:Apartment|Apt|Flat|Unit|Street|House)(?:\/\w+| (?:No|Number))?[.):#]{1,2}\s{1,2}(?<value>\d+[A-Z]?)\b(?![.,]\d)/dg,
  /\b\d{1,5} (?:Avenue|Ave\.?|Route|Highway|County Road) [A-Z\d]{1,4}\b|\b(?:Erf|Plot|Villa) \d+/g,
  // Typed without capitals.
  /\b\d{1,5}[a-z]?(?:\/\d{1,5})? (?:(?!the |an? |of |to |in |on |days? )[a-z]{2,20} ){1,3}(?:street|st|road|rd|avenue|ave|lane|crescent|blvd)\b(?:,?(?: [a-z]{2,20}){1,3},? \d{4,5}\b)?/g,
  // Streets in other languages.
  /(?:\b\d{1,4}(?: bis)?,? (?:rue|avenue|boulevard|chemin|allée|impasse|place|quai)|\b(?:Rue|Via|Viale|Calle|Carrer|Avenida|Rua|Travessa|Praça|Largo|Paseo|Corso|Piazza|Jalan|Lorong|Ffordd|ul\.)) (?:(?:d\p{Ll}{1,4}|l[ae]s?) ){0,2}(?:[dl]['’])?\p{Lu}\p{L}+/gu,
  /\b\p{L}{2,30}(?:stra(?:ss|ß)e|str\.|straat|gracht|laan|weg|gasse|platz|gatan|vägen|vej|veien) \d{1,4}/gu,
];
const STREET = new RegExp(
  String.raw`(?:${NUMBER},? |(?<![\p{L}'’-]))${WORD}(?: ${WORD}){0,5}`,
  'gu',
);
const INTRODUCED =
  /(?:\baddress(?: for \p{L}+| of (?:the )?\p{L}+)?(?: is|:|\))?|\b(?:property|premises|home|dwelling)(?::|(?=\t)| is| at)|\b(?:known as|(?:resid|liv|situat|locat)\w+ at)|\b(?:city|town|suburb)(?::|(?=\t)))\s{1,3}(?<value>[\p{L}\d#]+)/dgiu;
const AFTER_A_NAME = /^,? (?:(?:both|all) )?of (?=[\p{Lu}\d])|^, (?=The |\d)/u;
const AFTER_DIVISION = new RegExp(String.raw`\b(?:${DIVISION}s?|${MONTH}) $`, 'i');
const NOT_A_PLACE = new RegExp(
  `^(?:${LEGAL_FORM}|${MONTH}|(?:business|working|calendar|day|week|month|year)s?|[ap]m)$`,
);
const JOINER =
  /^(?:-|–|de[ls]?|d[aou]|l[ae]|na|yr?|of|on|upon|under|the|near|nr\.?|rue|bis|floor)$/;
const LONGEST_PART = 14;
const MOST_LINES = 6;

/**
 * Postal addresses, each whole: from any part that is surely one, over the words and the lines
 * round it that may be. A business's is taken too, as it may be someone's home.
 */
export function findAddresses(cells: TextAsCells, names: Span[], use: WordUse): Span[] {
  const { text } = cells;
  const isInName = maskOf(text, names);
  const introduced = [
    ...spansOf(text, INTRODUCED),
    ...names.flatMap(({ end }) => {
      const link = AFTER_A_NAME.exec(text.slice(end, end + 16))?.[0].length;
      return link ? [{ start: end + link, end: end + link + 1 }] : [];
    }),
  ]
    .map(({ start }) => ({ start, end: reach(cells, start, 1) }))
    .filter(({ start, end }) => isPlaceLike(text.slice(start, end), use));
  const parts = [
    ...SURE_PARTS.flatMap((pattern) => spansOf(text, pattern)),
    ...spansOf(text, STREET).flatMap((span) => streetIn(text, span, use)),
  ].map(({ start, end }) => ({
    start: reach(cells, start, -1, isInName),
    end: reach(cells, end, 1),
  }));
  const boxed = cells.all
    .filter((cell) => fillsAddressBox(cell, use))
    .map(({ start, end }) => ({ start, end }));
  return [...introduced, ...boxed, ...parts].flatMap((span) => [
    span,
    ...linesRound(cells, span, use),
  ]);
}

/** The run of words, as far as it names a street. */
function streetIn(text: string, { start, end }: Span, use: WordUse): Span[] {
  const all = tokensOf(text.slice(start, end));
  const isNumbered =
    /^\d+\w?(?:[/-]\w+)?,? /.test(text.slice(start, end)) &&
    !AFTER_DIVISION.test(text.slice(Math.max(0, start - 16), start));
  const stop = all.findIndex(({ key }) => CONTRACT_WORD.test(key) || NOT_A_PLACE.test(key));
  const words = isNumbered && stop >= 0 ? all.slice(0, stop) : all;
  const last = words.findLast((word, at) => {
    const before = words[at - 1];
    if (!before)
      return (
        isNumbered &&
        (/\d(?:st|nd|rd|th) $/.test(text.slice(start, start + word.start))
          ? PLAIN_STREET.test(word.key)
          : word.key === 'broadway')
      );
    const isFresh = words.slice(0, at).some((each) => !use.isPlain(each));
    if (PLAIN_STREET.test(word.key))
      return (
        isNumbered ||
        (!CONTRACT_WORD.test(before.key) &&
          word.key !== 'st' &&
          (isFresh || /^(?:road|lane|street|avenue)$/.test(word.key)))
      );
    const isStreet = STREETS.has(word.key) || BRITISH_STREET.test(word.key);
    return (
      isNumbered &&
      (isStreet
        ? isFresh || (start > 0 && text.charAt(start - 1) !== '\n')
        : use.isUnknown(before) && /\p{Ll}/u.test(before.text))
    );
  });
  if (!last) return [];
  const first = isNumbered ? 0 : (words[words.indexOf(last) - 1]?.start ?? 0);
  return [{ start: start + first, end: start + last.end }];
}

/** What a form's box for an address holds is one, however it is typed. */
function fillsAddressBox({ text, left, heading, above }: TextCell, use: WordUse): boolean {
  const isLabelled = [left, heading, heading && above].some((label) =>
    /(?:(?<!mail )\baddress(?:es)?|\bstreet(?: name| number)?):?$/i.test(label?.text ?? ''),
  );
  if (!isLabelled || text.split(' ').length > LONGEST_PART) return false;
  return /^\d+$|\d \p{L}/u.test(text) || tokensOf(text).some((token) => use.isUnknown(token));
}

function isPlaceLike(words: string, use: WordUse): boolean {
  const tokens = tokensOf(words);
  const hasFreshWord = tokens.some((token) => !use.isPlain(token));
  return (
    hasFreshWord &&
    !use.isTerm(tokens) &&
    (/[\d,]/.test(words) ||
      tokens.some((token) => use.isUnknown(token)) ||
      /^The \S+ \S/.test(words))
  );
}

function mayBeInAddress(word: string): boolean {
  const bare = word.replace(/[.,;)]+$/, '');
  const key = fold(bare);
  if (
    !/^(?:[\p{Lu}\d#][\p{L}\p{M}\d'’./#°-]*)$/u.test(bare) ||
    /^\d+[./]\d+[./]|^\d+\.\d|\d{7}/.test(bare)
  )
    return false;
  return (
    bare.length === 1 ||
    bare === 'The' ||
    key === 'no' ||
    !(CONTRACT_WORD.test(key) || NOT_A_PLACE.test(key))
  );
}

/** How far, within its cell, an address goes on from `offset` in one direction. */
function reach(
  cells: TextAsCells,
  offset: number,
  direction: 1 | -1,
  isInName?: Uint8Array,
): number {
  const cell = cells.at(direction > 0 ? Math.max(0, offset - 1) : offset);
  const { end: cellEnd } = offset > cell.end ? cells.at(offset) : cell;
  const from = direction > 0 ? offset : Math.max(cell.start, offset - 200);
  const stretch = cells.text.slice(from, direction > 0 ? Math.min(cellEnd, offset + 200) : offset);
  const words = [...stretch.matchAll(/\S+/g)];
  let reached = offset;
  for (const { 0: word, index } of (direction > 0 ? words : words.reverse()).slice(
    0,
    LONGEST_PART,
  )) {
    const endsSentence =
      /[;)]$|(?:\p{L}{4}|\d\p{L}{0,2})\.$/u.test(word) ||
      (word === '.' && !/\b(?:St|Rd|Ave|Dr|Blvd)$/.test(cells.text.slice(offset - 4, offset)));
    if (direction < 0 && (endsSentence || isInName?.[from + index])) break;
    if (mayBeInAddress(word))
      reached = from + index + (direction > 0 ? word.replace(/[.,;)]+$/, '').length : 0);
    else if (!JOINER.test(word) && !/^[.,]+$/.test(word)) break;
    if (endsSentence) break;
  }
  return reached;
}

/** The short lines over and under an address that has a line to itself, or starts or ends one. */
function linesRound(cells: TextAsCells, span: Span, use: WordUse): Span[] {
  const own = cells.at(span.start);
  const isAddressLine = ({ text }: TextCell): boolean => {
    const words = text.split(' ');
    const isHeading =
      /^\d+\. /.test(text) ||
      (tokensOf(text).every(
        (token) => use.isPlain(token) && !STREETS.has(token.key) && !BRITISH_STREET.test(token.key),
      ) &&
        !/^(?:Unit|Room|Suite|The) /.test(text));
    return (
      words.length <= MOST_LINES &&
      !isHeading &&
      words.every((word) => mayBeInAddress(word) || JOINER.test(word))
    );
  };
  const follow = (side: 'above' | 'below'): Span[] => {
    const lines: Span[] = [];
    for (
      let cell = own[side];
      cell && lines.length < MOST_LINES && isAddressLine(cell);
      cell = cell[side]
    ) {
      lines.push({ start: cell.start, end: cell.end });
    }
    return lines;
  };
  return [
    ...(span.start === own.start ? follow('above') : []),
    ...(/^,?$/.test(cells.text.slice(span.end, own.end)) ? follow('below') : []),
  ];
}
